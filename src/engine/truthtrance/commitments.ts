// Promises and Prescience answers narrow a later choice. This file keeps at least one legal choice open.
import { elementOf, type Lineup, type Plan, type PlanElement } from '../battle/battle.js';
import { affordableStakes, legalLineups, stakesOpenTo } from '../battle/plan.js';
import type { Stake } from '../battle/strength.js';
import { countOf, take } from '../board/groups.js';
import { copyOf } from '../copy.js';
import type { FactionId } from '../ids.js';
import { leaderAs } from '../leaders/leaders.js';
import { distinct, omit, without } from '../lists.js';
import type { Terms } from '../prompts/question.js';
import { destinationsIn, fareOf, quoteShipment, shipmentSources, shippableFrom } from '../shipment/quote.js';
import { isShipmentOpen } from '../shipment/shipping.js';
import { unreserve } from '../spice/ledger.js';
import { type Commitment, type Known, type Order, secretsOf, type State } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Sentence } from '../words/facts.js';
import { conditionsIn, truthOf } from './claims.js';
import { isPlanOpen, isTrueOfPlan, isTrueOfShipment } from './judge.js';

const words = defineWords('commitment', {
  broken: ['card.truthtrance-promise', 'That would go against the answer that you gave.'],
  endangered: ['card.truthtrance-release', 'After that you could no longer keep the answer that you gave.'],
  lapsed: ['card.truthtrance-release', '{seat} could no longer keep a promise, and was released from it.'],
});

type Subject = Commitment['on'];

const commitmentsOn = (known: Known, seat: FactionId, subject: Subject): Commitment[] =>
  secretsOf(known, seat).commitments.filter(({ on }) => on === subject);

export function commit(state: State, seat: FactionId, commitment: Commitment): void {
  state.secrets[seat].commitments = [...state.secrets[seat].commitments, commitment];
}

export const promisesOn = (known: Known, seat: FactionId, subject: Subject): Sentence[] =>
  commitmentsOn(known, seat, subject).flatMap((commitment) => ('said' in commitment ? [commitment.said] : []));

function planKeeps(plan: Plan, commitment: Commitment): boolean {
  if ('fixed' in commitment)
    return Object.entries(commitment.fixed).every(
      ([element, value]) => elementOf(plan, element as PlanElement) === value,
    );
  return truthOf(commitment.claim, (condition) => isTrueOfPlan(plan, condition)) === commitment.holds;
}

function shipmentKeeps(order: Order | null, commitment: Commitment): boolean {
  const shipment = order && { to: order.to, count: countOf(order.forces) };
  return (
    'claim' in commitment &&
    truthOf(commitment.claim, (condition) => isTrueOfShipment(shipment, condition)) === commitment.holds
  );
}

const refuseFor = (broken: Commitment | undefined): Refused | null =>
  broken ? { ok: false, why: { ...words.say('broken'), rule: broken.rule } } : null;

export const refuseBrokenPlan = (known: Known, seat: FactionId, plan: Plan): Refused | null =>
  refuseFor(commitmentsOn(known, seat, 'plan').find((commitment) => !planKeeps(plan, commitment)));

export const refuseBrokenShipment = (known: Known, seat: FactionId, order: Order | null): Refused | null =>
  refuseFor(commitmentsOn(known, seat, 'shipment').find((commitment) => !shipmentKeeps(order, commitment)));

/** Whether a stake, with this lineup, keeps them all. One plan is filled in again and again: there are thousands. */
function keepsWith(lineup: Lineup, commitments: Commitment[]): (stake: Stake) => boolean {
  const plan = { dial: 0, spice: 0, ...lineup };
  return ({ dial, spice }) => {
    [plan.dial, plan.spice] = [dial, spice];
    return commitments.every((commitment) => planKeeps(plan, commitment));
  };
}

/** Every legal plan that keeps the commitments: each lineup with the stakes that it can go with. */
export function planChoices(
  known: Known,
  seat: FactionId,
  commitments = commitmentsOn(known, seat, 'plan'),
): { lineup: Lineup; stakes: Stake[] }[] {
  const all = affordableStakes(known, seat);

  return legalLineups(known, seat)
    .map((lineup) => {
      const open = stakesOpenTo(known, seat, lineup, all);
      return { lineup, stakes: commitments.length > 0 ? open.filter(keepsWith(lineup, commitments)) : open };
    })
    .filter(({ stakes }) => stakes.length > 0);
}

function hasPlan(known: Known, seat: FactionId, commitments: Commitment[]): boolean {
  const stakes = affordableStakes(known, seat);
  return legalLineups(known, seat).some((lineup) =>
    stakesOpenTo(known, seat, lineup, stakes).some(keepsWith(lineup, commitments)),
  );
}

/** Legal shipments that keep the commitments, the smallest first. `null` is no shipment. */
export function* shipmentsThatKeepPromises(
  known: Known,
  seat: FactionId,
  commitments = commitmentsOn(known, seat, 'shipment'),
): Generator<Order | null> {
  const keeps = (order: Order | null): boolean => commitments.every((commitment) => shipmentKeeps(order, commitment));
  const declared = known.shipping?.seat === seat && known.shipping.shipment;
  if (declared) return yield* [declared].filter(keeps);
  if (keeps(null)) yield null;
  // Conditions set only lower bounds, so the cheapest shipment of each sort is exactly at one of them.
  const conditions = commitments.flatMap((commitment) => ('claim' in commitment ? conditionsIn(commitment.claim) : []));
  const counts = distinct([1, ...conditions.flatMap((each) => ('atLeast' in each ? [each.atLeast] : []))]).sort(
    (a, b) => a - b,
  );
  // A pledge lapses with its phase, so one made in Bidding can keep no promise.
  const allyPays = known.phase === 'shipment' ? null : 0;
  for (const count of counts) {
    for (const from of shipmentSources(known, seat)) {
      const forces = take(shippableFrom(known, seat, from), count);
      for (const to of destinationsIn(known))
        if (keeps({ forces, to }) && quoteShipment(known, seat, { forces, to, allyPays }).ok) yield { forces, to };
    }
  }
}

const isOpen = (known: Known, seat: FactionId, subject: Subject): boolean =>
  subject === 'plan' ? isPlanOpen(known, seat) : isShipmentOpen(known, seat);

/** Whether some legal choice keeps them all. */
export function canKeep(known: Known, seat: FactionId, commitments: readonly Commitment[]): boolean {
  return distinct(commitments.map(({ on }) => on)).every((subject) => {
    const bound = commitments.filter(({ on }) => on === subject);
    if (!isOpen(known, seat, subject)) return true;
    return subject === 'plan'
      ? hasPlan(known, seat, bound)
      : !shipmentsThatKeepPromises(known, seat, bound).next().done;
  });
}

/** karama.redo: a declared shipment that has become illegal or dearer will have to be declared again. */
function foreseeWithdrawal(known: Known, seat: FactionId): void {
  const { shipping } = known;
  if (shipping?.seat !== seat || !shipping.shipment) return;
  const fare = fareOf(known, seat, shipping.shipment);
  if (fare.ok && fare.price === shipping.shipment.price) return;
  shipping.shipment = null;
  unreserve(known, seat, 'bill');
}

/** Refuses an answer by which the seat itself would make one of its commitments impossible. */
export function breaksCommitment(
  known: Known,
  seat: FactionId,
  terms: Terms,
  foresee: (copy: Known) => void,
): Refused | null {
  const { commitments } = secretsOf(known, seat);
  if (commitments.length === 0) return null;
  const after = copyOf({ ...known, log: undefined });
  const secrets = secretsOf(after, seat);
  secrets.spice -= terms.cost ?? 0;
  secrets.hand = without(secrets.hand, terms.cards ?? []);
  if (terms.revives) {
    secrets.leaders = { ...secrets.leaders, [terms.revives]: { ...leaderAs(after, seat, terms.revives), dead: false } };
    after.fought = omit(after.fought, terms.revives);
  }
  foresee(after);
  foreseeWithdrawal(after, seat);
  if (canKeep(after, seat, commitments)) return null;
  const rule =
    commitments.find((each) => 'fixed' in each && !canKeep(after, seat, [each]))?.rule ?? 'card.truthtrance-release';
  return { ok: false, why: { ...words.say('endangered'), rule } };
}

/** Drops the commitments that have been met, and those that others or chance have made impossible. */
export function reviewCommitments(state: State): void {
  for (const seat of state.options.factions) {
    const secrets = state.secrets[seat];
    if (secrets.commitments.length === 0) continue;
    const kept: Commitment[] = [];
    for (const commitment of secrets.commitments.filter(({ on }) => isOpen(state, seat, on))) {
      if (canKeep(state, seat, [...kept, commitment])) kept.push(commitment);
      else words.log(state, 'lapsed', { seat });
    }
    secrets.commitments = kept;
  }
}
