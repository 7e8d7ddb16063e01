// What a visitor can ask of a room, as against its game. A request that is refused throws a `RoomError`.
import type { RoomRequest } from '../../../src/online/protocol.js';
import { derived } from '../tokens.js';
import { mute, say } from './chat.js';
import { answerHandover, askForBot, askForSeat } from './handover.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';
import { remove, replaceLink, startEarly, takeSeat } from './seating.js';
import { eventOf, isOwner, memberOf, refuse } from './state.js';
import { rematchOf } from './terms.js';
import type { Visitor } from './visitor.js';

/** The first to ask makes the new room, and owns it. Its invitation follows from this room's, so all find the same one. */
async function rematch(rooms: Rooms, room: Room, visitor: Visitor, owner: string): Promise<object> {
  const { state } = room;
  const member = memberOf(state, visitor) ?? refuse('not-now');
  if (!room.table?.isOver) refuse('not-over');
  const invite = derived('rematch', visitor.invite!);
  if (await rooms.store.link(invite)) return { token: invite };
  await rooms.create(rematchOf(state.terms, state.members.length), owner, invite);
  await room.commit({ state: { ...state, hasRematch: true }, lines: [eventOf('rematch', member)] });
  return { token: owner };
}

/** Gives what the reply holds besides `ok`. It is for use in a step of the room. */
export async function answer(rooms: Rooms, room: Room, visitor: Visitor, request: RoomRequest): Promise<object | void> {
  const { state, presence, table } = room;
  if (visitor.link.ended) refuse(visitor.link.ended);
  // A request for a link is sent again if its reply was lost.
  const made = 'token' in request && (await rooms.store.link(request.token));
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
      return room.commit(say(state, visitor, request, rooms.config.limits['chat-per-room']));
    case 'mute':
      await room.commit(mute(state, visitor, request.member, request.isMuted));
      for (const each of room.visitors) if (each.link.member === visitor.link.member) await room.tellAll(each);
      return;
    case 'askForBot':
      return room.commit(askForBot(state, visitor, request.seat, presence));
    case 'askForSeat':
      return room.commit(askForSeat(state, visitor, request, presence));
    case 'answerHandover':
      return room.commit(answerHandover(state, visitor, request.agrees));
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
