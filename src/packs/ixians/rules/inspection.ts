// The Ixians see the auction row with one card more, and put one back.
import * as v from 'valibot';
import { drawCard } from '../../../engine/cards/hand.js';
import { shuffled } from '../../../engine/chance.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { without } from '../../../engine/lists.js';
import { modified, type Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import type { State } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { IXIANS, store } from './store.js';

const ENDS = ['bottom', 'top'] as const;

const words = defineWords('inspection', {
  seen: ['ixians.bidding.inspect', '{You} saw the cards drawn for auction: {cards}.'],
  top: ['ixians.bidding.return', '{seat} put a card on top of the deck, and the row was shuffled.'],
  bottom: ['ixians.bidding.return', '{seat} put a card under the deck, and the row was shuffled.'],
  returned: ['ixians.bidding.return', 'The card that {you} put back was {card}.'],
  'no-spare': ['ixians.bidding.return', 'There was no extra card, so {seat} saw the row and put none back.'],
  'not-shown': ['ixians.bidding.return', '{card} is not among the cards drawn.'],
});

function layRow(state: State, seat: FactionId, cards: readonly CardId[]): void {
  state.hidden.auctionRow = shuffled(state.hidden, cards);
  store.secret(state, seat).shown = cards.toSorted();
}

const putBack = defineQuestion({
  kind: 'return-card',
  rule: 'ixians.bidding.return',
  words: {
    title: 'Put one card back',
    help: 'The others are shuffled and auctioned. Everyone sees which end of the deck you choose, but not the card.',
    card: 'Card',
    end: 'It goes',
    'end.top': 'On top of the deck',
    'end.bottom': 'Under the deck',
  },
  schema: v.strictObject({ card: schema.card, end: v.picklist(ENDS) }),
  *fields(known, seat) {
    yield* field.choice('card', 'card', store.secret(known, seat).shown);
    yield* field.choice('end', 'option', ENDS);
  },
  quote: (known, seat, { card }) =>
    store.secret(known, seat).shown.includes(card) ? ACCEPTED : words.refuse('not-shown', { card }),
  apply(state, seat, { card, end }) {
    const { hidden } = state;
    hidden.treacheryDeck = end === 'top' ? [card, ...hidden.treacheryDeck] : [...hidden.treacheryDeck, card];
    layRow(state, seat, without(hidden.auctionRow, [card]));
    words.log(state, end, { seat });
    words.log(state, 'returned', { seat, card }, [seat]);
  },
});

const inspect = defineAdvantage({
  id: 'karama.ixians.inspect',
  tone: 'routine',
  words: {
    name: 'the look at the auction row',
    declared: '{seat} asked to see the cards for auction, and one more.',
    cancelling: 'Cancelled, the row is dealt as usual and they see none of it.',
  },
  use(state, { seat }) {
    const extra = drawCard(state);
    layRow(state, seat, [...state.hidden.auctionRow, ...(extra ? [extra] : [])]);
    words.log(state, 'seen', { seat, cards: store.secret(state, seat).shown }, [seat]);
    if (extra) askChoice(state, putBack, seat);
    else words.log(state, 'no-spare', { seat });
  },
});

export const inspection: Power = {
  reactions: {
    rowDealt: (state) => declare(state, inspect, modified(state, 'userOf', IXIANS, { advantage: inspect })),
    phaseEnding(state, { phase }) {
      for (const seat of phase === 'bidding' ? state.options.factions : []) store.secret(state, seat).shown = [];
    },
  },
};
