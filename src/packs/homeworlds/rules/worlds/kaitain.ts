import * as v from 'valibot';
import { discard, holdsCards } from '../../../../engine/cards/hand.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { without } from '../../../../engine/lists.js';
import { defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { pay, refuseCost, spendable } from '../../../../engine/spice/ledger.js';
import { secretsOf } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineWorld, isHigh } from '../faces.js';
import { halving } from '../halving.js';

const ID = 'kaitain';
const PRICE = 2;
const prices = halving(ID, 'card');

const words = defineWords(ID, {
  discarded: ['homeworld.kaitain.high', '{seat} paid {amount} spice to discard {cards}.', 'spent', 'discarded'],
  'not-held': ['homeworld.kaitain.high', 'You do not hold {card}.'],
});

const payToDiscard = defineQuestion({
  kind: 'pay-to-discard',
  rule: 'homeworld.kaitain.high',
  words: {
    title: 'Discard any cards?',
    help: 'Kaitain is high, so you may discard cards if you pay 2 spice for each.',
    cards: 'Discard',
  },
  schema: v.strictObject({ cards: v.optional(v.array(schema.card), []) }),
  concerns: (table, seat) => holdsCards(table, seat) && isHigh(table, ID),
  *fields(known, seat) {
    const { hand } = secretsOf(known, seat);
    yield* field.cards('cards', hand, 0, Math.min(hand.length, Math.floor(spendable(known, seat) / PRICE)));
  },
  quote(known, seat, { cards }) {
    const [card] = without(cards, secretsOf(known, seat).hand);
    const cost = cards.length * PRICE;
    const legs = cost > 0 ? [{ from: seat, to: 'bank' as const, amount: cost, reason: ID }] : [];
    return card
      ? words.refuse('not-held', { card })
      : (refuseCost(known, seat, cost) ?? { ok: true, cost, legs, cards });
  },
  apply(state, seat, { cards }) {
    if (cards.length === 0) return;
    for (const card of cards) discard(state, seat, card);
    words.log(state, 'discarded', { seat, cards, amount: cards.length * PRICE });
    pay(state, seat, 'bank', cards.length * PRICE, ID);
  },
});

export const kaitain = defineWorld({
  id: ID,
  high: 'When Bidding ends, the Emperor may discard treachery cards for 2 spice each.',
  low: 'The Emperor gets half of each card payment, rounded up.',
  occupied: 'The occupier gets the other half of each card payment.',
  modifiers: prices.modifiers,
  reactions: {
    ...prices.reactions,
    phaseEnding(state, { phase }) {
      if (phase === 'bidding') askChoice(state, payToDiscard, 'emperor');
    },
  },
});
