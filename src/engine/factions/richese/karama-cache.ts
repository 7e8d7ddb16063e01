import * as v from 'valibot';
import * as field from '../../prompts/fields.js';
import * as schema from '../../prompts/schemas.js';
import { defineSpecialPower } from '../../cards/card-play.js';
import { receive } from '../../cards/hand.js';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion } from '../../prompts/question.js';
import { hold, receiptsOf, spendable } from '../../spice/ledger.js';
import { settlePayment } from '../../spice/payment.js';
import { isSeated, type Known, type Leg } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';
import { refuseUncached, takeFromCache } from './cache.js';
import { RICHESE, store } from './store.js';

const RULE = 'karama.richese.special';
const PRICE = 3;

const words = defineWords(
  'karama-cache',
  {
    bought: [RULE, '{seat} paid {amount} spice for a card of the cache, unseen.'],
  },
  { spent: ['bought'] },
);

const legsFor = (known: Known): Leg[] => [
  { from: RICHESE, to: isSeated(known, 'emperor') ? 'emperor' : 'bank', amount: PRICE, reason: 'card' },
];

// The card is asked for once the Karama stands, since everyone sees what a play that waits has named.
const chooseCard = defineQuestion({
  kind: 'buy-cache',
  rule: RULE,
  words: { title: 'Take a card from the cache', help: 'Only you see which.', card: 'Take' },
  schema: v.strictObject({ card: schema.card }),
  *fields(known, seat) {
    yield* field.choice('card', 'card', store.secret(known, seat).cache);
  },
  quote: (known, seat, { card }) => refuseUncached(store.secret(known, seat).cache, card) ?? ACCEPTED,
  apply(state, seat, { card }) {
    takeFromCache(state, card);
    words.log(state, 'bought', { seat, amount: PRICE });
    receive(state, seat, card);
    settlePayment(state, seat, 'card');
  },
});

const play = defineSpecialPower(RICHESE, {
  kind: 'karama-cache',
  rule: RULE,
  words: {
    title: 'Play a Karama to buy from the cache?',
    help: 'Once a game: pay 3 spice and take any card of the cache, unseen.',
  },
  schema: schema.nothing,
  concerns: (table) => store.table(table).cacheSize > 0 && !store.table(table).isPaying,
  isOpen: (known, seat) => spendable(known, seat) >= PRICE,
  *fields() {},
  quote: (known) => ({ ok: true, cost: PRICE, legs: receiptsOf(known, legsFor(known)) }),
  resolve(state, seat) {
    hold(state, legsFor(state));
    askChoice(state, chooseCard, seat);
  },
});

export const karamaCache: Power = {
  standing: [play],
  reactions: {
    stepEnded(state) {
      store.table(state).isPaying = state.hidden.held.length > 0;
    },
  },
};
