import * as v from 'valibot';
import { mayKeep } from '../../../engine/battle/discards.js';
import { quoteSalvage, salvage } from '../../../engine/battle/salvage.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { allyOf } from '../../../engine/seating.js';
import { MORITANI } from './store.js';

const keepCard = defineAdvantage({
  id: 'karama.moritani.alliance',
  words: {
    name: 'a card kept after a defeat',
    declared: '{other} chose to keep {card}, as the ally of {seat}.',
    cancelling: 'Cancelled, they discard all that they played.',
  },
  use: (state, { about }) => salvage(state, about.other!, about.card!),
});

const offer = defineQuestion({
  kind: 'keep-card',
  rule: 'moritani.alliance.keep-card',
  words: {
    title: 'Keep one of your cards?',
    help: 'You lost, but as Moritani’s ally you may keep one card of your plan.',
    card: 'Keep',
  },
  schema: v.strictObject({ card: schema.maybe(schema.card) }),
  fields: (known, seat) => field.choice('card', 'card', [...mayKeep(known, seat), null]),
  quote: (known, seat, { card }) => (card ? quoteSalvage(known, seat, card) : ACCEPTED),
  apply(state, seat, { card }) {
    if (card) declare(state, keepCard, MORITANI, { other: seat, card });
  },
});

export const allyCard: Power = {
  modifiers: { maySalvage: (may, known, { seat }) => may || allyOf(known, seat) === MORITANI },
  reactions: {
    salvageDue(state, { seat }) {
      if (allyOf(state, seat) === MORITANI) askChoice(state, offer, seat);
    },
  },
};
