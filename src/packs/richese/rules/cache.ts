// The ten cards that Richese keeps apart, and the one that it must auction each turn.
import * as v from 'valibot';
import { begin, defineProcedure, leadTo, ways } from '../../../engine/interrupts/procedure.js';
import { biddersOf } from '../../../engine/bidding/auction.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { without } from '../../../engine/lists.js';
import { isMarked, mark } from '../../../engine/marks.js';
import { modified, type Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { Known, State } from '../../../engine/state.js';
import { defineWords, type Refused } from '../../../engine/words/catalogue.js';
import type { Facts } from '../../../engine/words/facts.js';
import { openLot } from './auction.js';
import { METHOD_WORDS, SOLD_UNSEEN } from './lot.js';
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
  fields: (known, seat) => field.choice('card', 'card', store.secret(known, seat).shown),
  quote: (known, seat, { card }) => refuseUncached(store.secret(known, seat).shown, card) ?? ACCEPTED,
  apply(state, seat, { card }) {
    store.secret(state, seat).shown = [];
    leadTo(state, 'offering', { card });
  },
});

function askOccupier(state: State): void {
  const seat = modified(state, 'userOf', RICHESE, { advantage: offer.rule });
  if (seat === RICHESE || store.table(state).cacheSize === 0) return;
  store.secret(state, seat).shown = [...store.secret(state, RICHESE).cache];
  askChoice(state, pickForRichese, seat);
}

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
  fields: () => field.choice('when', 'option', ['first', 'last']),
  apply(state, seat, { when }) {
    store.table(state).rowSize = Math.max(0, store.table(state).rowSize! - 1);
    words.log(state, when, { seat });
    if (when === 'first') leadTo(state, 'picking');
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
  use: (state) => leadTo(state, 'announcing'),
});

function countBidders(state: State, seat: FactionId): void {
  const bidders = biddersOf(state).length;
  store.table(state).rowSize = Math.max(0, bidders - Number(isMarked(state, SOLD_UNSEEN, seat)));
  if (bidders > 0 && store.table(state).cacheSize > 0) declare(state, sellFromCache, seat);
}

/** It begins as Bidding opens, and again after the row if the card was to come last. */
const cacheSale = defineProcedure({
  id: 'richeseCache',
  words: ['Richese’s cache', 'richese.cache.offer', 'Each turn, Richese must auction one card of its cache.'],
  steps: {
    due: {
      words: ['First or last', 'richese.cache.position', 'The card comes before the row, or after it.'],
      then: [['picking', (state) => isMarked(state, SELLS_LAST, RICHESE)], 'counting'],
    },
    counting: {
      words: [
        'Bidders counted',
        'karama.richese.cache',
        'The size of the row is fixed, and a Karama can cancel the sale.',
      ],
      does: (state, { seat }) => countBidders(state, seat),
      then: [...ways('announcing'), 'over'],
    },
    announcing: {
      words: ['Announcing', 'richese.cache.position', 'Richese says whether its card comes first or last.'],
      does: (state, { seat }) => askChoice(state, announcePlace, seat),
      then: [...ways('picking'), 'over'],
    },
    picking: {
      words: [
        'Occupier picks',
        'homeworld.richese.occupied',
        'If the world Richese is occupied, its occupier picks the card.',
      ],
      does: askOccupier,
      then: ['offering'],
    },
    offering: {
      words: ['On offer', 'richese.cache.offer', 'Richese names the card and the method, and the auction runs.'],
      does: (state, { seat, about }) => askChoice(state, offer, seat, { ...about }),
      then: ['over'],
    },
    over: { words: ['Cache done', 'richese.cache.position', 'Bidding goes on.'] },
  },
});

export const cache: Power = {
  store,
  holds: (state) => ({ cards: store.secret(state, RICHESE).cache }),
  procedures: [cacheSale],
  modifiers: {
    row: ({ size }, known) => ({ size: store.table(known).rowSize ?? size, opener: store.table(known).opener }),
  },
  reactions: {
    setupOpened: (state) => fillCache(state, [...CACHE]),
    staged(state, { given }) {
      const { secrets } = (given[RICHESE] ?? {}) as { secrets?: { richese?: { cache?: CardId[] } } };
      fillCache(state, secrets?.richese?.cache ?? CACHE.filter((card) => state.hidden.treacheryDeck.includes(card)));
    },
    phaseOpened(state, { phase }) {
      if (phase === 'bidding') begin(state, cacheSale, RICHESE);
    },
    rowEnded(state) {
      Object.assign(store.table(state), { rowSize: null, opener: null });
      if (isMarked(state, SELLS_LAST, RICHESE)) begin(state, cacheSale, RICHESE);
    },
  },
  *faults(state) {
    const { cache: cards } = store.secret(state, RICHESE);
    if (cards.length !== store.table(state).cacheSize || without(cards, CACHE).length > 0)
      yield 'The cache of richese is not what it is seen to be';
  },
};
