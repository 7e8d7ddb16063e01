// CHOAM is paid first, and pays the charity of all the others.
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { isMarked, mark } from '../../../engine/marks.js';
import { modified, type Power } from '../../../engine/powers/power.js';
import { CHARITY, hasCharity } from '../../../engine/spice/charity.js';
import { forfeit, leviable, pay } from '../../../engine/spice/ledger.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { inflated } from './inflation.js';
import { CHOAM, store } from './store.js';

/** A mark on CHOAM, once it has had this phase's income. */
const PAID = 'charity-income';

const words = defineWords('choam', {
  income: ['choam.charity.income', '{seat} took {amount} spice from the bank.', 'gained'],
  pays: [
    'choam.charity.pays',
    '{seat} owed {amount} spice of the charity for {other}, and paid as far as it could.',
    'spent',
  ],
});

const takeIncome = defineAdvantage({
  id: 'karama.choam.charity',
  tone: 'routine',
  words: {
    name: 'CHOAM’s income',
    declared: '{seat} claimed its income for each faction.',
    cancelling: 'Cancelled, they get none, and the bank pays all charity this turn.',
  },
  use(state, { seat }) {
    const amount = modified(state, 'charity', CHARITY * state.options.factions.length, { seat });
    mark(state, PAID, seat, 'phase');
    words.log(state, 'income', { seat, amount });
    pay(state, 'bank', seat, amount, 'choam-income');
  },
});

export const charity: Power = {
  store,
  reactions: {
    phaseOpened(state, { phase }) {
      if (phase === 'charity' && hasCharity(state, CHOAM)) declare(state, takeIncome, CHOAM);
    },
    // The bank has paid the claim, and CHOAM makes good what it can. So nobody sees whether it fell short.
    charityGiven(state, { seat, due }) {
      if (seat === CHOAM || !isMarked(state, PAID, CHOAM)) return;
      const amount = inflated(state, due);
      words.log(state, 'pays', { seat: CHOAM, other: seat, amount });
      forfeit(state, CHOAM, leviable(state, CHOAM, amount));
    },
  },
};
