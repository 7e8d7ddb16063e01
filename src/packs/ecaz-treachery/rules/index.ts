import type { Rules } from '../../../engine/powers/power.js';
import { harassAndWithdraw } from './harass-and-withdraw.js';
import { recruits } from './recruits.js';
import { reinforcements } from './reinforcements.js';
import { slots } from './slots.js';

export const rules: Rules = {
  cards: [slots, reinforcements],
  // These have the last word: on the free revivals that a world adds, and on which forces were dialed.
  worlds: [recruits],
  deals: [harassAndWithdraw],
};
