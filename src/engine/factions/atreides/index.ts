import { advantagesOf } from '../advantages.js';
import { foresight } from './foresight.js';
import { kwisatzHaderach } from './kwisatz-haderach.js';
import { prescience } from './prescience.js';
import { seePlan } from './see-plan.js';

export const atreides = advantagesOf('atreides', {
  basic: [foresight, prescience],
  advanced: [kwisatzHaderach, seePlan],
});
