import { isAnyTime } from '../../../../engine/interrupts/stack.js';
import { isMarked, mark, withMark } from '../../../../engine/marks.js';
import type { Power } from '../../../../engine/powers/power.js';
import { warnedIfSameRange } from '../../../../engine/prompts/futile.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { CHOAM } from '../store.js';
import { defineWorthless } from './play.js';

const CARD = 'kulon';

const words = defineWords(CARD, {
  played: ['choam.worthless.kulon', 'With Kulon, the forces of {seat} could move 1 territory further this turn.'],
});

const play = defineWorthless({
  card: CARD,
  purpose: 'to move further',
  words: { title: 'Play Kulon?', help: 'Each of your moves this turn reaches 1 territory further.' },
  concerns: (table, seat) =>
    table.shipping?.seat === seat && table.shipping.movesLeft > 0 && !table.shipping.move && isAnyTime(table),
  quote: (known, seat) => warnedIfSameRange(known, withMark(known, CARD, seat), seat),
  target: () => ({}),
  effect(state) {
    mark(state, CARD, CHOAM, 'shipping');
    words.log(state, 'played', { seat: CHOAM });
  },
});

export const kulon: Power = {
  standing: [play],
  modifiers: { moveRange: (range, known, { seat }) => range + Number(isMarked(known, CARD, seat)) },
};
