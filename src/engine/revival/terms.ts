// What a faction may revive on its turn, and at what price: the one quote for the engine, the forms and the bots.
import { countOf, type Forces, type Group, minus, plus, sizeOf, totalOf } from '../board/groups.js';
import type { FactionId, LeaderId } from '../ids.js';
import { hasAdvantage } from '../interrupts/advantage.js';
import { discOf } from '../leaders/discs.js';
import { SHEETS } from '../packs/box.js';
import { modified } from '../powers/power.js';
import type { Account, Known, Leg, Revival } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Sentence } from '../words/facts.js';
import { eligibleLeaders, fewestDeaths, refuseLiving, refuseRevival } from './tanks.js';

/** The advantage of counting elites among one's free revivals. */
export const FREE_ELITES = 'revival.elite';

const USUAL_LIMIT = 3;
export const REVIVAL_PRICE = 2;

const words = defineWords('revival', {
  'not-open': ['revival.leader-first', 'No leader can be revived until all five have died at least once.'],
  'face-down': ['revival.leader-cycle', '{leader} cannot be revived until your other leaders have died as often.'],
  'free-elites': ['revival.cost', 'From {count} to {limit} of the free forces can be elites.'],
});

export const freeRevivalsOf = (known: Known, seat: FactionId): number =>
  modified(known, 'freeRevivals', SHEETS[seat].freeRevivals, { seat });

/** homeworld.low.revival-limit: it is never below the number that is free. */
export const revivalLimitOf = (known: Known, seat: FactionId): number =>
  Math.max(modified(known, 'revivalLimit', USUAL_LIMIT, { seat }), freeRevivalsOf(known, seat));

/** The fewest and the most elites that can be among the free forces of a revival. */
export function freeElitesAmong(known: Known, seat: FactionId, { normal = 0, elite = 0 }: Group): [number, number] {
  const free = freeRevivalsOf(known, seat);
  const most = hasAdvantage(known, FREE_ELITES, seat) ? Math.min(elite, free) : 0;
  return [Math.max(0, Math.min(most, free - normal)), most];
}

/** As many of these forces as can be revived free. Without `freeElites`, the best go first. */
export function freeAmong(known: Known, seat: FactionId, group: Group, freeElites?: number): Group {
  const elite = freeElites ?? freeElitesAmong(known, seat, group)[1];
  return plus({ elite, normal: Math.min(group.normal ?? 0, freeRevivalsOf(known, seat) - elite) });
}

/** What these forces of `seat` cost with none free and no discount. */
export const fullPriceOf = (known: Known, seat: FactionId, group: Group, payer = seat): number =>
  modified(known, 'revivalPrice', sizeOf(group) * REVIVAL_PRICE, { seat, group, payer });

const discountOf = (known: Known, seat: FactionId): Sentence | null =>
  modified(known, 'revivalDiscount', null, { seat });

export const discounted = (known: Known, seat: FactionId, price: number): number =>
  discountOf(known, seat) ? Math.ceil(price / 2) : price;

export function priceOfForces(known: Known, seat: FactionId, forces: Forces, freeElites?: number): number {
  const group = totalOf(forces);
  return discounted(known, seat, fullPriceOf(known, seat, minus(group, freeAmong(known, seat, group, freeElites))));
}

export const priceOfLeader = (known: Known, seat: FactionId, leader: LeaderId | null): number =>
  leader ? discounted(known, seat, discOf(leader).price ?? discOf(leader).strength) : 0;

export const barTo = (known: Known, seat: FactionId, what: 'forces' | 'leader'): Refused | null =>
  modified(known, 'revivalRefusal', null, { seat, what });

export const leadersToRevive = (known: Known, seat: FactionId): LeaderId[] =>
  barTo(known, seat, 'leader') ? [] : eligibleLeaders(known, seat);

/** The forces and the leader are two payments. */
export function revivalLegs(known: Known, payer: FactionId, forForces: number, forLeader = 0): Leg[] {
  const to: Account = modified(known, 'payee', 'bank', { reason: 'revival', buyer: payer, payer });
  return [
    { from: payer, to, amount: forForces, reason: 'revival' },
    { from: payer, to, amount: forLeader, reason: 'leader-revival' },
  ].filter(({ amount }) => amount > 0);
}

function refuseLeader(known: Known, seat: FactionId, leader: LeaderId): Refused | null {
  if (eligibleLeaders(known, seat).includes(leader)) return barTo(known, seat, 'leader');
  const refusal = refuseLiving(known, seat, leader) ?? barTo(known, seat, 'leader');
  if (refusal) return refusal;
  return fewestDeaths(known, seat) === 0 ? words.refuse('not-open') : words.refuse('face-down', { leader });
}

function refuseForces(known: Known, seat: FactionId, { forces, freeElites }: Revival): Refused | null {
  const [count, limit] = freeElitesAmong(known, seat, totalOf(forces));
  return (
    (countOf(forces) > 0 ? barTo(known, seat, 'forces') : null) ??
    refuseRevival(known, seat, forces, revivalLimitOf(known, seat), 'revival.limit') ??
    (freeElites !== undefined && (freeElites < count || freeElites > limit)
      ? words.refuse('free-elites', { count, limit })
      : null)
  );
}

/** Whether a revival is allowed, and its price, whether or not the seat can pay it. */
export function termsOfRevival(
  known: Known,
  seat: FactionId,
  revival: Revival,
): { ok: true; cost: number; legs: Leg[]; notes: Sentence[] } | Refused {
  const { forces, leader, freeElites } = revival;
  const refusal = refuseForces(known, seat, revival) ?? (leader && refuseLeader(known, seat, leader));
  if (refusal) return refusal;
  const [forForces, forLeader] = [priceOfForces(known, seat, forces, freeElites), priceOfLeader(known, seat, leader)];
  const [cost, discount] = [forForces + forLeader, discountOf(known, seat)];
  return {
    ok: true,
    cost,
    legs: revivalLegs(known, seat, forForces, forLeader),
    notes: discount && cost > 0 ? [discount] : [],
  };
}
