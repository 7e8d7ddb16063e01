import { battleOf, isDialed } from '../../battle/battle.js';
import { declareTogether, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import type { Power } from '../../powers/power.js';

export const fightUnpaid = defineAdvantage({
  id: 'karama.free-support',
  lasts: 'battle',
  words: {
    name: 'full strength without spice',
    declared: '{seat} claimed full strength without spice.',
    cancelling: 'Cancelled, each needs a spice to count in full in this battle.',
  },
});

export const freeSupport: Power = {
  modifiers: {
    worth: (worth, known, { seat }) =>
      seat === 'fremen' && !isCancelled(known, fightUnpaid, seat) ? { ...worth, needsSupport: false } : worth,
  },
  reactions: {
    battleOpened(state) {
      if (isDialed(battleOf(state), 'fremen')) declareTogether(state, fightUnpaid, 'fremen');
    },
  },
};
