import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { houseWords } from './words.js';

const rule = {
  id: 'no-guild-victory',
  name: 'No Guild victory',
  blurb: 'The Guild has no default win.',
  replaces: ['guild.victory', 'victory.precedence', 'victory.fremen-default', 'victory.most-strongholds'],
  faction: 'guild',
} satisfies HouseRule;

const words = houseWords(rule, { denied: 'The end of the last turn brings the Guild no win of its own.' });

export const noGuildVictory: HouseRule = {
  ...rule,
  modifiers: { defaultWins: (wins) => wins.filter(({ by }) => by !== 'guild-special') },
  reactions: {
    phaseOpened(state, { phase }) {
      if (phase === 'mentat' && state.turn === state.options.lastTurn) words.log(state, 'denied');
    },
  },
};
