import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { distinct } from '../../lists.js';
import type { Power } from '../../powers/power.js';
import { incomeOf, redirectHeld } from '../../spice/ledger.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('guild', {
  income: ['guild.income', '{seat} received {amount} spice for the shipment of {other}.'],
});

// The amount can show how allies split the price, so the window does not name it, and opens
// even when the split leaves the Guild nothing (secrecy.pledge).
const receiveFare = defineAdvantage({
  id: 'karama.guild-income',
  tone: 'routine',
  words: {
    name: 'the income from a shipment',
    declared: '{seat} claimed the fare for the shipment of {other}.',
    cancelling: 'Cancelled, the shipment stands and the spice goes to the bank.',
  },

  cancel: (state, { seat }) => redirectHeld(state, seat, 'bank'),
});

export const income: Power = {
  modifiers: {
    payee(payee, known, { reason, buyer, payer, route, atKaramaRate }) {
      if (reason !== 'shipment' || payer === 'guild' || atKaramaRate || isCancelled(known, receiveFare, 'guild'))
        return payee;
      return payer !== buyer || route?.offPlanet ? 'guild' : payee;
    },
  },
  reactions: {
    paymentHeld(state, { buyer, payees }) {
      if (payees?.includes('guild')) declare(state, receiveFare, 'guild', { other: buyer });
    },
    paymentReleasing(state, { buyer }) {
      const amount = incomeOf(state, 'guild', 'shipment');
      if (buyer && amount > 0)
        words.log(state, 'income', { seat: 'guild', other: buyer, amount }, distinct(['guild', buyer]));
    },
  },
};
