// How a room's game stands, read without opening it.
import type { Game } from '../../../src/engine/game.js';
import type { FactionId } from '../../../src/engine/ids.js';
import { awaited, prompts } from '../../../src/engine/view.js';
import type { RoomStatus } from '../../../src/online/protocol.js';
import { VERSION } from '../../../src/storage/release.js';
import type { RoomStore, StoredRoom } from '../storage/room-store.js';

/** As a seat may know it, or with `null` anyone. It is `null` before the start. */
export async function statusOf(
  store: RoomStore,
  { id, state }: StoredRoom,
  seat: FactionId | null,
): Promise<RoomStatus | null> {
  const stored = await store.position(id);
  if (!stored) return null;
  const table = stored.position.state;
  const nameAt = (each: FactionId): string => state.members.find((member) => member.seat === each)?.name ?? '';
  // Where one person plays bots, the game rests in a window only if that person can answer.
  const isTelling = seat === null && table.options.sharedScreen.length === 0;
  return {
    turn: table.turn,
    phase: table.phase,
    awaited: (isTelling ? [] : awaited(table)).map((each) => ({ seat: each, name: nameAt(each) })),
    // A game of an older version is migrated only when it is opened.
    isAsked: stored.version === VERSION && prompts(stored as unknown as Game, seat).some(({ required }) => required),
    isSeatAskedFor: seat !== null && state.handover?.seat === seat,
  };
}

export async function statusByLink(store: RoomStore, token: string): Promise<RoomStatus | 'waiting' | 'gone'> {
  const link = await store.link(token);
  const room = link && !link.ended && (await store.room(link.room));
  if (!room) return 'gone';
  return (
    (await statusOf(store, room, room.state.members.find(({ id }) => id === link.member)?.seat ?? null)) ?? 'waiting'
  );
}
