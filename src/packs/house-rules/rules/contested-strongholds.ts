import { controls, occupantsOf, occupies } from '../../../engine/board/presence.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { goalsOn } from '../../../engine/victory.js';
import { houseWords } from './words.js';

const rule = {
  id: 'contested-strongholds',
  name: 'Contested strongholds',
  blurb: 'A stronghold that is shared with an enemy counts for victory.',
  replaces: ['victory.control'],
} satisfies HouseRule;

const words = houseWords(rule, { counted: '{territory} counted for {factions} alike.' });

export const contestedStrongholds: HouseRule = {
  ...rule,
  modifiers: { holdsGoal: (_, known, { seat, territory }) => occupies(known, seat, territory) },
  reactions: {
    mentatPause: {
      lastWord(state) {
        for (const territory of goalsOn(state)) {
          const factions = occupantsOf(state, territory);
          if (factions.some((seat) => !controls(state, seat, territory)))
            words.log(state, 'counted', { territory, factions });
        }
      },
    },
  },
};
