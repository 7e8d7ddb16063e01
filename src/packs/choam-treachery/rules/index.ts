// The Ixian deck has these two cards as well.
import type { Rules } from '../../../engine/powers/power.js';
import { artilleryStrike } from './artillery-strike.js';
import { poisonTooth } from './poison-tooth.js';

export const rules: Rules = { cards: [poisonTooth, artilleryStrike] };
