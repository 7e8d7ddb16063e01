import { countOf } from '../../board/groups.js';
import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import { isMarked, mark, withMark } from '../../marks.js';
import type { Power } from '../../powers/power.js';
import { warnedIfSameRevivals } from '../../revival/futile.js';
import { ACCEPTED, defineQuestion, yesOrNo } from '../../prompts/question.js';
import { revivable } from '../../revival/tanks.js';
import { freeRevivalsOf } from '../../revival/terms.js';
import { allyOf } from '../../seating.js';

const FREE = 3;
const GRANTED = 'fremen-revival';

const grantRevivals = defineAdvantage({
  id: 'karama.fremen-ally-revival',
  words: {
    name: 'free revivals for an ally',
    declared: '{seat} granted {other} 3 free revivals.',
    cancelling: 'Cancelled, the ally has only its own free revivals.',
  },
  use: (state, { about }) => mark(state, GRANTED, about.other!, 'phase'),
});

const grant = defineQuestion({
  kind: 'grant-revival',
  rule: 'fremen.ally-revival',
  words: { title: 'Let {other} revive 3 forces free?', help: 'It costs you nothing.', grant: 'Grant it' },
  ...yesOrNo('grant', true),
  quote: (known, _, answer, { other }) =>
    answer.grant ? warnedIfSameRevivals(known, withMark(known, GRANTED, other!), [other!]) : ACCEPTED,
  apply(state, seat, answer, about) {
    if (answer.grant) declare(state, grantRevivals, seat, about);
  },
});

export const allyRevival: Power = {
  modifiers: { freeRevivals: (free, known, { seat }) => (isMarked(known, GRANTED, seat) ? FREE : free) },
  reactions: {
    revivalDue(state, { seat }) {
      if (allyOf(state, seat) !== 'fremen' || countOf(revivable(state, seat)) <= freeRevivalsOf(state, seat)) return;
      askChoice(state, grant, 'fremen', { other: seat });
    },
  },
};
