import { registerPowers } from '../../powers/power.js';
import { effects } from './effects.js';
import { holding } from './holding.js';

// The pick of a card opens a battle, and the effects come after the skills'.
registerPowers('stronghold-cards', { cards: [holding], worlds: [effects] });
