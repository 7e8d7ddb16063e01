import { inAdvanced, type Rules } from '../../powers/power.js';
import { allyTraitor } from './ally-traitor.js';
import { bonusCard } from './bonus-card.js';
import { capture } from './capture.js';
import { exchange } from './exchange.js';

export const rules: Rules = { founders: [bonusCard, allyTraitor, ...inAdvanced(capture, exchange)] };
