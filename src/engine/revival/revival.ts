import * as v from 'valibot';
import { countOf, type Forces, take, totalOf } from '../board/groups.js';
import { SHEETS } from '../factions/sheets.js';
import type { FactionId, LeaderId } from '../ids.js';
import { discOf, leadersOf } from '../leaders/discs.js';
import { modified } from '../powers/power.js';
import * as field from '../prompts/fields.js';
import { defineQuestion, type Quoted } from '../prompts/question.js';
import * as schema from '../prompts/schemas.js';
import { pay, refuseCost, spendable } from '../spice/ledger.js';
import type { Known, Leg, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import {
  eligibleLeaders,
  fewestDeaths,
  hasDeadLeader,
  refuseLiving,
  refuseRevival,
  revivable,
  REVIVAL_PRICE,
  reviveForces,
  reviveLeader,
} from './tanks.js';

const USUAL_LIMIT = 3;

const words = defineWords('revival', {
  forces: ['revival.cost', '{seat} revived {forces} for {amount} spice.'],
  free: ['revival.cost', '{seat} revived {forces} free.'],
  leader: ['revival.leader', '{seat} revived {leader} for {amount} spice.'],
  'not-open': ['revival.leader-first', 'No leader can be revived until all five have died at least once.'],
  'face-down': ['revival.leader-cycle', '{leader} cannot be revived until your other leaders have died as often.'],
});

export const freeRevivalsOf = (known: Known, seat: FactionId): number =>
  modified(known, 'freeRevivals', SHEETS[seat].freeRevivals, { seat });

/** homeworld.low.revival-limit: it is never below the number that is free. */
export const revivalLimitOf = (known: Known, seat: FactionId): number =>
  Math.max(USUAL_LIMIT, freeRevivalsOf(known, seat));

/** As many of these forces as can be revived free, the best first. */
const freeAmong = (known: Known, seat: FactionId, forces: Forces): Forces =>
  take(
    forces,
    freeRevivalsOf(known, seat),
    modified(known, 'revivesElitesFree', true, { seat }) ? ['elite', 'normal'] : ['normal'],
  );

const priceOfForces = (known: Known, seat: FactionId, forces: Forces): number =>
  (countOf(forces) - countOf(freeAmong(known, seat, forces))) * REVIVAL_PRICE;

export function quoteRevival(
  known: Known,
  seat: FactionId,
  { forces, leader }: { forces: Forces; leader: LeaderId | null },
): Quoted {
  const refusal =
    refuseRevival(known, seat, forces, revivalLimitOf(known, seat), 'revival.limit') ??
    (leader && refuseLiving(known, seat, leader));
  if (refusal) return refusal;
  if (leader && !eligibleLeaders(known, seat).includes(leader)) {
    return fewestDeaths(known, seat) === 0 ? words.refuse('not-open') : words.refuse('face-down', { leader });
  }
  const prices = [priceOfForces(known, seat, forces), leader ? discOf(leader).strength : 0] as const;
  const cost = prices[0] + prices[1];
  const legs = prices.filter(Boolean).map((amount): Leg => ({ from: seat, to: 'bank', amount, reason: 'revival' }));
  return refuseCost(known, seat, cost) ?? { ok: true, cost, legs };
}

/** On public facts, so that being asked does not tell which leader was taken unseen. */
export function mayRevive(table: Table, seat: FactionId): boolean {
  const { captive, dead } = table.players[seat].unnamedLeaders;
  const neverDied = leadersOf(seat).filter((id) => table.leaders[id]?.deaths === 0).length;
  const mayHaveLeader =
    captive + dead > 0
      ? hasDeadLeader(table, seat) && neverDied <= captive + dead
      : eligibleLeaders({ ...table, secrets: {} }, seat).length > 0;
  return mayHaveLeader || countOf(revivable(table, seat)) > 0;
}

export const revive = defineQuestion({
  kind: 'revive',
  rule: 'revival.limit',
  words: {
    title: 'Revive from the Tanks',
    help: 'Up to {limit} forces go to your reserves: {count} free, and the rest for {amount} spice each. A leader costs its strength.',
    forces: 'Forces',
    leader: 'Leader',
  },
  schema: v.strictObject({ forces: v.optional(schema.forces, {}), leader: schema.maybe(schema.leader) }),
  facts: (known, seat) => ({
    limit: revivalLimitOf(known, seat),
    count: freeRevivalsOf(known, seat),
    amount: REVIVAL_PRICE,
  }),
  *fields(known, seat) {
    const [tanks, spice] = [revivable(known, seat), spendable(known, seat)];
    const most = Math.min(
      revivalLimitOf(known, seat),
      countOf(tanks),
      freeRevivalsOf(known, seat) + Math.floor(spice / REVIVAL_PRICE),
    );
    const forces = most > 0 ? yield* field.forces('forces', tanks, 0, most) : {};
    const left = spice - priceOfForces(known, seat, forces);
    const leaders = eligibleLeaders(known, seat).filter((id) => discOf(id).strength <= left);
    if (leaders.length > 0) yield* field.choice('leader', 'leader', [null, ...leaders]);
  },
  fallback: (known, seat) => ({
    forces: freeAmong(known, seat, revivable(known, seat)),
  }),
  quote: quoteRevival,
  apply(state, seat, { forces, leader }) {
    if (countOf(forces) > 0) {
      const amount = priceOfForces(state, seat, forces);
      reviveForces(state, seat, totalOf(forces));
      words.log(state, amount > 0 ? 'forces' : 'free', { seat, forces: totalOf(forces), amount });
      pay(state, seat, 'bank', amount, 'revival');
    }
    if (leader) {
      const amount = discOf(leader).strength;
      reviveLeader(state, leader);
      words.log(state, 'leader', { seat, leader, amount });
      pay(state, seat, 'bank', amount, 'revival');
    }
  },
});
