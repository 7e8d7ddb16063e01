// A revival is declared, waits out its windows, is checked again and settles.
import * as v from 'valibot';
import { countOf, type Forces, minus, sizeOf, take, totalOf } from '../board/groups.js';
import { type FactionId, TANKS } from '../ids.js';
import { leadersOf } from '../leaders/discs.js';
import { range } from '../lists.js';
import { announce, modified } from '../powers/power.js';
import { defineQuestion, field, type Quoted, schema } from '../prompts/question.js';
import { hold, refuseCost, reserve, spendable, unreserve } from '../spice/ledger.js';
import { settlePayment } from '../spice/payment.js';
import { type Known, publicly, type Revival, secretsOf, type State, type Table } from '../state.js';
import { playerUp } from '../turn.js';
import { defineWords } from '../words/catalogue.js';
import { hasDeadLeader, revivable, reviveForces, reviveLeader } from './tanks.js';
import {
  barTo,
  discounted,
  freeAmong,
  freeElitesAmong,
  freeRevivalsOf,
  fullPriceOf,
  leadersToRevive,
  priceOfForces,
  priceOfLeader,
  revivalLegs,
  revivalLimitOf,
  termsOfRevival,
} from './terms.js';

const words = defineWords('revival', {
  forces: ['revival.cost', '{seat} revived {forces} for {amount} spice.', 'spent'],
  free: ['revival.cost', '{seat} revived {forces} free.'],
  leader: ['revival.leader', '{seat} revived {leader} for {amount} spice.', 'spent'],
  withdrawn: ['karama.redo', 'The revival of {seat} was withdrawn, with nothing paid.'],
});

export function quoteRevival(known: Known, seat: FactionId, revival: Revival): Quoted {
  const terms = termsOfRevival(known, seat, revival);
  if (!terms.ok) return terms;
  const free = freeAmong(known, seat, totalOf(revival.forces), revival.freeElites);
  return refuseCost(known, seat, terms.cost) ?? { ...terms, gain: modified(known, 'revivalReward', 0, { seat, free }) };
}

/** On public facts, so that being asked does not tell which leader was taken unseen. */
export function mayReviveLeader(table: Table, seat: FactionId): boolean {
  const known = publicly(table);
  const { captive, dead } = table.players[seat].unnamedLeaders;
  const neverDied = leadersOf(seat).filter((id) => table.leaders[id]?.deaths === 0).length;
  return (
    leadersToRevive(known, seat).length > 0 ||
    (captive + dead > 0 && hasDeadLeader(table, seat) && neverDied <= captive + dead && !barTo(known, seat, 'leader'))
  );
}

export const mayRevive = (table: Table, seat: FactionId): boolean =>
  mayReviveLeader(table, seat) || (countOf(revivable(table, seat)) > 0 && !barTo(publicly(table), seat, 'forces'));

/** The most forces that the seat can pay for, the cheapest first. */
function mostToRevive(known: Known, seat: FactionId, spice = spendable(known, seat)): number {
  const tanks = revivable(known, seat);
  const counts = range(0, Math.min(revivalLimitOf(known, seat), countOf(tanks)));
  const isAffordable = (count: number): boolean =>
    priceOfForces(known, seat, take(tanks, count)) <= spice || count <= freeRevivalsOf(known, seat);
  return counts.findLast(isAffordable) ?? 0;
}

/** It is a choice only where the two kinds of piece cost different prices. */
function* freeElitesField(known: Known, seat: FactionId, forces: Forces): field.Fields<number | undefined> {
  const [least, most] = freeElitesAmong(known, seat, totalOf(forces));
  const differ = fullPriceOf(known, seat, { elite: 1 }) !== fullPriceOf(known, seat, { normal: 1 });
  return differ && least < most ? yield* field.number('freeElites', least, most, most) : undefined;
}

export const revive = defineQuestion({
  kind: 'revive',
  rule: 'revival.limit',
  words: {
    title: 'Revive from the Tanks',
    help: 'Forces go to your reserves, up to {limit} in all: {count} free, and the rest for {amount} spice each. A leader’s full price is its strength.',
    forces: 'Forces',
    freeElites: 'Elites among the free ones',
    leader: 'Leader',
  },
  schema: v.strictObject({
    forces: v.optional(schema.forces, {}),
    freeElites: v.optional(schema.whole),
    leader: schema.maybe(schema.leader),
  }),
  facts: (known, seat) => ({
    limit: revivalLimitOf(known, seat),
    count: freeRevivalsOf(known, seat),
    amount: discounted(known, seat, fullPriceOf(known, seat, { normal: 1 })),
  }),
  notes: (known, seat) => modified(known, 'revivalNotes', [], { seat }),
  *fields(known, seat) {
    const most = mostToRevive(known, seat);
    const forces = most > 0 ? yield* field.forces('forces', revivable(known, seat), 0, most) : {};
    const left =
      spendable(known, seat) - priceOfForces(known, seat, forces, yield* freeElitesField(known, seat, forces));
    const leaders = leadersToRevive(known, seat).filter((id) => priceOfLeader(known, seat, id) <= left);
    if (leaders.length > 0) yield* field.choice('leader', 'leader', [null, ...leaders]);
  },
  fallback(known, seat) {
    const free = freeAmong(known, seat, totalOf(revivable(known, seat)));
    return { forces: sizeOf(free) > 0 ? { [TANKS]: free } : {} };
  },
  quote: quoteRevival,
  apply(state, seat, revival) {
    if (countOf(revival.forces) === 0 && !revival.leader) return;
    const { cost } = termsOfRevival(state, seat, revival) as { cost: number };
    state.secrets[seat].revival = { ...revival, price: cost };
    reserve(state, seat, 'revival', cost);
  },
});

export const isRevivalDeclared = (known: Known): boolean => secretsOf(known, playerUp(known)).revival !== null;

/** karama.redo: nobody is held to a revival that has become illegal or dearer. */
export function isRevivalStillGood(known: Known): boolean {
  const seat = playerUp(known);
  const declared = secretsOf(known, seat).revival!;
  const terms = termsOfRevival(known, seat, declared);
  return terms.ok && terms.cost <= declared.price;
}

/** The leader is not named, since it may lie in the Tanks unseen. */
export function announceRevival(state: State): void {
  const seat = playerUp(state);
  const { forces, leader } = state.secrets[seat].revival!;
  announce(state, 'revivalDeclared', { seat, group: totalOf(forces), hasLeader: leader !== null });
}

function takeDeclared(state: State): Revival {
  const seat = playerUp(state);
  const declared = state.secrets[seat].revival!;
  state.secrets[seat].revival = null;
  unreserve(state, seat, 'revival');
  return declared;
}

export function withdrawRevival(state: State): void {
  takeDeclared(state);
  words.log(state, 'withdrawn', { seat: playerUp(state) });
}

export function settleRevival(state: State): void {
  const seat = playerUp(state);
  const { forces, leader, freeElites } = takeDeclared(state);
  const group = totalOf(forces);
  const free = freeAmong(state, seat, group, freeElites);
  const [forForces, forLeader] = [priceOfForces(state, seat, forces, freeElites), priceOfLeader(state, seat, leader)];
  hold(state, revivalLegs(state, seat, forForces, forLeader));
  if (sizeOf(group) > 0) {
    reviveForces(state, seat, group);
    words.log(state, forForces > 0 ? 'forces' : 'free', { seat, forces: group, amount: forForces });
    announce(state, 'ownForcesRevived', { seat, free, paid: minus(group, free) });
  }
  if (leader) {
    reviveLeader(state, leader, seat);
    words.log(state, 'leader', { seat, leader, amount: forLeader });
  }
  settlePayment(state, seat, 'revival');
}
