import { registerPowers } from '../../powers/power.js';
import { advantagesOf } from '../advantages.js';
import { dancerCards } from './dancer-cards.js';
import { earlyReturn } from './early-return.js';
import { faceDance } from './face-dance.js';
import { income } from './income.js';
import { leaders } from './leaders.js';
import { stopRevival } from './stop-revival.js';
import { terms } from './terms.js';

registerPowers('tleilaxu', {
  factions: advantagesOf('tleilaxu', {
    basic: [dancerCards, faceDance, terms, earlyReturn, leaders, income],
    advanced: [stopRevival],
  }),
});
