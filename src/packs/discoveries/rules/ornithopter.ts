import { isMarked, mark, withMark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { warnedIfSameRange } from '../../../engine/prompts/futile.js';
import { defineQuestion } from '../../../engine/prompts/question.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { store } from './store.js';

const RULE = 'discovery.ornithopter-token';
const RANGE = 3;

const words = defineWords('ornithopter-token', {
  spent: [RULE, '{seat} spent the Ornithopter token, for a move of up to 3 territories.'],
});

const fly = defineQuestion({
  kind: 'ornithopter-token',
  rule: RULE,
  words: { title: 'Spend the Ornithopter token?', help: 'Your next move this turn reaches up to 3 territories.' },
  concerns(table, seat) {
    const { ornithopter } = store.table(table);
    return (
      ornithopter?.seat === seat &&
      ornithopter.since < table.turn &&
      table.shipping?.seat === seat &&
      table.stack.length === 0
    );
  },
  quote: (known, seat) => warnedIfSameRange(known, withMark(known, RULE, seat), seat),
  apply(state, seat) {
    store.table(state).ornithopter = null;
    mark(state, RULE, seat, 'move');
    words.log(state, 'spent', { seat });
  },
});

export const ornithopterToken: Power = {
  standing: [fly],
  modifiers: { moveRange: (range, known, { seat }) => (isMarked(known, RULE, seat) ? Math.max(range, RANGE) : range) },
};
