// What a visitor can ask of a room, as against its game. A request that is refused throws a `RoomError`.
import type { LogEntry } from '../../../src/engine/words/facts.js';
import { votersAwaited } from '../../../src/host/voting.js';
import type { RoomRequest } from '../../../src/online/protocol.js';
import { derived, hashOf } from '../tokens.js';
import { mute, say } from './chat.js';
import { answerHandover, askForBot, askForSeat } from './handover.js';
import { addDevice, forgetDevice, look } from './notifying.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';
import { remove, replaceLink, startEarly, takeSeat } from './seating.js';
import { type Edit, eventOf, isOwner, memberOf, refuse } from './state.js';
import { rematchOf } from './terms.js';
import type { Visitor } from './visitor.js';

/** The first to ask makes the new room, and owns it. Its invitation follows from this room's, so all find the same one. */
async function rematch(rooms: Rooms, room: Room, visitor: Visitor, owner: string): Promise<object> {
  const { state } = room;
  const member = memberOf(state, visitor) ?? refuse('not-now');
  if (!room.table?.isOver) refuse('not-over');
  const invite = derived('rematch', visitor.invite ?? refuse('not-now'));
  await rooms.create(rematchOf(state.terms, state.members.length), owner, invite, hashOf(invite).slice(0, 32));
  if (!state.hasRematch)
    await room.commit({ state: { ...state, hasRematch: true }, lines: [eventOf('rematch', member)] });
  return { token: (await rooms.services.store.link(owner)) ? owner : invite };
}

/** On looking again, a person gets what has happened since they stopped. */
async function lookAt(room: Room, visitor: Visitor, isLooking: boolean): Promise<{ missed: LogEntry[] }> {
  const { state, table } = room;
  const { id, seat, lookedAway } = memberOf(state, visitor) ?? refuse('not-now');
  if (!table || isLooking === (lookedAway === null)) return { missed: [] };
  const missed = isLooking ? await table.missedBy(seat, lookedAway!) : [];
  await room.commit(look(state, id, isLooking ? null : table.lastMove));
  return { missed };
}

/** The seat's holder and the voters must hear of it in time. */
async function openHandover(room: Room, edit: Edit): Promise<void> {
  await room.commit(edit);
  const { handover } = edit.state;
  room.notify([handover!.seat!, ...votersAwaited(handover)]);
}

/** Gives what the reply holds besides `ok`. It is for use in a step of the room. */
export async function answer(rooms: Rooms, room: Room, visitor: Visitor, request: RoomRequest): Promise<object | void> {
  const { state, presence, table } = room;
  const { store, config, push } = rooms.services;
  if (visitor.link.ended) refuse(visitor.link.ended);
  // A request for a link is sent again if its reply was lost.
  const made = 'token' in request && request.type !== 'rematch' && (await store.link(request.token));
  if (made) return made.room === room.id && made.member && !made.ended ? {} : refuse('not-now');

  switch (request.type) {
    case 'takeSeat':
      return room.commit(takeSeat(state, visitor, request));
    case 'remove':
      return room.commit(remove(state, visitor, request.seat));
    case 'start':
      return room.commit(startEarly(state, visitor));
    case 'replaceLink':
      return room.commit(replaceLink(state, visitor, request.token));
    case 'say':
      return room.commit(say(state, visitor, request, config.limits['chat-per-room']));
    case 'mute':
      return room.commit(mute(state, visitor, request.member, request.isMuted));
    case 'askForBot':
      return openHandover(room, askForBot(state, visitor, request.seat, presence));
    case 'askForSeat':
      return openHandover(room, askForSeat(state, visitor, request, presence));
    case 'answerHandover':
      return room.commit(answerHandover(state, visitor, request.agrees));
    case 'look':
      return lookAt(room, visitor, request.isLooking);
    case 'pushKey':
      return { key: await push.publicKey() };
    case 'notify':
      return push.accepts(request.device)
        ? room.commit(addDevice(state, visitor, request.device))
        : refuse('push-refused');
    case 'stopNotifying':
      return room.commit(forgetDevice(state, (memberOf(state, visitor) ?? refuse('not-now')).id, request.tag));
    case 'links':
      return rooms.invitationOf(visitor.invite ?? refuse('not-now'));
    case 'export':
      return table?.isOver ? { text: await table.export() } : refuse('not-over');
    case 'rematch':
      return rematch(rooms, room, visitor, request.token);
    case 'delete':
      return isOwner(state, visitor) ? rooms.delete(room.id) : refuse('not-now');
  }
}
