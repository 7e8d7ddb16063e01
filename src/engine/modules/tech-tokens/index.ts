import { registerPowers } from '../../powers/power.js';
import { holding } from './holding.js';
import { income } from './income.js';

registerPowers('tech-tokens', { tokens: [holding, income] });
