// What others pay to revive goes to the Tleilaxu, and the bank rewards them for each free revival and Ghola.
import { sizeOf } from '../../board/groups.js';
import { declare, defineAdvantage, hasAdvantage } from '../../interrupts/advantage.js';
import type { Power } from '../../powers/power.js';
import { heldFor, hold, pay, redirectHeld } from '../../spice/ledger.js';
import { defineWords } from '../../words/catalogue.js';
import { TLEILAXU } from './store.js';

const REWARD = 1;

const words = defineWords('tleilaxu', {
  income: ['tleilaxu.revival.income.paid', '{seat} received {amount} spice for the revival by {other}.'],
});

/** With a `card`, it is the reward for that, and nothing is held. */
const receive = defineAdvantage({
  id: 'karama.tleilaxu.income',
  tone: 'routine',
  words: {
    name: 'the income from a revival',
    declared: '{seat} claimed {amount} spice for the revival by {other}.',
    cancelling: 'Cancelled, the revival stands and the spice goes to the bank.',
  },
  use(state, { seat, about }) {
    words.log(state, 'income', { seat, ...about });
    if (about.card) pay(state, 'bank', seat, REWARD, 'reward');
  },
  cancel(state, { seat, about }) {
    if (!about.card) redirectHeld(state, seat, 'bank');
  },
});

export const income: Power = {
  modifiers: {
    payee: (payee, _, { reason, payer }) => (reason === 'revival' && payer !== TLEILAXU ? TLEILAXU : payee),
  },
  reactions: {
    ownForcesRevived(state, { seat, free }) {
      if (sizeOf(free) > 0 && hasAdvantage(state, 'tleilaxu.revival.income.free', seat))
        hold(state, [{ from: 'bank', to: TLEILAXU, amount: REWARD, reason: 'reward' }]);
    },
    paymentHeld(state, { reason, buyer }) {
      if (reason === 'revival') declare(state, receive, TLEILAXU, { other: buyer, amount: heldFor(state, TLEILAXU) });
    },
    cardResolved(state, { seat, card }) {
      if (card === 'tleilaxu-ghola') declare(state, receive, TLEILAXU, { other: seat, card, amount: REWARD });
    },
  },
};
