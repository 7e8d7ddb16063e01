import { territoryOf } from '../../../../engine/board/map.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import type { Power } from '../../../../engine/powers/power.js';
import { collect } from '../../../../engine/spice/collection.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { occupantOf } from './occupant.js';

const RULE = 'discovery.orgiz-processing-station';

const words = defineWords('orgiz', {
  income: [RULE, 'The Orgiz Processing Station took {amount} spice of a harvest for {seat}.', 'gained'],
});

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
