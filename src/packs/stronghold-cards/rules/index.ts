import type { Rules } from '../../../engine/powers/power.js';
import { effects } from './effects.js';
import { holding } from './holding.js';

// The pick of a card opens a battle, and the effects come after the skills'.
export const rules: Rules = { cards: [holding], worlds: [effects] };
