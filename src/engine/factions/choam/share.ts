// CHOAM takes half of the others' support, which stays held until the battle's rewards.
import { reportOf } from '../../battle/battle.js';
import type { FactionId } from '../../ids.js';
import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import { sum } from '../../lists.js';
import type { Power } from '../../powers/power.js';
import { pay, release, splitHeld } from '../../spice/ledger.js';
import type { Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';
import { CHOAM } from './store.js';

const words = defineWords(
  'choam',
  {
    share: ['choam.forces.share', '{seat} took {amount} spice of the support for {other}.'],
  },
  { gained: ['share'] },
);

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
    rewardsDue(state) {
      const amount = sum(sharesOf(state).map(([, each]) => each));
      if (amount > 0) declare(state, takeShare, CHOAM, { amount });
    },
  },
};
