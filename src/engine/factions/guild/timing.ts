import * as v from 'valibot';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { askChoice } from '../../interrupts/stack.js';
import { isMarked, mark } from '../../marks.js';
import type { Power } from '../../powers/power.js';
import { defineQuestion, field } from '../../prompts/question.js';
import { shiftOf, yetToPlay } from '../../seating.js';
import { addTexts } from '../../words/catalogue.js';

const OUT_OF_ORDER = 'out-of-order';

addTexts('guild-timing', { now: 'to go now, before {other}', wait: 'to let its place in the order pass' });

const chooseTime = defineAdvantage({
  id: 'karama.guild-timing',
  tone: 'expected',
  lasts: 'phase',
  words: {
    name: 'shipping out of order',
    declared: '{seat} chose {term}.',
    cancelling: 'Cancelled, the Guild takes its turn at its own place in storm order.',
  },
  use(state, { seat, about }) {
    mark(state, OUT_OF_ORDER, seat, 'phase');
    state.up = about.term === 'guild-timing/now' ? seat : about.other!;
  },
});

const goOrWait = defineQuestion({
  kind: 'guild-timing',
  rule: 'guild.timing',
  words: {
    title: 'Ship now, or after {other}?',
    help: 'You may take your shipment and move at any place in the order.',
    when: 'You',
    'when.now': 'Go now',
    'when.wait': 'Wait',
  },
  schema: v.strictObject({ when: v.picklist(['now', 'wait']) }),
  *fields(known, seat) {
    const isOwnPlace = known.up === seat && !isMarked(known, OUT_OF_ORDER, seat);
    yield* field.choice('when', 'option', isOwnPlace ? ['now', 'wait'] : ['wait', 'now']);
  },
  apply(state, seat, { when }, { other }) {
    const next = when === 'now' ? seat : other!;
    if (next === state.up || isMarked(state, OUT_OF_ORDER, seat)) state.up = next;
    else declare(state, chooseTime, seat, { other, term: `guild-timing/${when}` });
  },
});

export const timing: Power = {
  reactions: {
    shipperDue(state) {
      const other = yetToPlay(state).find((seat) => seat !== 'guild');
      if (!other || shiftOf(state, other) !== 0 || shiftOf(state, 'guild') !== 0) return;
      if (!state.done.includes('guild') && !isCancelled(state, chooseTime, 'guild'))
        askChoice(state, goOrWait, 'guild', { other });
    },
  },
};
