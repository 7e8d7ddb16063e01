import * as v from 'valibot';
import { placesOf, sizeOf } from '../../../../engine/board/groups.js';
import { groupAt, locationsHeld } from '../../../../engine/board/presence.js';
import { defineCardPlay } from '../../../../engine/cards/card-play.js';
import { isMarked, mark, withMark } from '../../../../engine/marks.js';
import type { Power } from '../../../../engine/powers/power.js';
import { warnedIfSameRange } from '../../../../engine/prompts/futile.js';
import { ACCEPTED, field } from '../../../../engine/prompts/question.js';
import { shippingOf } from '../../../../engine/shipment/shipping.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { store } from '../store.js';

const CARD = 'ornithopter';
const RULE = 'card.ornithopter';
const RANGE = 3;
const USES = ['far', 'two'] as const;

/** Marks on the mover. */
const MOVED = 'moved';
const FLIES = { far: 'flies-far', two: 'flies-twice' };

const words = defineWords(CARD, {
  far: [RULE, 'By Ornithopter, one group of {seat} could move up to 3 territories.'],
  two: [RULE, 'By Ornithopter, {seat} could move two different groups.'],
  again: [RULE, 'No force can be in both of the Ornithopter’s groups.'],
});

const play = defineCardPlay({
  card: CARD,
  kind: CARD,
  rule: RULE,
  words: {
    title: 'Play Ornithopter',
    help: 'It takes the place of your ordinary move.',
    use: 'Move',
    'use.far': 'One group, up to 3 territories',
    'use.two': 'Two groups, at their usual range',
  },
  schema: v.strictObject({ use: v.picklist(USES) }),
  concerns: (table, seat) =>
    table.shipping?.seat === seat &&
    !table.shipping.move &&
    !isMarked(table, MOVED, seat) &&
    locationsHeld(table, seat).length > 0,
  fields: () => field.choice('use', 'option', USES),
  quote: (known, seat, { use }) =>
    use === 'far' ? warnedIfSameRange(known, withMark(known, FLIES.far, seat), seat) : ACCEPTED,
  resolve(state, seat, { use }) {
    mark(state, FLIES[use], seat, use === 'far' ? 'move' : 'shipping');
    if (use === 'two') shippingOf(state).movesLeft++;
    words.log(state, use, { seat });
  },
});

export const ornithopter: Power = {
  standing: [play],
  modifiers: {
    moveRange: (range, known, { seat }) => (isMarked(known, FLIES.far, seat) ? Math.max(range, RANGE) : range),
    orderRefusal(refusal, known, { seat, order: { forces }, by }) {
      const flown = by === 'move' && known.shipping?.seat === seat && store.table(known).flown;
      const isAgain =
        flown &&
        placesOf(flown).some(
          (place) =>
            forces[place] && sizeOf(forces[place]) > sizeOf(groupAt(known, seat, place)) - sizeOf(flown[place]),
        );
      return isAgain ? words.refuse('again') : refusal;
    },
  },
  reactions: {
    arrived(state, { seat, by, to, group }) {
      if (by !== 'move' || state.shipping?.seat !== seat) return;
      const isFirstOfTwo = isMarked(state, FLIES.two, seat) && !isMarked(state, MOVED, seat);
      store.table(state).flown = isFirstOfTwo ? { [to]: { ...group } } : null;
      mark(state, MOVED, seat, 'shipping');
    },
    shippingEnded(state) {
      store.table(state).flown = null;
    },
  },
};
