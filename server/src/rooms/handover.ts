// Passing an absent person's seat to a bot, a newcomer, or its owner who has lost the link. It takes an absence, the
// consent of the others, and a notice during which whoever holds the seat's link can refuse.
import type { FactionId } from '../../../src/engine/ids.js';
import { isCarried, withVote } from '../../../src/host/voting.js';
import type { Timing } from '../limits.js';
import { type Asker, type Edit, eventOf, isGuest, isOwner, linkOf, memberOf, newPerson, refuse } from './state.js';
import { type Person, type RoomState, withHolder } from './state.js';

/** A request that is not answered lapses after this many notices. */
const PATIENCE = 10;

/** Who is there just now. */
export interface Presence {
  now: number;
  /** Gone for the whole absence, or holding the game up for as long. */
  isAbsent(member: Person): boolean;
  /** Not gone for the whole absence, and not replaced by a bot. */
  mayVote(member: Person): boolean;
  isBot(seat: FactionId): boolean;
}

function opened(state: RoomState, seat: FactionId, by: Person, presence: Presence): NonNullable<RoomState['handover']> {
  const holder = state.members.find((member) => member.seat === seat);
  // In a class, the teacher seats people.
  if (!state.isStarted || !holder || state.class) refuse('not-now');
  if (state.handover) refuse('handover-open');
  if (!presence.isAbsent(holder)) refuse('not-absent');
  const voters = state.members.filter((member) => member !== holder && (member === by || presence.mayVote(member)));
  const isMember = state.members.includes(by);
  return {
    deed: isMember ? 'to-bot' : 'to-newcomer',
    seat,
    name: by.name,
    people: voters.map((member) => member.seat),
    agreed: isMember ? [by.seat] : [],
    outcome: null,
    askedAt: presence.now,
    asker: by.id,
    claimant: isMember ? null : by,
  };
}

export function askForBot(state: RoomState, asker: Asker, seat: FactionId, presence: Presence): Edit {
  const member = memberOf(state, asker);
  if (!member || member.seat === seat || presence.isBot(seat)) refuse('not-now');
  return { state: { ...state, handover: opened(state, seat, member, presence) } };
}

export function askForSeat(
  state: RoomState,
  asker: Asker,
  wish: { token: string; name: string; seat: FactionId },
  presence: Presence,
): Edit {
  if (!isGuest(asker)) refuse('not-now');
  const claimant = newPerson(state, asker, wish.seat, wish.name);
  const handover = opened(state, wish.seat, claimant, presence);
  // Anyone may have been sent the invitation, and the seat has secrets. Alone at a table, only its maker can vouch.
  if (handover.people.length === 0 && !(state.members.length === 1 && isOwner(state, asker))) refuse('no-voters');
  return {
    state: { ...state, handover, lastMember: claimant.id },
    link: linkOf('claim', wish.token, asker.invite, claimant.id),
  };
}

function dropped(state: RoomState): Edit {
  const { seat, claimant } = state.handover!;
  return {
    state: { ...state, handover: null, settledAt: Date.now() },
    ...(claimant && { ended: { member: claimant.id, why: 'claim-refused' } }),
    lines: [
      eventOf(
        'seat-kept',
        state.members.find((member) => member.seat === seat)!,
      ),
    ],
  };
}

/** One "no" ends it: from a voter, from the seat's holder, or from whoever asked. */
export function answerHandover(state: RoomState, asker: Asker, agrees: boolean): Edit {
  const { handover } = state;
  const seat = memberOf(state, asker)?.seat;
  const isVoter = seat !== undefined && Boolean(handover?.people.includes(seat));
  if (!handover || !(isVoter || seat === handover.seat || asker.link.member === handover.asker)) refuse('not-now');
  if (!agrees) return dropped(state);
  if (!isVoter) refuse('not-now');
  return { state: { ...state, handover: { ...handover, agreed: withVote(handover, seat, true).agreed } } };
}

/** When the request will next need looking at. */
export function handoverDueAt({ handover }: RoomState, { notice }: Timing, now: number): number | null {
  if (!handover) return null;
  const noticeEnd = handover.askedAt + notice * 1000;
  return now < noticeEnd || isCarried(handover) ? noticeEnd : handover.askedAt + PATIENCE * notice * 1000;
}

/** What has become of the request by now, if anything has. For a bot, the game has then to be told. */
export function settledHandover(
  state: RoomState,
  { notice }: Timing,
  now: number,
): (Edit & { toBot?: FactionId }) | null {
  const { handover } = state;
  if (!handover || now < handover.askedAt + notice * 1000) return null;
  if (!isCarried(handover)) return now < handover.askedAt + PATIENCE * notice * 1000 ? null : dropped(state);
  const { seat, claimant } = handover;
  if (!claimant) return { state: { ...state, handover: null }, toBot: seat };
  const holder = state.members.find((member) => member.seat === seat)!;
  return {
    state: { ...withHolder(state, claimant), handover: null, settledAt: now },
    ended: { member: holder.id, why: 'seat-passed' },
    seated: claimant.id,
    lines: [eventOf('to-newcomer', claimant)],
  };
}
