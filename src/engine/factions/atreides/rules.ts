import { inAdvanced, type Rules } from '../../powers/power.js';
import { foresight } from './foresight.js';
import { kwisatzHaderach } from './kwisatz-haderach.js';
import { prescience } from './prescience.js';
import { seePlan } from './see-plan.js';

export const rules: Rules = { founders: [foresight, prescience, ...inAdvanced(kwisatzHaderach, seePlan)] };
