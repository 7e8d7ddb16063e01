// Before the start: sitting down, getting up, and starting. A seat's link can be replaced at any time.
import { randomInt } from 'node:crypto';
import type { FactionId } from '../../../src/engine/ids.js';
import { without } from '../../../src/engine/lists.js';
import { firstStored } from './agenda.js';
import { type Asker, type Edit, eventOf, isGuest, isOwner, linkOf, memberOf, newPerson, refuse } from './state.js';
import { type RoomState, withHolder, withMember } from './state.js';
import { deal } from './terms.js';

export function started(state: RoomState): Pick<Edit, 'state' | 'dealt'> {
  const { terms, members } = state;
  const seated = members.map(({ seat }) => seat);
  // A pupil may later be put into any seat that is on offer.
  const hosted = state.class ? deal(terms, terms.offered, without(terms.offered, seated)) : deal(terms, seated);
  return { state: { ...state, isStarted: true }, dealt: firstStored(hosted, terms) };
}

export const freeSeatsOf = ({ terms, members }: RoomState): FactionId[] =>
  without(
    terms.offered,
    members.map(({ seat }) => seat),
  );

/** The game starts with the last person. */
export function takeSeat(
  state: RoomState,
  asker: Asker,
  wish: { token: string; name: string; seat: FactionId | null },
): Edit {
  if (!isGuest(asker)) refuse('not-now');
  if (state.isStarted) refuse('started');
  const free = freeSeatsOf(state);
  const seat = wish.seat ?? free[randomInt(free.length)]!;
  if (!free.includes(seat)) refuse('seat-taken');
  const member = newPerson(state, asker, seat, wish.name);
  const seated = withHolder(state, member);
  return {
    ...(seated.members.length === state.terms.people ? started(seated) : { state: seated }),
    link: linkOf('seat', wish.token, asker.invite, member.id),
    lines: [eventOf('sat-down', member)],
  };
}

/** A person can get up, and the room's owner can remove anyone. */
export function remove(state: RoomState, asker: Asker, seat: FactionId): Edit {
  const member = state.members.find((each) => each.seat === seat);
  if (state.isStarted) refuse('started');
  if (!member || state.class || !(isOwner(state, asker) || memberOf(state, asker) === member)) refuse('not-now');
  return {
    state: { ...state, members: state.members.filter((each) => each !== member) },
    ended: { member: member.id, why: 'removed' },
    lines: [eventOf('left', member)],
  };
}

/** Bots take the seats of those who have not come. */
export function startEarly(state: RoomState, asker: Asker): Edit {
  if (state.isStarted) refuse('started');
  if (!isOwner(state, asker) || state.members.length === 0) refuse('not-now');
  return started(state);
}

export function replaceLink(state: RoomState, asker: Asker, token: string): Edit {
  const { id } = memberOf(state, asker) ?? refuse('not-now');
  // Whoever had the old link may have asked for notices.
  return {
    state: withMember(state, id, { devices: [] }),
    ended: { member: id, why: 'link-replaced' },
    link: linkOf('seat', token, asker.invite, id),
  };
}
