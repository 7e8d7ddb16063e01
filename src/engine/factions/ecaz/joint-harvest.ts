// Spice that Ecaz and its ally both stand on is collected together, and then divided.
import * as v from 'valibot';
import * as field from '../../prompts/fields.js';
import * as schema from '../../prompts/schemas.js';
import { fightersIn } from '../../board/groups.js';
import { groupAt, locationsHeld } from '../../board/presence.js';
import type { LocationId } from '../../ids.js';
import { askChoice } from '../../interrupts/stack.js';
import { sum } from '../../lists.js';
import { announce, type Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion } from '../../prompts/question.js';
import { allyOf, withAlly } from '../../seating.js';
import { collect, harvestOf } from '../../spice/collection.js';
import type { State, Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';
import type { Facts } from '../../words/facts.js';
import { isWithEcaz } from './occupy.js';
import { ECAZ } from './store.js';

const RULE = 'ecaz.occupy.collection';

const words = defineWords(
  'joint-harvest',
  {
    collected: [RULE, '{factions} collected {amount} spice together in {place}.'],
    share: [RULE, '{seat} took {amount} of that spice.'],
    'too-much': [RULE, 'There is only {limit} spice to divide.'],
  },
  { gained: ['share'] },
);

const isJoint = (table: Table, place: LocationId): boolean =>
  allyOf(table, ECAZ) !== null && withAlly(table, ECAZ).every((seat) => fightersIn(groupAt(table, seat, place)) > 0);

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
  *fields() {
    yield* field.flag('accept');
  },
  quote: () => ACCEPTED,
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
  *fields(_, __, { amount = 0 }) {
    yield* field.number('share', 0, amount, Math.floor(amount / 2));
  },
  quote: (_, __, { share }, { amount = 0 }) =>
    share <= amount ? ACCEPTED : words.refuse('too-much', { limit: amount }),
  apply(state, _, { share }, { other, place, amount = 0 }) {
    // An even split is what a refusal would bring.
    if (share === Math.floor(amount / 2)) divide(state, { place, amount, count: share });
    else askChoice(state, answer, other!, { place, amount, count: share });
  },
});

export const jointHarvest: Power = {
  modifiers: {
    isJointHarvest: (isSo, known, { seat, place }) => isSo || (isWithEcaz(known, seat) && isJoint(known, place)),
  },
  reactions: {
    spiceCollected(state) {
      for (const place of locationsHeld(state, ECAZ).filter((each) => each in state.spice && isJoint(state, each))) {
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
