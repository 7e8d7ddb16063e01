// Whether a seat can keep its bonds, and its release from those that it cannot.
import { endTerms, factsOf } from '../deals/in-force.js';
import type { FactionId } from '../ids.js';
import { distinct } from '../lists.js';
import { announce } from '../powers/power.js';
import { mayYetShip } from '../shipment/shipping.js';
import { type Commitment, type Known, secretsOf, type State } from '../state.js';
import { isPlanOpen } from '../truthtrance/judge.js';
import { defineWords } from '../words/catalogue.js';
import type { LogEntry } from '../words/facts.js';
import { type Bond, bondsOf, type PlanBond } from './bonds.js';
import { shipmentsThatKeepPromises } from './journeys.js';
import { hasCards, hasPlan } from './plans.js';

const words = defineWords('commitment', {
  lapsed: ['card.truthtrance-release', '{seat} could no longer keep a promise, and was released from it.'],
  afresh: [
    'atreides.prescience-binds',
    '{seat} could no longer keep an answer to Prescience, and had to give a new one.',
  ],
  void: ['bribe.void', '{seat} could no longer keep a term of the deal with {other}, so it is void: {terms}.'],
});

export function commit(state: State, seat: FactionId, commitment: Commitment): void {
  state.secrets[seat].commitments = [...state.secrets[seat].commitments, commitment];
  announce(state, 'meansChanged', { seat, means: 'word' });
}

/**
 * A Prescience answer is met when the plan is sealed (card.portable-snooper.late). A promise binds for as long as a card
 * could still add to the plan, or allow another shipment.
 */
function stillBinds(known: Known, seat: FactionId, bond: Bond): boolean {
  if (bond.on !== 'plan') return bond.on === 'hand' || mayYetShip(known, seat);
  return isPlanOpen(known, seat) || (!('fixed' in bond) && known.battle?.report === null);
}

/** Whether some legal choice keeps them all. */
export function canKeep(known: Known, seat: FactionId, bonds = bondsOf(known, seat)): boolean {
  const binding = bonds.filter((bond) => stillBinds(known, seat, bond));
  return distinct(binding.map(({ on }) => on)).every((subject) => {
    const bound = binding.filter(({ on }) => on === subject);
    if (subject === 'shipment') return !shipmentsThatKeepPromises(known, seat, bound).next().done;
    return subject === 'plan' ? hasPlan(known, seat, bound) : hasCards(known, seat, bound as PlanBond[]);
  });
}

/** How much of `amount` the seat could part with, and still keep its bonds. */
export function spiceToSpare(known: Known, seat: FactionId, amount: number): number {
  const [secrets, bonds] = [secretsOf(known, seat), bondsOf(known, seat)];
  const canSpare = (some: number): boolean =>
    canKeep({ ...known, secrets: { [seat]: { ...secrets, spice: secrets.spice - some } } }, seat, bonds);
  let spare = amount;
  while (bonds.length > 0 && spare > 0 && !canSpare(spare)) spare--;
  return spare;
}

/** The lines that tell of this seat's bonds that have become impossible. */
export const lapsesIn = (log: LogEntry[], seat: FactionId): LogEntry[] =>
  log.filter(({ code, facts }) => code.startsWith('commitment/') && facts.seat === seat);

function release(state: State, seat: FactionId, bond: Bond): void {
  if ('deal' in bond) {
    words.log(state, 'void', factsOf(bond));
    return endTerms(state, (term) => term === bond.term);
  }
  words.log(state, 'fixed' in bond ? 'afresh' : 'lapsed', { seat });
  announce(state, 'commitmentLapsed', { seat, commitment: bond });
}

/** Drops the commitments that have been met, and releases each seat from what has become impossible. */
export function reviewCommitments(state: State): void {
  for (const seat of state.options.factions) {
    const bonds = bondsOf(state, seat);
    if (bonds.length === 0) continue;
    const kept: Bond[] = [];
    for (const bond of bonds.filter((each) => stillBinds(state, seat, each))) {
      const isKept = (): boolean => canKeep(state, seat, [...kept, bond]);
      // An offer gives up its spice before a promise is given up.
      if (Object.keys(state.offers).length > 0 && !isKept()) announce(state, 'meansChanged', { seat, means: 'spice' });
      if (isKept()) kept.push(bond);
      else release(state, seat, bond);
    }
    const secrets = state.secrets[seat];
    secrets.commitments = secrets.commitments.filter((commitment) => kept.includes(commitment));
  }
}
