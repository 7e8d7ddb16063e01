// What is stored of a room besides its game, and the shape of a change to it.
import type { FactionId } from '../../../src/engine/ids.js';
import { RoomError, type RoomFailure } from '../../../src/online/failures.js';
import {
  type ClassTerms,
  type Device,
  type Handover,
  type Line,
  LONGEST,
  type RoomEvent,
} from '../../../src/online/protocol.js';
import type { StoredGame } from '../storage/game-store.js';
import type { Link } from '../storage/tables.js';
import { hashOf, sealed } from '../tokens.js';
import type { Terms } from './terms.js';

export interface Person {
  id: number;
  seat: FactionId;
  name: string;
  isOwner: boolean;
  muted: number[];
  /** The nodes that they are connected to, and when they left the last one. */
  nodes: string[];
  leftAt: number | null;
  /** The number of the latest move when they stopped looking. `null` while they look. */
  lookedAway: number | null;
  /** Those that want a notice when it is their turn. */
  devices: Device[];
  /** How many lines of chat they have written. */
  said: number;
}

export interface RoomState {
  terms: Terms;
  isStarted: boolean;
  members: Person[];
  /** The id of the latest person to sit down, or to ask to. */
  lastMember: number;
  /** `asker` is a member, or the `claimant` who is to be one. */
  handover: (Handover & { askedAt: number; asker: number; claimant: Person | null }) | null;
  /** When a seat last passed on, or was kept. Its holder then has the whole absence to answer in. */
  settledAt: number;
  /** Seats that may still have the orders of whoever held them before. */
  newlyHeld: FactionId[];
  hasRematch: boolean;
  lastLine: number;
  class: ClassTerms | null;
}

export const newState = (terms: Terms, ofClass: ClassTerms | null = null): RoomState => ({
  terms,
  isStarted: false,
  members: [],
  lastMember: 0,
  handover: null,
  settledAt: 0,
  newlyHeld: [],
  hasRematch: false,
  lastLine: 0,
  class: ofClass,
});

export interface StoredLine {
  sender: number | null;
  recipient: number | null;
  line: Line;
}

export interface Edit {
  state: RoomState;
  link?: Omit<Link, 'room'>;
  /** A member whose links stop working. */
  ended?: { member: number; why: RoomFailure };
  /** A claimant whose link becomes a seat's. */
  seated?: number;
  /** Members who have come from another seat, whose links now lead here. */
  arrivals?: { member: number; from: { room: string; member: number } }[];
  lines?: StoredLine[];
  dealt?: StoredGame;
  isQuiet?: boolean;
}

/** Whoever makes a request. */
export interface Asker {
  link: Link;
  /** The room's invitation, which a spectator does not have. */
  invite: string | null;
}

export function refuse(code: RoomFailure): never {
  throw new RoomError(code);
}

export const memberOf = ({ members }: RoomState, { link }: Asker): Person | undefined =>
  link.role === 'seat' ? members.find(({ id }) => id === link.member) : undefined;

export const isOwner = (state: RoomState, asker: Asker): boolean =>
  asker.link.role === 'owner' || Boolean(memberOf(state, asker)?.isOwner);

export const isGuest = ({ link }: Asker): boolean => link.role === 'invite' || link.role === 'owner';

export const withMember = (state: RoomState, id: number, changes: Partial<Person>): RoomState => ({
  ...state,
  members: state.members.map((member) => (member.id === id ? { ...member, ...changes } : member)),
});

/** Adds a member, in place of any other at that seat. */
export const withHolder = (state: RoomState, holder: Person): RoomState => ({
  ...state,
  members: [...state.members.filter(({ seat }) => seat !== holder.seat), holder],
  lastMember: Math.max(state.lastMember, holder.id),
  newlyHeld: state.isStarted ? [...state.newlyHeld, holder.seat] : [],
});

export const eventOf = (event: RoomEvent, { seat, name }: Pick<Person, 'seat' | 'name'>): StoredLine => ({
  sender: null,
  recipient: null,
  line: { event, seat, name },
});

export const linkOf = (
  role: Link['role'],
  token: string,
  invite: string | null,
  member: number | null = null,
): Omit<Link, 'room'> => ({
  hash: hashOf(token),
  role,
  member,
  invite: invite && sealed(invite, token),
  ended: null,
});

/** On one line, and without the marks that turn the text around it backwards. */
export const tidied = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .trim();

export function newPerson(state: RoomState, asker: Asker | null, seat: FactionId, given: string): Person {
  const name = tidied(given);
  if (name === '' || [...name].length > LONGEST.name) refuse('name-invalid');
  const away = { nodes: [], leftAt: Date.now(), lookedAway: null };
  return {
    id: state.lastMember + 1,
    seat,
    name,
    isOwner: asker !== null && isOwner(state, asker),
    muted: [],
    devices: [],
    said: 0,
    ...away,
  };
}
