import { type HouseRule, houseRulesOf } from '../../../engine/packs/house-rules.js';
import type { Power, Rules } from '../../../engine/powers/power.js';
import { addTexts, defineWords, record } from '../../../engine/words/catalogue.js';
import * as list from './list.js';

const house: HouseRule[] = Object.values(list).sort((a, b) => (a.id < b.id ? -1 : 1));

for (const { id, name, blurb } of house) addTexts(`house/${id}`, { name, blurb });

const words = defineWords('house', { agreed: ['house.agreed', 'House rule: {term}', 'expected'] });

/** The log opens with what the table has agreed. */
const announcing: Power = {
  reactions: {
    setupOpened(state) {
      for (const { id, option, details } of houseRulesOf(state.options)) {
        const agreed = { ...words.say('agreed', { term: `house/${id}/blurb` }), rule: `house.${id}` };
        for (const sentence of option ? details!(state.options) : [agreed]) record(state, sentence);
      }
    },
  },
};

export const rules: Rules = { cards: [announcing], house };
