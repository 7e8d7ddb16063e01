import { battleOf, sidesOf } from '../../../engine/battle/battle.js';
import type { FactionId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { isMarked, mark, withMark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { warnedIfSameResult } from '../../../engine/prompts/futile.js';
import { ACCEPTED, defineQuestion, yesOrNo } from '../../../engine/prompts/question.js';
import type { Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const TOOTH = 'poison-tooth';

const words = defineWords(TOOTH, {
  used: ['card.poison-tooth.effect', '{seat} set off the Poison Tooth.'],
  withheld: ['card.poison-tooth.choice', '{seat} held the Poison Tooth back.'],
});

const isSetOff = (table: Table, seat: FactionId): boolean => isMarked(table, TOOTH, seat);

const decideTooth = defineQuestion({
  kind: TOOTH,
  rule: 'card.poison-tooth.choice',
  words: {
    title: 'Set off the Poison Tooth?',
    help: 'It kills both leaders, unless Chemistry defends them, and is then discarded. Held back, it does nothing.',
    use: 'Set it off',
  },
  ...yesOrNo('use'),
  quote: (known, seat, { use }) => (use ? warnedIfSameResult(known, withToothSetOff(known, seat)) : ACCEPTED),
  apply(state, seat, { use }) {
    if (use) mark(state, TOOTH, seat, 'battle');
    words.log(state, use ? 'used' : 'withheld', { seat });
  },
});

/** The table as it would be with the Tooth set off. */
export const withToothSetOff = <Some extends Table>(table: Some, seat: FactionId): Some => withMark(table, TOOTH, seat);

export const poisonTooth: Power = {
  modifiers: {
    arms: (arms, known, { seat }) =>
      arms.weapon === TOOTH && !isSetOff(known, seat) ? { ...arms, weapon: null } : arms,
    spentCards: (cards, known, { seat, plan }) =>
      plan.weapon === TOOTH && isSetOff(known, seat) ? [...cards, TOOTH] : cards,
  },
  reactions: {
    weaponsDue(state) {
      const battle = battleOf(state);
      for (const seat of sidesOf(battle))
        if (battle.plans![seat]!.weapon === TOOTH) askChoice(state, decideTooth, seat);
    },
  },
};
