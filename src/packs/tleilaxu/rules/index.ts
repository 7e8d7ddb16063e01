import { inAdvanced, type Rules } from '../../../engine/powers/power.js';
import { dancerCards } from './dancer-cards.js';
import { earlyReturn } from './early-return.js';
import { faceDance } from './face-dance.js';
import { income } from './income.js';
import { leaders } from './leaders.js';
import { stopRevival } from './stop-revival.js';
import { terms } from './terms.js';

export const rules: Rules = {
  factions: [dancerCards, faceDance, terms, earlyReturn, leaders, income, ...inAdvanced(stopRevival)],
};
