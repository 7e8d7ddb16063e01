import type { Rules } from '../../../engine/powers/power.js';
import { holding } from './holding.js';
import { income } from './income.js';

export const rules: Rules = { tokens: [holding, income] };
