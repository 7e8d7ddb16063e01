// What others pay to revive goes to the Tleilaxu, and the bank rewards them for each free revival and Ghola.
import { sizeOf } from '../../../engine/board/groups.js';
import { declare, defineAdvantage, hasAdvantage, isCancelled } from '../../../engine/interrupts/advantage.js';
import type { Power } from '../../../engine/powers/power.js';
import { hold, incomeOf, pay, redirectHeld } from '../../../engine/spice/ledger.js';
import type { State } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { TLEILAXU } from './store.js';

const REWARD = 1;

const words = defineWords('tleilaxu', {
  income: ['tleilaxu.revival.income.paid', '{seat} received {amount} spice for the revival by {other}.', 'gained'],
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
    if (!about.card) return;
    words.log(state, 'income', { seat, ...about });
    pay(state, 'bank', seat, REWARD, 'reward');
  },
  cancel(state, { seat, about }) {
    if (!about.card) redirectHeld(state, seat, 'bank');
  },
});

const takings = (state: State): number => incomeOf(state, TLEILAXU, 'revival', 'leader-revival', 'reward');

export const income: Power = {
  modifiers: {
    payee: (payee, known, { reason, payer }) =>
      reason === 'revival' && payer !== TLEILAXU && !isCancelled(known, receive, TLEILAXU) ? TLEILAXU : payee,
    revivalReward: (amount, _, { seat, free }) => (seat === TLEILAXU && sizeOf(free) > 0 ? amount + REWARD : amount),
  },
  reactions: {
    ownForcesRevived(state, { seat, free }) {
      if (sizeOf(free) > 0 && hasAdvantage(state, 'tleilaxu.revival.income.free', seat))
        hold(state, [{ from: 'bank', to: TLEILAXU, amount: REWARD, reason: 'reward' }]);
    },
    paymentHeld(state, { reason, buyer }) {
      if (reason === 'revival') declare(state, receive, TLEILAXU, { other: buyer, amount: takings(state) });
    },
    paymentReleasing(state, { buyer }) {
      const amount = takings(state);
      if (amount > 0) words.log(state, 'income', { seat: TLEILAXU, other: buyer, amount });
    },
    cardResolved(state, { seat, card }) {
      if (card === 'tleilaxu-ghola') declare(state, receive, TLEILAXU, { other: seat, card, amount: REWARD });
    },
  },
};
