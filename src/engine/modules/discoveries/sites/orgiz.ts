import { territoryOf } from '../../../board/map.js';
import { isMarked, mark } from '../../../marks.js';
import type { Power } from '../../../powers/power.js';
import { collect } from '../../../spice/collection.js';
import { defineWords } from '../../../words/catalogue.js';
import { occupantOf } from './occupant.js';

const RULE = 'discovery.orgiz-processing-station';

const words = defineWords(
  'orgiz',
  {
    income: [RULE, 'The Orgiz Processing Station took {amount} spice of a harvest for {seat}.'],
  },
  { gained: ['income'] },
);

export const orgiz: Power = {
  reactions: {
    harvesting(state, crop) {
      const [seat, territory] = [occupantOf(state, 'orgiz-processing-station'), territoryOf(crop.place)];
      if (!seat || crop.factions.includes(seat) || isMarked(state, RULE, territory)) return;
      mark(state, RULE, territory, 'phase');
      crop.amount--;
      words.log(state, 'income', { seat, amount: 1 });
      collect(state, seat, `board:${crop.place}`, 1, 'discovery');
    },
  },
};
