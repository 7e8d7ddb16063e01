// CHOAM takes half of the others' support, which stays held until the battle's rewards.
import { reportOf } from '../../../engine/battle/battle.js';
import type { FactionId } from '../../../engine/ids.js';
import { declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { sum } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { pay, release, splitHeld } from '../../../engine/spice/ledger.js';
import type { Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { CHOAM } from './store.js';

const words = defineWords('choam', {
  share: ['choam.forces.share', '{seat} took {amount} spice of the support for {other}.', 'gained'],
});

function sharesOf(table: Table): [FactionId, number][] {
  const { outcome, sides } = reportOf(table);
  if (outcome === 'traitor' || outcome === 'double-traitor') return [];
  return sides
    .map(({ seat, plan }): [FactionId, number] => [seat, Math.floor((plan.spice - (plan.allySpice ?? 0)) / 2)])
    .filter(([seat, amount]) => seat !== CHOAM && amount > 0);
}

const takeShare = defineAdvantage({
  id: 'karama.choam.forces',
  tone: 'routine',
  words: {
    name: 'CHOAM’s share of the support',
    declared: '{seat} claimed {amount} spice of the support.',
    cancelling: 'Cancelled, all the support goes to the bank.',
  },
  use(state, { seat }) {
    for (const [other, amount] of sharesOf(state)) {
      const leg = state.hidden.held.find(({ from }) => from === other);
      const fromSide = Math.min(amount, leg?.amount ?? 0);
      words.log(state, 'share', { seat, other, amount });
      if (leg) splitHeld(state, leg, seat, fromSide);
      pay(state, 'bank', seat, amount - fromSide, 'support');
    }
    release(state);
  },
  cancel: (state) => release(state),
});

export const share: Power = {
  reactions: {
    supportHeld(state, support) {
      if (sharesOf(state).length > 0) support.handled = true;
    },
    battleOver: {
      support(state) {
        const amount = sum(sharesOf(state).map(([, each]) => each));
        if (amount > 0) declare(state, takeShare, CHOAM, { amount });
      },
    },
  },
};
