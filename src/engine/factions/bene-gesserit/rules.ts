import { inAdvanced, type Rules } from '../../powers/power.js';
import { accompany } from './accompany.js';
import { advisors } from './advisors.js';
import { charity } from './charity.js';
import { flips } from './flips.js';
import { prediction } from './prediction.js';
import { start } from './start.js';
import { voice } from './voice.js';
import { worthless } from './worthless.js';

export const rules: Rules = {
  sisterhood: [prediction, voice, ...inAdvanced(start, advisors, flips, charity, worthless)],
  // shipment.sequence: the free force follows every other answer to an arrival.
  deals: [accompany],
};
