import * as v from 'valibot';
import { defineSpecialPower } from '../../../engine/cards/card-play.js';
import { receive } from '../../../engine/cards/hand.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { hold, receiptsOf, spendable } from '../../../engine/spice/ledger.js';
import { settlePayment } from '../../../engine/spice/payment.js';
import { isSeated, type Known, type Leg } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { refuseUncached, takeFromCache } from './cache.js';
import { RICHESE, store } from './store.js';

const RULE = 'karama.richese.special';
const PRICE = 3;

const words = defineWords('karama-cache', {
  bought: [RULE, '{seat} paid {amount} spice for a card of the cache, unseen.', 'spent'],
});

const legsFor = (known: Known): Leg[] => [
  { from: RICHESE, to: isSeated(known, 'emperor') ? 'emperor' : 'bank', amount: PRICE, reason: 'card' },
];

// The card is asked for once the Karama stands, since everyone sees what a play that waits has named.
const chooseCard = defineQuestion({
  kind: 'buy-cache',
  rule: RULE,
  words: { title: 'Take a card from the cache', help: 'Only you see which.', card: 'Take' },
  schema: v.strictObject({ card: schema.card }),
  fields: (known, seat) => field.choice('card', 'card', store.secret(known, seat).cache),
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
  concerns: (table) => store.table(table).cacheSize > 0 && !store.table(table).isPaying,
  isOpen: (known, seat) => spendable(known, seat) >= PRICE,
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
