import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import type { Power } from '../../powers/power.js';
import { heldFor, redirectHeld } from '../../spice/ledger.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('emperor', {
  income: ['emperor.income', '{seat} received the {amount} spice.'],
});

const receivePrice = defineAdvantage({
  id: 'karama.emperor-income',
  tone: 'routine',
  words: {
    name: 'the income from a card',
    declared: '{seat} claimed the {amount} spice that {other} paid.',
    cancelling: 'Cancelled, the spice goes to the bank.',
  },
  use: (state, { seat, about }) => words.log(state, 'income', { seat, ...about }),
  cancel: (state, { seat }) => redirectHeld(state, seat, 'bank'),
});

export const income: Power = {
  modifiers: { payee: (payee, _, { reason, buyer }) => (reason === 'card' && buyer !== 'emperor' ? 'emperor' : payee) },
  reactions: {
    paymentHeld(state, { reason, buyer }) {
      const amount = heldFor(state, 'emperor');
      if (reason === 'card' && amount > 0) declare(state, receivePrice, 'emperor', { other: buyer, amount });
    },
  },
};
