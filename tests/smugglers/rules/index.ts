import { isLocation, isStronghold, territoryOf } from '../../../src/engine/board/map.js';
import { declare, defineAdvantage } from '../../../src/engine/interrupts/advantage.js';
import { askChoice } from '../../../src/engine/interrupts/stack.js';
import type { Power, Rules } from '../../../src/engine/powers/power.js';
import { defineQuestion, yesOrNo } from '../../../src/engine/prompts/question.js';
import { pay } from '../../../src/engine/spice/ledger.js';
import { defineWords } from '../../../src/engine/words/catalogue.js';

const words = defineWords('smugglers', {
  half: ['shipment.cost', 'The Smugglers land outside the strongholds at half price.'],
  skimmed: ['collection.harvest', '{seat} skimmed {amount} spice.', 'gained'],
});

const backRoads: Power = {
  modifiers: {
    halfPrice: (reason, _, { seat, to }) =>
      seat === 'smugglers' && isLocation(to) && !isStronghold(territoryOf(to)) ? words.say('half') : reason,
  },
};

const skim = defineAdvantage({
  id: 'collection.harvest',
  words: {
    name: 'the skim',
    declared: '{seat} set out to skim.',
    cancelling: 'Cancelled, they get nothing this turn.',
  },
  use(state, { seat }) {
    words.log(state, 'skimmed', { seat, amount: 2 });
    pay(state, 'bank', seat, 2, 'skim');
  },
});

const offer = defineQuestion({
  kind: 'skim',
  rule: 'collection.harvest',
  words: { title: 'Skim 2 spice?', skim: 'Skim' },
  ...yesOrNo('skim'),
  apply(state, seat, answer) {
    if (answer.skim) declare(state, skim, seat);
  },
});

const skimming: Power = { reactions: { spiceCollected: (state) => askChoice(state, offer, 'smugglers') } };

export const rules: Rules = { factions: [backRoads, skimming] };
