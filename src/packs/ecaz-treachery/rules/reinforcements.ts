import * as v from 'valibot';
import { battleOf } from '../../../engine/battle/battle.js';
import { armyInBattle, groupsDialed } from '../../../engine/battle/strength.js';
import {
  contains,
  countOf,
  type Forces,
  type Group,
  isAmong,
  isSameGroup,
  minus,
  placesOf,
  plus,
  sizeOf,
  takeGroup,
  totalOf,
} from '../../../engine/board/groups.js';
import { forcesIn, groupIn, kill } from '../../../engine/board/presence.js';
import { fromReserves } from '../../../engine/board/sending.js';
import { isHome } from '../../../engine/board/worlds.js';
import type { FactionId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { range } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { Known, State, Table } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import { fills, playerOf } from './slots.js';

const CARD = 'reinforcements';
const [PRICE, BONUS] = [3, 2];

const words = defineWords(CARD, {
  paid: ['card.reinforcements.price', 'For Reinforcements, {seat} sent {forces} from reserves to the Tanks.'],
  short: ['card.reinforcements.price', 'Reinforcements needs 3 forces in your reserves.'],
  unfit: ['card.reinforcements.price', 'Choose exactly 3 forces of your reserves that you have not dialed.'],
});

addTexts('line', { 'card.reinforcements.bonus': 'Reinforcements' });

const isAtHome = (table: Table, seat: FactionId): boolean => isHome(table.options, seat, battleOf(table).territory);

const recruitsOf = (table: Table, seat: FactionId): Forces =>
  isAtHome(table, seat) ? forcesIn(table, seat, battleOf(table).territory) : fromReserves(table, seat);

/** The reserves, less those that a hidden token in the battle will take. */
function spareReserves(known: Known, seat: FactionId): number {
  const here = groupIn(known, seat, battleOf(known).territory);
  const taken = here.token ? sizeOf(armyInBattle(known, seat)) - sizeOf({ ...here, token: 0 }) : 0;
  return countOf(recruitsOf(known, seat)) - taken;
}

/** On its own world, a side must be left with what it dialed. */
const leavesDial = (known: Known, seat: FactionId, paid: Group): boolean =>
  !isAtHome(known, seat) ||
  groupsDialed(known, seat).some((dialed) => contains(minus(totalOf(recruitsOf(known, seat)), paid), dialed));

/** Each way to pay, the fewest elites first. */
const payments = (known: Known, seat: FactionId): Group[] =>
  range(0, PRICE)
    .map((elite) => plus({ normal: PRICE - elite, elite }))
    .filter((paid) => contains(totalOf(recruitsOf(known, seat)), paid) && leavesDial(known, seat, paid));

function payPrice(state: State, seat: FactionId, forces: Forces): void {
  words.log(state, 'paid', { seat, forces: kill(state, seat, forces) });
}

const choose = defineQuestion({
  kind: CARD,
  rule: 'card.reinforcements.price',
  words: { title: 'Pay for Reinforcements', help: 'Send 3 forces from your reserves to the Tanks.', forces: 'Forces' },
  schema: v.strictObject({ forces: schema.forces }),
  fields: (known, seat) => field.forces('forces', recruitsOf(known, seat), PRICE, PRICE),
  fallback: (known, seat) => ({ forces: takeGroup(recruitsOf(known, seat), payments(known, seat)[0]!) }),
  quote: (known, seat, { forces }) =>
    isAmong(forces, recruitsOf(known, seat)) && payments(known, seat).some((paid) => isSameGroup(paid, totalOf(forces)))
      ? ACCEPTED
      : words.refuse('unfit'),
  apply: (state, seat, { forces }) => payPrice(state, seat, forces),
});

export const reinforcements: Power = {
  modifiers: {
    planRefusal: (refusal, known, { seat, plan }) =>
      refusal ?? (fills(plan, CARD) && spareReserves(known, seat) < PRICE ? words.refuse('short') : null),
    mostDialed: (most, known, { seat, lineup }) =>
      fills(lineup, CARD) && isAtHome(known, seat) ? spareReserves(known, seat) - PRICE : most,
    groundBonuses: (lines, _, { plan }) =>
      plan && fills(plan, CARD) ? [...lines, { rule: 'card.reinforcements.bonus', amount: BONUS }] : lines,
  },
  reactions: {
    callsMade(state) {
      const seat = playerOf(state, CARD);
      if (!seat) return;
      const recruits = recruitsOf(state, seat);
      if (payments(state, seat).length > 1 || placesOf(recruits).length > 1) askChoice(state, choose, seat);
      else payPrice(state, seat, takeGroup(recruits, payments(state, seat)[0]!));
    },
  },
};
