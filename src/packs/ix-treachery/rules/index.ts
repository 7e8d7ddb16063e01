// The cards' faces, and what each weapon does against each defense, are data in the manifest.
import type { Rules } from '../../../engine/powers/power.js';
import { amal } from './amal.js';
import { harvester } from './harvester.js';
import { otherRoles } from './other-roles.js';
import { sandtrout } from './sandtrout.js';
import { thumper } from './thumper.js';

export const rules: Rules = {
  cards: [amal, harvester, thumper, sandtrout, otherRoles],
};
