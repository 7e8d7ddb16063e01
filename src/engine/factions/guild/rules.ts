import { inAdvanced, type Rules } from '../../powers/power.js';
import { income } from './income.js';
import { stop } from './stop.js';
import { timing } from './timing.js';
import { transport } from './transport.js';
import { victory } from './victory.js';

export const rules: Rules = { founders: [transport, income, victory, ...inAdvanced(timing, stop)] };
