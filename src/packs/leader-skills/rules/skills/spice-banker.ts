import type { FactionId } from '../../../../engine/ids.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import { pay } from '../../../../engine/spice/ledger.js';
import { isSeated, type Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineSkill, isLedBy, normalBandOf } from '../bands.js';

const ID = 'spice-banker';
const LEAST_PAYMENT = 4;
const MOST_COMMITTED = 3;
/** The mark is on the card, so that it holds whoever has the card next (skill.banker.limit-on-card). */
const EARNED = 'earned';

const words = defineWords(ID, {
  earned: [
    'skill.banker.income',
    'The Spice Banker earned {seat} 1 spice, which waits until the Mentat Pause.',
    'personal',
  ],
});

export const hasBankerEarned = (table: Table): boolean => isMarked(table, EARNED, ID);

export const spiceBanker = defineSkill({
  id: ID,
  normal:
    'Once a phase, when another player pays the bank 4 or more spice at once, 1 spice is set aside for you until the Mentat Pause.',
  battle: 'Add 1 to 3 of your own spice to the plan. This leader is that much stronger.',
  modifiers: {
    leaderSpiceLimit: (limit, known, { leader }) => (isLedBy(known, ID, leader) ? MOST_COMMITTED : limit),
    leaderBonuses: (lines, _, { plan }) =>
      plan.bankerSpice ? [...lines, { rule: 'skill.banker.commit', amount: plan.bankerSpice, skill: ID }] : lines,
  },
  reactions: {
    paid(state, { from, to, amount }) {
      if (to !== 'bank' || amount < LEAST_PAYMENT || !isSeated(state, from as FactionId) || hasBankerEarned(state))
        return;
      const seat = normalBandOf(state, ID);
      if (!seat || seat === from) return;
      mark(state, EARNED, ID, 'phase');
      words.log(state, 'earned', { seat, skill: ID });
      pay(state, 'bank', `front:${seat}`, 1, 'banker-income');
    },
  },
});
