import type { Power } from '../../powers/power.js';
import { withAlly } from '../../seating.js';
import { defineVictory } from '../../victory.js';

defineVictory('guild-special', 'guild.victory', '{factions} won: the last turn ended with nobody in control of Dune.');

export const victory: Power = {
  modifiers: {
    defaultWins: (wins, known) => [...wins, { winners: withAlly(known, 'guild'), by: 'guild-special', rank: 3 }],
  },
};
