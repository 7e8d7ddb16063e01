import * as v from 'valibot';
import { defineCardPlay } from '../../../../engine/cards/card-play.js';
import { receive } from '../../../../engine/cards/hand.js';
import { shuffled } from '../../../../engine/chance.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { without } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { pay, spendable } from '../../../../engine/spice/ledger.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { mayBeHeld, store } from '../store.js';

const CARD = 'nullentropy-box';
const RULE = 'card.nullentropy-box';
const PRICE = 2;

const words = defineWords(CARD, {
  paid: [RULE, '{seat} paid {amount} spice to take a card from the discard pile, unseen.', 'spent'],
  'not-there': [RULE, '{card} is not in the discard pile.'],
});

const search = defineQuestion({
  kind: 'search-discards',
  rule: RULE,
  words: { title: 'Take a card from the discard pile', help: 'Only you see which.', card: 'Take' },
  schema: v.strictObject({ card: schema.card }),
  fields: (known, seat) => field.choice('card', 'card', store.secret(known, seat).shown),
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
  concerns: (table) => mayBeHeld(table, CARD) && store.table(table).hasDiscards,
  isOpen: (known, seat) => spendable(known, seat) >= PRICE,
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
