// The ten cards that Richese keeps apart, and the one that it must auction each turn.
import * as v from 'valibot';
import * as field from '../../prompts/fields.js';
import * as schema from '../../prompts/schemas.js';
import { biddersOf } from '../../bidding/auction.js';
import type { CardId } from '../../ids.js';
import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import { defineEffect } from '../../interrupts/effect.js';
import { askChoice } from '../../interrupts/stack.js';
import { without } from '../../lists.js';
import { isMarked, mark } from '../../marks.js';
import { modified, type Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion } from '../../prompts/question.js';
import type { Known, State } from '../../state.js';
import { defineWords, type Refused } from '../../words/catalogue.js';
import type { Facts } from '../../words/facts.js';
import { METHOD_WORDS, openLot, SOLD_UNSEEN } from './lot.js';
import { CACHE, type Method, METHODS, RICHESE, store } from './store.js';

const SELLS_LAST = 'cache-last';

const words = defineWords('cache', {
  first: ['richese.cache.position', '{seat} announced that the cache card comes first.'],
  last: ['richese.cache.position', '{seat} announced that the cache card comes last.'],
  'not-there': ['richese.cache.offer', '{card} is not in the cache.'],
});

/** The game's Richese cards begin in the deck, so that a staged position can deal them. */
function fillCache(state: State, cards: CardId[]): void {
  state.hidden.treacheryDeck = without(state.hidden.treacheryDeck, cards);
  store.secret(state, RICHESE).cache = cards;
  Object.assign(store.table(state), { unoffered: [...cards], cacheSize: cards.length });
}

export function takeFromCache(state: State, card: CardId): void {
  const secret = store.secret(state, RICHESE);
  secret.cache = without(secret.cache, [card]);
  store.table(state).cacheSize--;
}

export const refuseUncached = (cache: CardId[], card: CardId): Refused | null =>
  cache.includes(card) ? null : words.refuse('not-there', { card });

function putUp(state: State, card: CardId, method: Method): void {
  takeFromCache(state, card);
  store.table(state).unoffered = without(store.table(state).unoffered, [card]);
  openLot(state, card, method, true);
}

const CACHE_METHODS = METHODS.filter((method) => method !== 'normal');

const onOffer = (known: Known, { card }: Facts): CardId[] => (card ? [card] : store.secret(known, RICHESE).cache);

const offer = defineQuestion({
  kind: 'offer-cache',
  rule: 'richese.cache.offer',
  words: {
    title: 'Auction a card of the cache',
    help: 'Everyone sees it. Another buyer pays you, and you may bid too.',
    card: 'Card',
    ...METHOD_WORDS,
  },
  schema: v.strictObject({ card: schema.card, method: v.picklist(CACHE_METHODS) }),
  concerns: (table) => store.table(table).cacheSize > 0,
  // The special Karama must not take the card that an occupier has picked.
  indivisible: true,
  *fields(known, _, about) {
    yield* field.choice('card', 'card', onOffer(known, about));
    yield* field.choice('method', 'option', CACHE_METHODS);
  },
  quote: (known, _, { card }, about) => refuseUncached(onOffer(known, about), card) ?? ACCEPTED,
  apply: (state, _, { card, method }) => putUp(state, card, method),
});

const pickForRichese = defineQuestion({
  kind: 'pick-cache',
  rule: 'homeworld.richese.occupied',
  words: {
    title: 'Pick the card that Richese must auction',
    help: 'As the occupier you get half of what Richese receives for it.',
    card: 'Card',
  },
  schema: v.strictObject({ card: schema.card }),
  indivisible: true,
  *fields(known, seat) {
    yield* field.choice('card', 'card', store.secret(known, seat).shown);
  },
  quote: (known, seat, { card }) => refuseUncached(store.secret(known, seat).shown, card) ?? ACCEPTED,
  apply(state, seat, { card }) {
    store.secret(state, seat).shown = [];
    askChoice(state, offer, RICHESE, { card });
  },
});

const callForCard = defineEffect('cache-due', (state) => {
  const seat = modified(state, 'userOf', RICHESE, { advantage: offer.rule });
  if (seat === RICHESE || store.table(state).cacheSize === 0) return askChoice(state, offer, RICHESE);
  store.secret(state, seat).shown = [...store.secret(state, RICHESE).cache];
  askChoice(state, pickForRichese, seat);
});

const announcePlace = defineQuestion({
  kind: 'cache-position',
  rule: 'richese.cache.position',
  words: {
    title: 'When is your cache card auctioned?',
    help: 'It takes the place of one card of the row. You pick it when its turn comes.',
    when: 'It comes',
    'when.first': 'First',
    'when.last': 'Last',
  },
  schema: v.strictObject({ when: v.picklist(['first', 'last']) }),
  concerns: (table) => store.table(table).cacheSize > 0,
  *fields() {
    yield* field.choice('when', 'option', ['first', 'last']);
  },
  quote: () => ACCEPTED,
  apply(state, seat, { when }) {
    store.table(state).rowSize = Math.max(0, store.table(state).rowSize! - 1);
    words.log(state, when, { seat });
    if (when === 'first') callForCard(state, seat);
    else mark(state, SELLS_LAST, seat, 'phase');
  },
});

const sellFromCache = defineAdvantage({
  id: 'karama.richese.cache',
  tone: 'routine',
  words: {
    name: 'the cache auction',
    declared: '{seat} was about to announce the cache auction.',
    cancelling: 'Cancelled, no cache card is auctioned this turn, and the row is not shortened.',
  },
  use: (state, { seat }) => askChoice(state, announcePlace, seat),
});

const countBidders = defineEffect('count-bidders', (state, seat) => {
  const bidders = biddersOf(state).length;
  store.table(state).rowSize = Math.max(0, bidders - Number(isMarked(state, SOLD_UNSEEN, seat)));
  if (bidders > 0 && store.table(state).cacheSize > 0) declare(state, sellFromCache, seat);
});

export const cache: Power = {
  store,
  holds: (state) => ({ cards: store.secret(state, RICHESE).cache }),
  modifiers: {
    rowSize: (size, known) => store.table(known).rowSize ?? size,
    lastOpener: (_, known) => store.table(known).opener,
  },
  reactions: {
    setupOpened: (state) => fillCache(state, [...CACHE]),
    staged(state, { given }) {
      const { secrets } = (given[RICHESE] ?? {}) as { secrets?: { richese?: { cache?: CardId[] } } };
      fillCache(state, secrets?.richese?.cache ?? CACHE.filter((card) => state.hidden.treacheryDeck.includes(card)));
    },
    phaseOpened(state, { phase }) {
      if (phase === 'bidding') countBidders(state, RICHESE);
    },
    rowEnded(state) {
      Object.assign(store.table(state), { rowSize: null, opener: null });
      if (isMarked(state, SELLS_LAST, RICHESE)) callForCard(state, RICHESE);
    },
  },
  *faults(state) {
    const { cache: cards } = store.secret(state, RICHESE);
    if (cards.length !== store.table(state).cacheSize || without(cards, CACHE).length > 0)
      yield 'The cache of richese is not what it is seen to be';
  },
};
