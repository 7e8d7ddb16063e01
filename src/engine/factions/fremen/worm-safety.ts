import { spareFromWorm } from '../../blow/worm.js';
import { isPresent } from '../../board/presence.js';
import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { defineQuestion, yesOrNo } from '../../prompts/question.js';
import { allyOf } from '../../seating.js';

const survive = defineAdvantage({
  id: 'karama.fremen-worm',
  words: {
    name: 'safety from the worm',
    declared: '{seat} claimed safety from the worm in {territory}.',
    cancelling: 'Cancelled, they are devoured, and none can ride.',
  },
  use: (state, { seat }) => spareFromWorm(state, seat),
});

const protectAlly = defineAdvantage({
  id: 'karama.fremen-ally-worm',
  words: {
    name: 'an ally’s protection from the worm',
    declared: '{seat} chose to protect {other} from the worm in {territory}.',
    cancelling: 'Cancelled, the ally’s forces there are devoured.',
  },
  use: (state, { about }) => spareFromWorm(state, about.other!),
});

const protect = defineQuestion({
  kind: 'protect-ally',
  rule: 'fremen.ally-worm',
  words: {
    title: 'Protect {other} from the worm?',
    help: 'If you do not, their forces in {territory} are devoured.',
    protect: 'Protect them',
  },
  ...yesOrNo('protect', true),
  apply(state, seat, answer, about) {
    if (answer.protect) declare(state, protectAlly, seat, about);
  },
});

export const wormSafety: Power = {
  reactions: {
    wormAppeared(state, { territory }) {
      const other = allyOf(state, 'fremen');
      if (isPresent(state, 'fremen', territory)) declare(state, survive, 'fremen', { territory });
      if (other && isPresent(state, other, territory)) askChoice(state, protect, 'fremen', { other, territory });
    },
  },
};
