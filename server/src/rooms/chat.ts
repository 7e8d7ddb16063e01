// Talk among a room's people. It is no part of the game, and spectators and guests get none of it.
import type { FactionId } from '../../../src/engine/ids.js';
import { LONGEST } from '../../../src/online/protocol.js';
import { type Asker, type Edit, memberOf, type Person, refuse, type RoomState } from './state.js';
import { type StoredLine, tidied, withMember } from './state.js';

/** Each seat has its own share of the room's lines, so that nobody can fill the chat or count the private ones. */
export function say(state: RoomState, asker: Asker, said: { text: string; to: FactionId | null }, most: number): Edit {
  const sender = memberOf(state, asker) ?? refuse('not-now');
  const recipient = state.members.find(({ seat }) => seat === said.to);
  const text = tidied(said.text);
  if (text === '' || (said.to && (!recipient || recipient === sender))) refuse('not-now');
  if ([...text].length > LONGEST.chat) refuse('too-large');
  if (sender.said >= most / state.terms.people) refuse('chat-full');
  const line = { seat: sender.seat, name: sender.name, text, to: said.to };
  return {
    state: withMember(state, sender.id, { said: sender.said + 1 }),
    lines: [{ sender: sender.id, recipient: recipient?.id ?? null, line }],
  };
}

export function mute(state: RoomState, asker: Asker, member: number, isMuted: boolean): Edit {
  const { id, muted } = memberOf(state, asker) ?? refuse('not-now');
  if (member === id || state.members.every((each) => each.id !== member)) refuse('not-now');
  const others = muted.filter((each) => each !== member);
  return { state: withMember(state, id, { muted: isMuted ? [...others, member] : others }), isQuiet: true };
}

export function mayRead(reader: Person | undefined, { sender, recipient }: StoredLine): boolean {
  if (sender === null) return true;
  if (!reader || reader.muted.includes(sender)) return false;
  return recipient === null || recipient === reader.id || sender === reader.id;
}
