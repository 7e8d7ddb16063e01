import * as v from 'valibot';
import { receive } from '../../../engine/cards/hand.js';
import { shuffled } from '../../../engine/chance.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { cut, without } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { othersThan } from '../../../engine/seating.js';
import { fillStartingHands } from '../../../engine/setup/deal.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { IXIANS, store } from './store.js';

const words = defineWords('start-card', {
  seen: ['ixians.start-card.choose', 'The starting cards were {cards}.'],
  dealt: ['ixians.start-card.deal', '{seat} kept one of the starting cards, and the rest were shuffled and dealt.'],
  'not-shown': ['ixians.start-card.choose', '{card} is not among the starting cards.'],
});

const keepCard = defineQuestion({
  kind: 'start-card',
  rule: 'ixians.start-card.choose',
  words: {
    title: 'Choose your first card',
    help: 'The rest are shuffled and dealt to the others. You will not know who gets which.',
    card: 'Keep',
  },
  schema: v.strictObject({ card: schema.card }),
  fields: (known, seat) => field.choice('card', 'card', store.secret(known, seat).shown),
  quote: (known, seat, { card }) =>
    store.secret(known, seat).shown.includes(card) ? ACCEPTED : words.refuse('not-shown', { card }),
  apply(state, seat, { card }) {
    const { hidden } = state;
    const [cards, deck] = cut(hidden.treacheryDeck, state.options.factions.length);
    const rest = shuffled(hidden, without(cards, [card]));
    hidden.treacheryDeck = deck;
    store.secret(state, seat).shown = [];
    words.log(state, 'dealt', { seat });
    receive(state, seat, card);
    othersThan(state, seat).forEach((other, at) => receive(state, other, rest[at]!));
    fillStartingHands(state);
  },
});

export const startCard: Power = {
  store,
  reactions: {
    cardsDue(state, deal) {
      const cards = state.hidden.treacheryDeck.slice(0, state.options.factions.length).sort();
      deal.handled = true;
      store.secret(state, IXIANS).shown = cards;
      words.log(state, 'seen', { seat: IXIANS, cards }, [IXIANS]);
      askChoice(state, keepCard, IXIANS);
    },
  },
};
