// Whether terms can be agreed. A seat is asked about its own secrets, and about nobody else's (bribe.secrecy).
import { isOnBoard } from '../board/annexes.js';
import { locationsIn } from '../board/map.js';
import { isHome, isWorld, isWorldIn } from '../board/worlds.js';
import { canKeep } from '../commitments/commitments.js';
import type { FactionId } from '../ids.js';
import { spareCards } from '../interrupts/karama.js';
import { distinct, sum, withEntry, without } from '../lists.js';
import { modified } from '../powers/power.js';
import { questionOf } from '../prompts/question.js';
import { mayYetShip } from '../shipment/shipping.js';
import { refuseBribe } from '../spice/bribe.js';
import { refuseCost } from '../spice/ledger.js';
import { type Known, publicly, secretsOf, type Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import { garrisonsFor, isForThisBattle } from './in-force.js';
import { knows } from './telling.js';
import { type Deal, type DealTerm, isPlanTerm, type Proposal, type Tellable } from './terms.js';

const words = defineWords('deal', {
  repeated: ['bribe.offer', 'The deal has this term twice: {terms}.'],
  untimely: ['bribe.offer', 'This cannot be agreed now: {terms}.'],
  'no-cards': ['bribe.limits', 'A deal cannot hand over a card.'],
  unable: ['bribe.secrecy', 'You could not keep this term: {terms}.'],
});

/** Who could still bid on the card now on sale. `null` if no bids are being taken. */
export function biddersNow(table: Table): FactionId[] | null {
  const kinds = [table.asked?.question, ...table.stack.map((frame) => frame.kind === 'choice' && frame.question)];
  return kinds.map((kind) => kind && questionOf(kind).bidders?.(table)).find(Array.isArray) ?? null;
}

/** Whether a seat has declared something that has yet to settle. */
export const isInTheAct = ({ shipping, blow, stack }: Table, seat: FactionId): boolean =>
  Boolean((shipping?.seat === seat && (shipping.shipment ?? shipping.move)) || blow?.ride) ||
  stack.some((frame) => frame.kind === 'karama' && frame.uses.some((use) => use.seat === seat));

function canBeTold(table: Table, what: Tellable): boolean {
  if (what === 'auction-card') return biddersNow(table) !== null;
  if (what === 'auction-cards') return table.phase === 'bidding';
  return what !== 'prescience' || Boolean(table.battle?.prescience);
}

function isTimely(table: Table, term: DealTerm, seat: FactionId): boolean {
  if (term.will === 'tell') return canBeTold(table, term.what);
  if (term.will === 'not-bid') return biddersNow(table)?.includes(seat) ?? false;
  if (!('territory' in term)) return true;
  const { territory } = term;
  if (isWorld(territory) ? !isWorldIn(table.options, territory) : !isOnBoard(table, locationsIn(territory)[0]!))
    return false;
  // A faction's revived forces return to its homeworld, whatever it promises.
  if (term.will === 'stay-out' && isHome(table.options, seat, territory)) return false;
  if (table.phase === 'collection' || table.phase === 'mentat') return false;
  if (isPlanTerm(term)) return !isForThisBattle(table, { ...term, by: seat }) || !table.battle!.sealed.includes(seat);
  return !isInTheAct(table, seat) && (term.will === 'stay-out' || mayYetShip(table, seat));
}

/** By public facts: whether `seat` could agree to do this for `other`. */
export function refuseTerm(table: Table, term: DealTerm, seat: FactionId, other: FactionId): Refused | null {
  if (term.will === 'pay') return refuseBribe(publicly(table), seat, other);
  if (term.will === 'give') return modified(publicly(table), 'giftRefusal', words.refuse('no-cards'), { seat, other });
  return isTimely(table, term, seat) ? null : words.refuse('untimely', { terms: [term] });
}

/** A party has one term of a sort for each thing that it can be about. So a hand is checked for room only once. */
const sortOf = (term: DealTerm): string => JSON.stringify(term, ['by', 'will', 'what', 'territory', 'kind']);

/** By public facts: whether these two could agree these terms, in which every `by` is named. */
export function refuseTerms(table: Table, terms: readonly DealTerm[], parties: FactionId[]): Refused | null {
  for (const [at, term] of terms.entries()) {
    if (distinct(terms.slice(0, at + 1).map(sortOf)).length <= at) return words.refuse('repeated', { terms: [term] });
    const refusal = refuseTerm(table, term, term.by!, without(parties, [term.by!])[0]!);
    if (refusal) return refusal;
  }
  return null;
}

export const paidBy = (terms: readonly DealTerm[], seat: FactionId | null): number =>
  sum(terms.map((term) => (term.will === 'pay' && term.by === seat ? term.amount : 0)));

/** Whether a term goes on binding once the deal is made. The others are done on the spot. */
export const isLasting = (term: DealTerm): boolean =>
  term.will === 'tell' ? term.what === 'auction-cards' : term.will !== 'pay' && term.will !== 'give';

/** A deal that is only supposed gets an id that no real one has. */
export const dealOf = (
  table: Table,
  proposal: Proposal,
  parties: FactionId[],
  id = -1 - Object.keys(table.deals).length,
): Deal => ({
  id,
  parties,
  terms: proposal.terms.filter(isLasting),
  text: proposal.text,
  cancelling: null,
  had: garrisonsFor(table, proposal),
});

/** What a seat would know once it had agreed to its own terms among these. */
export function havingAgreed(known: Known, seat: FactionId, terms: readonly DealTerm[]): Known {
  const [secrets, own] = [secretsOf(known, seat), terms.filter(({ by }) => by === seat)];
  const given = own.flatMap((term) => (term.will === 'give' ? term.card : []));
  return {
    ...known,
    deals: withEntry(known.deals, dealOf(known, { terms: own, text: '' }, [seat])),
    secrets: { [seat]: { ...secrets, spice: secrets.spice - paidBy(own, seat), hand: without(secrets.hand, given) } },
  };
}

/** Whether a seat could keep its own terms among these, together with all that binds it already. */
export function refuseOwnTerms(known: Known, seat: FactionId, terms: readonly DealTerm[]): Refused | null {
  const isKept = (term: DealTerm, at: number): boolean => {
    if (term.by !== seat) return true;
    if (term.will === 'tell') return knows(known, seat, term.what);
    if (term.will === 'give' && !spareCards(known, seat).includes(term.card)) return false;
    return canKeep(havingAgreed(known, seat, terms.slice(0, at + 1)), seat);
  };
  const short = refuseCost(known, seat, paidBy(terms, seat));
  const unkept = short ? undefined : terms.find((term, at) => !isKept(term, at));
  return unkept ? words.refuse('unable', { terms: [unkept] }) : short;
}
