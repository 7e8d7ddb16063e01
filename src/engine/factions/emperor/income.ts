import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import type { Power } from '../../powers/power.js';
import { isIncomeHidden, witnessesOfIncome } from '../../spice/bill.js';
import { incomeOf, redirectHeld } from '../../spice/ledger.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('emperor', {
  income: ['emperor.income', '{seat} received {amount} spice for the card.', 'gained'],
});

const receivePrice = defineAdvantage({
  id: 'karama.emperor-income',
  tone: 'routine',
  words: {
    name: 'the income from a card',
    declared: '{seat} claimed {amount} spice of the price that {other} paid.',
    unnumbered: '{seat} claimed any part of the price that the ally of {other} paid.',
    cancelling: 'Cancelled, the spice goes to the bank.',
  },

  cancel: (state, { seat }) => redirectHeld(state, seat, 'bank'),
});

export const income: Power = {
  modifiers: {
    payee: (payee, known, { reason, buyer }) =>
      reason === 'card' && buyer !== 'emperor' && !isCancelled(known, receivePrice, 'emperor') ? 'emperor' : payee,
  },
  reactions: {
    paymentHeld(state, { buyer, payees }) {
      const amount = incomeOf(state, 'emperor', 'card');
      // The window opens even when the split leaves the Emperor nothing (secrecy.pledge).
      if (isIncomeHidden(state, buyer) && payees?.includes('emperor'))
        declare(state, receivePrice, 'emperor', { other: buyer });
      else if (amount > 0) declare(state, receivePrice, 'emperor', { other: buyer, amount });
    },
    paymentReleasing(state, { buyer }) {
      const amount = incomeOf(state, 'emperor', 'card');
      if (buyer && amount > 0)
        words.log(
          state,
          'income',
          { seat: 'emperor', other: buyer, amount },
          witnessesOfIncome(state, buyer, 'emperor'),
        );
    },
  },
};
