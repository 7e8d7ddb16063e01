import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';
import { defineCardPlay } from '../../../cards/card-play.js';
import { receive } from '../../../cards/hand.js';
import { shuffled } from '../../../chance.js';
import { askChoice } from '../../../interrupts/stack.js';
import { without } from '../../../lists.js';
import type { Power } from '../../../powers/power.js';
import { ACCEPTED, defineQuestion } from '../../../prompts/question.js';
import { pay, spendable } from '../../../spice/ledger.js';
import { defineWords } from '../../../words/catalogue.js';
import { mayBeHeld, store } from '../store.js';

const CARD = 'nullentropy-box';
const RULE = 'card.nullentropy-box';
const PRICE = 2;

const words = defineWords(
  CARD,
  {
    paid: [RULE, '{seat} paid {amount} spice to take a card from the discard pile, unseen.'],
    'not-there': [RULE, '{card} is not in the discard pile.'],
  },
  { spent: ['paid'] },
);

const search = defineQuestion({
  kind: 'search-discards',
  rule: RULE,
  words: { title: 'Take a card from the discard pile', help: 'Only you see which.', card: 'Take' },
  schema: v.strictObject({ card: schema.card }),
  *fields(known, seat) {
    yield* field.choice('card', 'card', store.secret(known, seat).shown);
  },
  quote: (known, seat, { card }) =>
    store.secret(known, seat).shown.includes(card) ? ACCEPTED : words.refuse('not-there', { card }),
  apply(state, seat, { card }) {
    const { hidden } = state;
    hidden.treacheryDiscards = [...shuffled(hidden, without(hidden.treacheryDiscards, [card, CARD])), CARD];
    store.secret(state, seat).shown = [];
    receive(state, seat, card);
  },
});

const play = defineCardPlay({
  card: CARD,
  kind: CARD,
  rule: RULE,
  words: { title: 'Play Nullentropy Box', help: 'Pay 2 spice, search the discard pile and take any one card.' },
  schema: schema.nothing,
  concerns: (table) => mayBeHeld(table, CARD) && store.table(table).hasDiscards,
  isOpen: (known, seat) => spendable(known, seat) >= PRICE,
  *fields() {},
  quote: (_, seat) => ({ ok: true, cost: PRICE, legs: [{ from: seat, to: 'bank', amount: PRICE, reason: CARD }] }),
  resolve(state, seat) {
    words.log(state, 'paid', { seat, amount: PRICE });
    pay(state, seat, 'bank', PRICE, CARD);
    store.secret(state, seat).shown = without(state.hidden.treacheryDiscards, [CARD]).sort();
    askChoice(state, search, seat);
  },
});

export const nullentropyBox: Power = {
  standing: [play],
  reactions: {
    stepEnded(state) {
      store.table(state).hasDiscards = state.hidden.treacheryDiscards.length > 0;
    },
  },
};
