// A hand that has come to hold more than its limit.
import * as v from 'valibot';
import { pickOne } from '../chance.js';
import type { CardId, FactionId } from '../ids.js';
import { askChoice } from '../interrupts/stack.js';
import { ACCEPTED, defineQuestion, field, schema } from '../prompts/question.js';
import type { State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { discard, drawCard, freeCards, handLimitOf, receive, refuseUnheld } from './hand.js';

const words = defineWords('hand-limit', {
  discarded: ['bidding.hand-limit', '{seat} discarded {cards}, down to the hand limit.', 'discarded'],
  'too-few': ['bidding.hand-limit', 'Discard exactly {count} of your cards.'],
});

export const excessOf = (table: Table, seat: FactionId): number =>
  table.players[seat].handSize - handLimitOf(table, seat);

export const discardDown = defineQuestion({
  kind: 'discard-down',
  rule: 'bidding.hand-limit',
  words: { title: 'Discard down to your limit', help: 'You hold {count} too many.', cards: 'Discard' },
  schema: v.strictObject({ cards: v.array(schema.card) }),
  concerns: (table, seat) => excessOf(table, seat) > 0,
  indivisible: true,
  facts: (known, seat) => ({ count: excessOf(known, seat) }),
  fields: (known, seat) => field.cards('cards', freeCards(known, seat), excessOf(known, seat), excessOf(known, seat)),
  quote: (known, seat, { cards }) =>
    cards.length === excessOf(known, seat)
      ? (refuseUnheld(known, seat, cards) ?? ACCEPTED)
      : words.refuse('too-few', { count: excessOf(known, seat) }),
  apply(state, seat, { cards }) {
    for (const card of cards) discard(state, seat, card);
    words.log(state, 'discarded', { seat, cards });
  },
});

/** Draws the top card, even into a full hand, which then discards by choice. */
export function drawInto(state: State, seat: FactionId): void {
  const card = drawCard(state);
  if (card) receive(state, seat, card);
  if (excessOf(state, seat) > 0) askChoice(state, discardDown, seat);
}

/** The caller logs the card that it gives. */
export function discardAtRandom(state: State, seat: FactionId): CardId | undefined {
  const cards = freeCards(state, seat);
  const card = cards.length > 0 ? pickOne(state.hidden, cards) : undefined;
  if (card) discard(state, seat, card);
  return card;
}
