import * as v from 'valibot';
import { defineSpecialPower } from '../../../engine/cards/card-play.js';
import { kindOf, nameOf } from '../../../engine/cards/faces.js';
import { discard, freeCards, holdsCards } from '../../../engine/cards/hand.js';
import type { CardId } from '../../../engine/ids.js';
import { hasAdvantage } from '../../../engine/interrupts/advantage.js';
import { spareCards } from '../../../engine/interrupts/karama.js';
import { askAgain, askChoice } from '../../../engine/interrupts/stack.js';
import { without } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { type AnyQuestion, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { pay } from '../../../engine/spice/ledger.js';
import type { Known } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import { defineDiscard, isStopped } from './discards.js';
import { CHOAM } from './store.js';

const PRICE = { duplicate: 3, worthless: 2, karama: 3 };

const words = defineWords('sale', {
  duplicate: ['choam.sell.duplicate', '{seat} sold a spare {card} for {amount} spice.', 'gained'],
  worthless: ['choam.sell.worthless', '{seat} sold {card} for {amount} spice.', 'gained'],
  karama: ['karama.choam.special', '{seat} sold {cards} for {amount} spice.', 'gained', 'discarded'],
  unsaleable: [
    'choam.sell.same-name',
    'You cannot sell {card} now. It must be worthless, or one of two with the same name.',
  ],
  promised: ['card.richese.committed', 'You do not hold {card}, or it is already promised.'],
  none: ['karama.choam.special', 'Choose at least one card.'],
});

const sale = defineDiscard('sale', 'to sell it for {amount} spice', (state, { card, amount = 0 }) => {
  const isSpare = amount === PRICE.duplicate;
  const twin = state.secrets[CHOAM].hand.find((each) => nameOf(each) === nameOf(card!));
  const player = state.players[CHOAM];
  if (isSpare && twin && !player.shownCards.includes(twin)) player.shownCards = [...player.shownCards, twin];
  words.log(state, isSpare ? 'duplicate' : 'worthless', { seat: CHOAM, card, amount });
  pay(state, 'bank', CHOAM, amount, 'sale');
});

/** 0 for a card that cannot be sold now. */
export function salePriceOf(known: Known, card: CardId): number {
  const hand = freeCards(known, CHOAM);
  if (!hand.includes(card) || isStopped(known, sale.term, card)) return 0;
  if (kindOf(card) === 'worthless') return hasAdvantage(known, 'choam.sell.worthless') ? PRICE.worthless : 0;
  return hand.filter((each) => nameOf(each) === nameOf(card)).length > 1 ? PRICE.duplicate : 0;
}

const saleable = (known: Known): CardId[] => freeCards(known, CHOAM).filter((card) => salePriceOf(known, card) > 0);

addTexts('advantage', { 'sell-card': 'your chance to sell cards' });

export const sell: AnyQuestion = defineQuestion({
  kind: 'sell-card',
  rule: 'choam.sell.duplicate',
  words: {
    title: 'Sell a card?',
    help: 'The bank pays 2 spice for a worthless card, and 3 for one of a pair.',
    card: 'Sell',
    'reply.play': 'Sell',
  },
  schema: v.strictObject({ card: schema.card }),
  concerns: (table, seat) => seat === CHOAM && holdsCards(table, seat),
  isOpen: (known) => saleable(known).length > 0,
  topics: () => ['sell-card'],
  fields: (known) => field.choice('card', 'card', saleable(known)),
  quote: (known, _, { card }) =>
    salePriceOf(known, card) > 0
      ? { ok: true, cards: [card], gain: salePriceOf(known, card) }
      : words.refuse('unsaleable', { card }),
  apply(state, seat, { card }) {
    sale.declare(state, { card, amount: salePriceOf(state, card) });
    askAgain(state, seat, sell);
  },
});

// The cards are asked for once the Karama stands, since everyone sees what a play that waits has named.
const chooseCards = defineQuestion({
  kind: 'cash-in',
  rule: 'karama.choam.special',
  words: { title: 'Sell cards for 3 spice each', help: 'They may be of any kind.', cards: 'Sell' },
  schema: v.strictObject({ cards: v.array(schema.card) }),
  *fields(known, seat) {
    const hand = spareCards(known, seat);
    yield* field.cards('cards', hand, Math.min(1, hand.length), hand.length);
  },
  quote(known, seat, { cards }) {
    const [card] = without(cards, spareCards(known, seat));
    if (card) return words.refuse('promised', { card });
    return cards.length === 0 && spareCards(known, seat).length > 0
      ? words.refuse('none')
      : { ok: true, cards, gain: cards.length * PRICE.karama };
  },
  apply(state, seat, { cards }) {
    const amount = cards.length * PRICE.karama;
    for (const card of cards) discard(state, seat, card);
    words.log(state, 'karama', { seat, cards, amount });
    pay(state, 'bank', seat, amount, 'sale');
  },
});

const cashIn = defineSpecialPower(CHOAM, {
  kind: 'karama-sale',
  rule: 'karama.choam.special',
  words: {
    title: 'Play a Karama to sell cards?',
    help: 'Once a game: discard any of your other cards for 3 spice each.',
  },
  isOpen: (known, seat) => freeCards(known, seat).length > 1,
  resolve: (state, seat) => askChoice(state, chooseCards, seat),
});

export const karamaSale: Power = { standing: [cashIn] };
