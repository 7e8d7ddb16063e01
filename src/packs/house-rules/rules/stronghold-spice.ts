import { occupantsOf } from '../../../engine/board/presence.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { collect, STRONGHOLD_INCOME } from '../../../engine/spice/collection.js';
import { houseWords } from './words.js';

const rule = {
  id: 'stronghold-spice',
  name: 'Stronghold spice',
  blurb: 'The Advanced income from strongholds, in the Basic game.',
  replaces: ['collection.strongholds'],
} satisfies HouseRule;

const words = houseWords(rule, { income: ['{seat} received {amount} spice for {territory}.', 'gained'] });

export const strongholdSpice: HouseRule = {
  ...rule,
  isIn: ({ rules }) => rules === 'basic',
  reactions: {
    spiceCollected(state) {
      for (const [territory, amount] of Object.entries(STRONGHOLD_INCOME)) {
        for (const seat of occupantsOf(state, territory)) {
          words.log(state, 'income', { seat, territory, amount });
          collect(state, seat, 'bank', amount, 'stronghold');
        }
      }
    },
  },
};
