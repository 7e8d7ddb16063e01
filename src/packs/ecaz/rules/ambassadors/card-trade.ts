// The three Ambassadors that deal in treachery cards.
import * as v from 'valibot';
import { kindOf } from '../../../../engine/cards/faces.js';
import { drawInto } from '../../../../engine/cards/hand-limit.js';
import { discard, freeCards, hasRoom, holdsCards } from '../../../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../../../engine/ids.js';
import { hasAdvantage } from '../../../../engine/interrupts/advantage.js';
import { spareCards } from '../../../../engine/interrupts/karama.js';
import { without } from '../../../../engine/lists.js';
import { modified } from '../../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { pay, refuseCost } from '../../../../engine/spice/ledger.js';
import type { Known } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';

const PRICE = 3;

const words = defineWords('envoy', {
  sold: ['ecaz.ambassador.choam', '{seat} discarded {cards} for {amount} spice.', 'gained', 'discarded'],
  unsaleable: ['ecaz.ambassador.choam', 'You cannot discard {card} for spice.'],
  swapped: ['ecaz.ambassador.ixians', '{seat} discarded {card}, and drew a card.', 'discarded'],
  'must-swap': ['ecaz.ambassador.ixians', 'Discard one of your cards.'],
  bought: ['ecaz.ambassador.richese', '{seat} paid {amount} spice, and drew a card.', 'spent'],
});

/** homeworld.tupile.high */
const saleable = (known: Known, seat: FactionId): CardId[] =>
  spareCards(known, seat).filter(
    (card) => kindOf(card) !== 'worthless' || hasAdvantage(known, 'choam.sell.worthless', seat),
  );

export const sellToEnvoy = defineQuestion({
  kind: 'ambassador-sale',
  rule: 'ecaz.ambassador.choam',
  words: {
    title: 'Discard cards for 3 spice each?',
    help: 'The CHOAM Ambassador takes any number, of any kind.',
    cards: 'Discard',
  },
  schema: v.strictObject({ cards: v.optional(v.array(schema.card), []) }),
  concerns: holdsCards,
  fields: (known, seat) => field.cards('cards', saleable(known, seat), 0, saleable(known, seat).length),
  quote(known, seat, { cards }) {
    const [card] = without(cards, saleable(known, seat));
    const gain = modified(known, 'discardReward', cards.length * PRICE, { seat, cards });
    return card ? words.refuse('unsaleable', { card }) : { ok: true, cards, gain };
  },
  apply(state, seat, { cards }) {
    if (cards.length === 0) return;
    for (const card of cards) discard(state, seat, card);
    words.log(state, 'sold', { seat, cards, amount: cards.length * PRICE });
    pay(state, 'bank', seat, cards.length * PRICE, 'ambassador');
  },
});

export const swapWithEnvoy = defineQuestion({
  kind: 'ambassador-swap',
  rule: 'ecaz.ambassador.ixians',
  words: {
    title: 'Discard a card, and draw another',
    help: 'The Ixian Ambassador gives you the top card of the deck for it.',
    card: 'Discard',
  },
  schema: v.strictObject({ card: schema.card }),
  concerns: holdsCards,
  indivisible: true,
  fields: (known, seat) => field.choice('card', 'card', freeCards(known, seat)),
  quote: (known, seat, { card }) => (freeCards(known, seat).includes(card) ? ACCEPTED : words.refuse('must-swap')),
  apply(state, seat, { card }) {
    discard(state, seat, card);
    words.log(state, 'swapped', { seat, card });
    drawInto(state, seat);
  },
});

export const buyFromEnvoy = defineQuestion({
  kind: 'ambassador-purchase',
  rule: 'ecaz.ambassador.richese',
  words: {
    title: 'Buy a card for 3 spice?',
    help: 'The Richese Ambassador sells you the top card of the deck, unseen.',
    buy: 'Buy it',
  },
  schema: v.strictObject({ buy: v.optional(v.boolean(), false) }),
  concerns: hasRoom,
  *fields(known, seat) {
    if (!refuseCost(known, seat, PRICE)) yield* field.flag('buy');
  },
  quote: (known, seat, { buy }) => (buy ? (refuseCost(known, seat, PRICE) ?? { ok: true, cost: PRICE }) : ACCEPTED),
  apply(state, seat, { buy }) {
    if (!buy) return;
    words.log(state, 'bought', { seat, amount: PRICE });
    pay(state, seat, 'bank', PRICE, 'ambassador');
    drawInto(state, seat);
  },
});
