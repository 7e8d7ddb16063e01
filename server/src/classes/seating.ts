// Seating pupils at a class's tables. A bot plays whichever seat has no pupil: the room sees to that.
import { randomInt } from 'node:crypto';
import type { FactionId } from '../../../src/engine/ids.js';
import type { ClassTerms } from '../../../src/online/protocol.js';
import { freeSeatsOf, started } from '../rooms/seating.js';
import {
  type Edit,
  eventOf,
  linkOf,
  newPerson,
  type Person,
  refuse,
  type RoomState,
  withHolder,
} from '../rooms/state.js';
import type { StoredRoom } from '../storage/room-store.js';

export const hasSpace = ({ members, terms }: RoomState): boolean => members.length < terms.people;

export function seatPupil(state: RoomState, name: string, token: string): Edit {
  const free = freeSeatsOf(state);
  const pupil = newPerson(state, null, free[randomInt(free.length)]!, name);
  return {
    state: withHolder(state, pupil),
    link: linkOf('seat', token, null, pupil.id),
    lines: [eventOf('sat-down', pupil)],
  };
}

export function pupilAt({ members }: RoomState, seat: FactionId, member: number): Person {
  return members.find((each) => each.seat === seat && each.id === member) ?? refuse('class-changed');
}

const leaving = (edit: Edit, pupil: Person): Edit => ({
  ...edit,
  state: { ...edit.state, members: edit.state.members.filter((each) => each !== pupil) },
  lines: [...(edit.lines ?? []), eventOf('left', pupil)],
});

function arriving(edit: Edit, { id, name, devices }: Person, from: string, seat: FactionId): Edit {
  const { state, lines = [], arrivals = [] } = edit;
  const pupil = { ...newPerson(state, null, seat, name), devices };
  return {
    state: withHolder(state, pupil),
    arrivals: [...arrivals, { member: pupil.id, from: { room: from, member: id } }],
    lines: [...lines, eventOf('sat-down', pupil)],
  };
}

export const removePupil = (state: RoomState, pupil: Person): Edit => ({
  ...leaving({ state }, pupil),
  ended: { member: pupil.id, why: 'removed' },
});

/** A pupil who has that seat gets the other's. The two tables may be one. */
export function movePupil(from: StoredRoom, pupil: Person, to: StoredRoom, seat: FactionId): [StoredRoom, Edit][] {
  const other = to.state.members.find((each) => each.seat === seat);
  if (!to.state.terms.offered.includes(seat) || other === pupil) refuse('not-now');
  const edits = new Map([from, to].map((room) => [room, { state: room.state } as Edit]));
  const change = (room: StoredRoom, how: (edit: Edit) => Edit): void => void edits.set(room, how(edits.get(room)!));
  change(from, (edit) => leaving(edit, pupil));
  if (other) change(to, (edit) => leaving(edit, other));
  change(to, (edit) => arriving(edit, pupil, from.id, seat));
  if (other) change(from, (edit) => arriving(edit, other, to.id, pupil.seat));
  return [...edits];
}

/** What makes a table follow its class, if it does not yet. An empty one waits for its first pupil. */
export function alignment(state: RoomState, terms: Omit<ClassTerms, 'number'>, isStarted: boolean): Edit | null {
  const aligned = { ...state, class: { ...state.class!, ...terms } };
  if (isStarted && !state.isStarted && state.members.length > 0) return started(aligned);
  return JSON.stringify(aligned.class) === JSON.stringify(state.class) ? null : { state: aligned };
}
