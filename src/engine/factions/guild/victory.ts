import type { Power } from '../../powers/power.js';
import { withAlly } from '../../seating.js';

export const victory: Power = {
  modifiers: {
    defaultWins: (wins, known) => [...wins, { winners: withAlly(known, 'guild'), by: 'guild-special', rank: 3 }],
  },
};
