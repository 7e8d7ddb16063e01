import { battleOf, sidesOf } from '../../../engine/battle/battle.js';
import { leadersToField } from '../../../engine/battle/plan.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { houseWords } from './words.js';

const rule = {
  id: 'leaderless-battles',
  name: 'Leaderless battles',
  blurb: 'A player may fight with no leader although one is free.',
  replaces: ['battle.leader', 'battle.no-leader'],
} satisfies HouseRule;

const words = houseWords(rule, { withheld: '{seat} was free to fight without a leader, and did.' });

export const leaderlessBattles: HouseRule = {
  ...rule,
  modifiers: { needsLeader: () => false },
  reactions: {
    plansRevealed(state) {
      // A side with nobody to field has said so already, so this tells nothing new.
      for (const seat of sidesOf(battleOf(state)))
        if (!battleOf(state).plans![seat]!.leader && leadersToField(state, seat).length > 0)
          words.log(state, 'withheld', { seat });
    },
  },
};
