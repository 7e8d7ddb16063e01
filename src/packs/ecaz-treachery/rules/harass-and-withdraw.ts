import * as v from 'valibot';
import { battleOf, isDialed } from '../../../engine/battle/battle.js';
import { armyInBattle, groupsDialed, groupsFitting } from '../../../engine/battle/strength.js';
import { type Forces, isAmong, isSameGroup, minus, sizeOf, takeGroup, totalOf } from '../../../engine/board/groups.js';
import { forcesIn, withdraw } from '../../../engine/board/presence.js';
import { isHome } from '../../../engine/board/worlds.js';
import type { FactionId } from '../../../engine/ids.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { State, Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { fills, playerOf } from './slots.js';

const CARD = 'harass-and-withdraw';

const words = defineWords(CARD, {
  withdrew: ['card.harass-and-withdraw.retreat', '{seat} withdrew {forces} from {territory} to reserves.'],
  'at-home': ['card.harass-and-withdraw.retreat', 'Harass and Withdraw cannot be played on your own world.'],
  unfit: ['card.harass-and-withdraw.which', 'The forces that stay must be those that you dialed.'],
  nobody: ['play.futile', 'You have dialed all your forces, so Harass and Withdraw takes none away.'],
});

const armyOf = (table: Table, seat: FactionId): Forces => forcesIn(table, seat, battleOf(table).territory);

function retreat(state: State, seat: FactionId, staying: Forces): void {
  const leaving = Object.entries(armyOf(state, seat)).map(([place, group]) => [place, minus(group, staying[place])]);
  const forces = withdraw(state, seat, Object.fromEntries(leaving));
  mark(state, CARD, seat, 'battle');
  words.log(state, 'withdrew', { seat, forces, territory: battleOf(state).territory });
}

const choose = defineQuestion({
  kind: CARD,
  rule: 'card.harass-and-withdraw.which',
  words: {
    title: 'Which forces stay and fight?',
    help: 'Choose those that make up your dial. The rest go back to your reserves.',
    forces: 'Stay',
  },
  schema: v.strictObject({ forces: schema.forces }),
  *fields(known, seat) {
    const sizes = groupsDialed(known, seat).map(sizeOf);
    yield* field.forces('forces', armyOf(known, seat), Math.min(...sizes), Math.max(...sizes));
  },
  fallback: (known, seat) => ({ forces: takeGroup(armyOf(known, seat), groupsDialed(known, seat)[0]!) }),
  quote: (known, seat, { forces }) =>
    isAmong(forces, armyOf(known, seat)) &&
    groupsDialed(known, seat).some((group) => isSameGroup(group, totalOf(forces)))
      ? ACCEPTED
      : words.refuse('unfit'),
  apply: (state, seat, { forces }) => retreat(state, seat, forces),
});

// An effect, so that it waits for the price of Reinforcements.
const harass = defineEffect('card.harass-and-withdraw.retreat', (state, seat) => {
  const [dialed, ...others] = groupsDialed(state, seat);
  if (others.length > 0) askChoice(state, choose, seat);
  else retreat(state, seat, takeGroup(armyOf(state, seat), dialed!));
});

export const harassAndWithdraw: Power = {
  modifiers: {
    planRefusal: (refusal, known, { seat, plan }) =>
      refusal ??
      (fills(plan, CARD) && isHome(known.options, seat, battleOf(known).territory) ? words.refuse('at-home') : null),
    planWarnings(warnings, known, { seat, plan }) {
      if (!fills(plan, CARD) || !isDialed(battleOf(known), seat)) return warnings;
      const isWhole = groupsFitting(known, seat, plan).every((group) => isSameGroup(group, armyInBattle(known, seat)));
      return isWhole ? [...warnings, words.say('nobody')] : warnings;
    },
    groupsDialed: (groups, known, { seat }) => (isMarked(known, CARD, seat) ? [totalOf(armyOf(known, seat))] : groups),
  },
  reactions: {
    callsMade(state) {
      const seat = playerOf(state, CARD);
      if (seat && battleOf(state).calls.length === 0) harass(state, seat);
    },
  },
};
