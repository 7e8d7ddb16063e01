// Rooms for a program: making one, and taking a seat in it.
import type { Action } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { type PublicView, published } from '../engine/published.js';
import type { View } from '../engine/view.js';
import { RoomConnection } from './connection.js';
import { explained, RoomError } from './failures.js';
import { linkTo, serverAt } from './links.js';
import type { RoomOptions } from './protocol.js';
import { requestRoom } from './requests.js';

export interface RoomLinks {
  /** Whoever opens it can take a free seat. */
  invite: string;
  /** It shows public facts only. */
  watch: string;
  /** An invitation that can also remove a person before the start, start early, and delete the room. */
  owner: string;
}

/** `rule` is there when a rule of the game refused the move. */
export type SeatResult = { ok: true } | { ok: false; refusal: { code: string; message: string; rule?: string } };

export interface Seat {
  /** It is private, and `joinRoom` resumes from it on any device. */
  readonly link: string;
  /** `null` for a spectator. */
  readonly seat: FactionId | null;
  /** `offline` mends itself. `ended` is for good: the link was replaced, the room deleted, or `close` called. */
  readonly status: 'online' | 'offline' | 'ended';
  /** A copy of what this seat may know, or `null` before the start. */
  view(): PublicView | null;
  /** The required ones first. */
  prompts(): Prompt[];
  /** Resolves once the move is stored and the view shows it. While the connection is lost, it waits. */
  play(action: Action): Promise<SeatResult>;
  /** Tells of each change to any of the above. It gives the function that ends that. */
  subscribe(listener: () => void): () => void;
  close(): void;
}

/** Rejects with an error that has a `code`, and names the field and the cause if the options are wrong. */
export async function createRoom(server: string, options: RoomOptions): Promise<RoomLinks> {
  const { url, invite, watch, owner } = await requestRoom(serverAt(server), options);
  const base = url ?? serverAt(server);
  return { invite: linkTo(base, invite), watch: linkTo(base, watch), owner: linkTo(base, owner) };
}

function seatAt(connection: RoomConnection): Seat {
  const { seat } = connection.room!;
  let isClosed = false;
  const statusOf = (): Seat['status'] =>
    isClosed ? 'ended' : connection.status === 'connecting' ? 'offline' : connection.status;
  const viewOf = (): View | null => (connection.seats?.isReady ? connection.seats.view(seat) : null);
  const promptsOf = (): Prompt[] => (viewOf() ? [...connection.seats!.prompts(seat)] : []);
  const refused = (failure: { code: string; detail?: string }): SeatResult => ({
    ok: false,
    refusal: { code: failure.code, message: explained(failure) },
  });
  return {
    seat,
    get link() {
      return connection.link;
    },
    get status() {
      return statusOf();
    },
    view: () => viewOf() && published(structuredClone(viewOf()!)),
    prompts: promptsOf,
    async play(action) {
      if (statusOf() === 'ended') return refused({ code: connection.failure ?? 'offline' });
      const played = viewOf() && (await connection.seats!.play(action));
      if (played?.ok || played?.refusal) return played as SeatResult;
      return refused(!played || played.notice.code === 'not-possible' ? { code: 'not-now' } : played.notice);
    },
    subscribe(listener) {
      // A pause, or a bot that stands in, changes the prompts and not the view.
      const shown = (): unknown[] => [viewOf(), statusOf(), String(promptsOf().map(({ id }) => id))];
      let known = shown();
      return connection.changes.add(() => {
        const before = known;
        known = shown();
        if (known.some((part, at) => part !== before[at])) listener();
      });
    },
    close() {
      isClosed = true;
      connection.close();
      connection.seats?.close();
    },
  };
}

/** In milliseconds: for how long a request for a seat is sent again, and how often. */
const PATIENCE = 30_000;
const AGAIN = 500;

/** The server may have given the seat though its reply was lost, so the request is sent again until one comes. */
async function takeSeat(
  connection: RoomConnection,
  { seat, name = '' }: { seat?: FactionId; name?: string },
): Promise<void> {
  for (const end = Date.now() + PATIENCE; ; await new Promise((wake) => setTimeout(wake, AGAIN))) {
    const reply = await connection.requestLink({ type: 'takeSeat', seat: seat ?? null, name });
    if (reply.ok) break;
    if (!['offline', 'not-stored'].includes(reply.code) || Date.now() > end)
      throw new RoomError(reply.code, reply.detail);
  }
  // The seat is taken, so a connection that is lost just now must not lose its link.
  while (!connection.isReady && connection.status !== 'ended')
    await new Promise<void>((resolve) => {
      const stop = connection.changes.add(() => (stop(), resolve()));
    });
}

/**
 * Takes a seat with an invitation, resumes one with its private link, or watches. Without `seat`, a free one is drawn.
 * It rejects with an error that has a `code`.
 */
export async function joinRoom(link: string, who: { seat?: FactionId; name?: string } = {}): Promise<Seat> {
  const connection = new RoomConnection(link);
  try {
    connection.open();
    await connection.settled();
    if (connection.isReady && connection.room!.role === 'guest') await takeSeat(connection, who);
    if (!connection.isReady) throw new RoomError(connection.failure ?? 'offline');
    if (who.seat && connection.room!.seat !== who.seat) throw new RoomError('not-now');
    return seatAt(connection);
  } catch (error) {
    connection.close();
    throw error;
  }
}
