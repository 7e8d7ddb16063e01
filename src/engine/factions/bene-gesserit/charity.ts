import { declare, defineAdvantage } from '../../interrupts/advantage.js';
import type { Power } from '../../powers/power.js';
import { CHARITY, giveCharity, hasCharity } from '../../spice/charity.js';

const alwaysReceive = defineAdvantage({
  id: 'karama.charity',
  tone: 'routine',
  words: {
    name: 'the Bene Gesserit charity',
    declared: '{seat} claimed charity, rich or poor.',
    cancelling: 'Cancelled, they get only what anyone may claim.',
  },
  use: (state, { seat }) => giveCharity(state, seat, CHARITY),
});

export const charity: Power = {
  reactions: {
    phaseOpened(state, { phase }) {
      if (phase === 'charity' && hasCharity(state, 'bene-gesserit')) declare(state, alwaysReceive, 'bene-gesserit');
    },
  },
};
