// Spice that Ecaz and its ally both stand on is collected together, and then divided.
import * as v from 'valibot';
import { locationsHeld } from '../../../engine/board/presence.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { sum } from '../../../engine/lists.js';
import { announce, type Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { withAlly } from '../../../engine/seating.js';
import { collect, harvestOf, isJointHarvest } from '../../../engine/spice/collection.js';
import type { State } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import type { Facts } from '../../../engine/words/facts.js';
import { ECAZ } from './store.js';

const RULE = 'ecaz.occupy.collection';

const words = defineWords('joint-harvest', {
  collected: [RULE, '{factions} collected {amount} spice together in {place}.'],
  share: [RULE, '{seat} took {amount} of that spice.', 'gained'],
  'too-much': [RULE, 'There is only {limit} spice to divide.'],
});

/** Ecaz takes `count` of the `amount`, and its ally the rest. */
function divide(state: State, { place, amount = 0, count = 0 }: Facts): void {
  for (const seat of withAlly(state, ECAZ)) {
    const share = seat === ECAZ ? count : amount - count;
    words.log(state, 'share', { seat, amount: share });
    collect(state, seat, `board:${place!}`, share, 'collection');
  }
}

const answer = defineQuestion({
  kind: 'answer-split',
  rule: RULE,
  words: {
    title: 'Let Ecaz take {count} of the {amount} spice?',
    help: 'You take the rest. If you refuse, each takes half, and you any odd spice.',
    accept: 'Agree',
    'accept.none': 'Take half',
  },
  schema: v.strictObject({ accept: v.optional(v.boolean(), false) }),
  fields: () => field.flag('accept'),
  apply: (state, _, { accept }, about) =>
    divide(state, accept ? about : { ...about, count: Math.floor(about.amount! / 2) }),
});

const propose = defineQuestion({
  kind: 'propose-split',
  rule: RULE,
  words: {
    title: 'Divide {amount} spice with {other}',
    help: 'You collected it together in {place}. If they refuse, each takes half, and they any odd spice.',
    share: 'You take',
  },
  schema: v.strictObject({ share: schema.whole }),
  fields: (_, __, { amount = 0 }) => field.number('share', 0, amount, Math.floor(amount / 2)),
  quote: (_, __, { share }, { amount = 0 }) =>
    share <= amount ? ACCEPTED : words.refuse('too-much', { limit: amount }),
  apply(state, _, { share }, { other, place, amount = 0 }) {
    // An even split is what a refusal would bring.
    if (share === Math.floor(amount / 2)) divide(state, { place, amount, count: share });
    else askChoice(state, answer, other!, { place, amount, count: share });
  },
});

export const jointHarvest: Power = {
  reactions: {
    spiceCollected(state) {
      for (const place of locationsHeld(state, ECAZ).filter(
        (each) => each in state.spice && isJointHarvest(state, ECAZ, each),
      )) {
        const factions = withAlly(state, ECAZ);
        const crop = {
          factions,
          place,
          amount: Math.min(state.spice[place]!, sum(factions.map((seat) => harvestOf(state, seat, place)))),
        };
        announce(state, 'harvesting', crop);
        if (crop.amount === 0) continue;
        words.log(state, 'collected', crop);
        askChoice(state, propose, ECAZ, { other: factions[1], place, amount: crop.amount });
      }
    },
  },
};
