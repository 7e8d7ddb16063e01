// Promises and Prescience answers narrow a later choice. This file knows which choices keep them.
import { elementOf, type Lineup, type Plan, type PlanElement } from '../battle/battle.js';
import { affordableStakes, legalLineups, stakesOpenTo } from '../battle/plan.js';
import type { Stake } from '../battle/strength.js';
import { countOf, take } from '../board/groups.js';
import type { FactionId } from '../ids.js';
import { distinct } from '../lists.js';
import { announce } from '../powers/power.js';
import { destinationsIn, quoteShipment, shipmentSources, shippableFrom } from '../shipment/quote.js';
import { isShipmentOpen, mayYetShip } from '../shipment/shipping.js';
import { type Commitment, type Known, type Order, secretsOf, type State, type Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { LogEntry, Sentence } from '../words/facts.js';
import { conditionsIn, truthOf } from './claims.js';
import { isPlanOpen, isTrueOfPlan, isTrueOfShipments } from './judge.js';

const words = defineWords('commitment', {
  broken: ['card.truthtrance-promise', 'That would go against the answer that you gave.'],
  lapsed: ['card.truthtrance-release', '{seat} could no longer keep a promise, and was released from it.'],
  afresh: [
    'atreides.prescience-binds',
    '{seat} could no longer keep an answer to Prescience, and had to give a new one.',
  ],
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

/** Whether the shipments that the seat has made this turn keep it, together with one more. */
function shipmentKeeps(table: Table, seat: FactionId, order: Order | null, commitment: Commitment): boolean {
  const shipments = [
    ...table.players[seat].shipments,
    ...(order ? [{ to: order.to, count: countOf(order.forces) }] : []),
  ];
  return (
    'claim' in commitment &&
    truthOf(commitment.claim, (condition) => isTrueOfShipments(shipments, condition)) === commitment.holds
  );
}

const refuseFor = (broken: Commitment | undefined): Refused | null =>
  broken ? { ok: false, why: { ...words.say('broken'), rule: broken.rule } } : null;

export const refuseBrokenPlan = (known: Known, seat: FactionId, plan: Plan): Refused | null =>
  refuseFor(commitmentsOn(known, seat, 'plan').find((commitment) => !planKeeps(plan, commitment)));

export const refuseBrokenShipment = (known: Known, seat: FactionId, order: Order | null): Refused | null =>
  refuseFor(
    commitmentsOn(known, seat, 'shipment').find((commitment) => !shipmentKeeps(known, seat, order, commitment)),
  );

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
  if (!isPlanOpen(known, seat)) return commitments.every((each) => planKeeps(secretsOf(known, seat).plan!, each));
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
  const keeps = (order: Order | null): boolean =>
    commitments.every((commitment) => shipmentKeeps(known, seat, order, commitment));
  const declared = known.shipping?.seat === seat && known.shipping.shipment;
  if (declared) return yield* [declared].filter(keeps);
  if (keeps(null)) yield null;
  if (!isShipmentOpen(known, seat)) return;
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

/**
 * A Prescience answer is met when the plan is sealed (card.portable-snooper.late). A promise binds for as long as a card
 * could still add to the plan, or allow another shipment.
 */
function stillBinds(known: Known, seat: FactionId, commitment: Commitment): boolean {
  if (commitment.on === 'shipment') return mayYetShip(known, seat);
  return isPlanOpen(known, seat) || ('claim' in commitment && known.battle?.report === null);
}

/** Whether some legal choice keeps them all. */
export function canKeep(known: Known, seat: FactionId, commitments: readonly Commitment[]): boolean {
  const binding = commitments.filter((commitment) => stillBinds(known, seat, commitment));
  return distinct(binding.map(({ on }) => on)).every((subject) => {
    const bound = binding.filter(({ on }) => on === subject);
    return subject === 'plan'
      ? hasPlan(known, seat, bound)
      : !shipmentsThatKeepPromises(known, seat, bound).next().done;
  });
}

/** How much of `amount` the seat could part with, and still keep its commitments. */
export function spiceToSpare(known: Known, seat: FactionId, amount: number): number {
  const secrets = secretsOf(known, seat);
  const canSpare = (some: number): boolean =>
    canKeep({ ...known, secrets: { [seat]: { ...secrets, spice: secrets.spice - some } } }, seat, secrets.commitments);
  let spare = amount;
  while (secrets.commitments.length > 0 && spare > 0 && !canSpare(spare)) spare--;
  return spare;
}

/** The lines that tell of this seat's commitments that have become impossible. */
export const lapsesIn = (log: LogEntry[], seat: FactionId): LogEntry[] =>
  log.filter(({ code, facts }) => code.startsWith('commitment/') && facts.seat === seat);

/** Drops the commitments that have been met, and those that have become impossible. */
export function reviewCommitments(state: State): void {
  for (const seat of state.options.factions) {
    const secrets = state.secrets[seat];
    if (secrets.commitments.length === 0) continue;
    const kept: Commitment[] = [];
    for (const commitment of secrets.commitments.filter((each) => stillBinds(state, seat, each))) {
      if (canKeep(state, seat, [...kept, commitment])) kept.push(commitment);
      else {
        words.log(state, 'fixed' in commitment ? 'afresh' : 'lapsed', { seat });
        announce(state, 'commitmentLapsed', { seat, commitment });
      }
    }
    secrets.commitments = kept;
  }
}
