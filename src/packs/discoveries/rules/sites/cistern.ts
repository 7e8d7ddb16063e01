import type { Power } from '../../../../engine/powers/power.js';
import { collect } from '../../../../engine/spice/collection.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { occupantOf } from './occupant.js';

const SITE = 'cistern';
const INCOME = 2;

const words = defineWords(SITE, {
  income: ['discovery.cistern', '{seat} received {amount} spice for the Cistern.', 'gained'],
});

export const cistern: Power = {
  reactions: {
    spiceCollected(state) {
      const seat = occupantOf(state, SITE);
      if (!seat) return;
      words.log(state, 'income', { seat, amount: INCOME });
      collect(state, seat, 'bank', INCOME, 'discovery');
    },
  },
};
