// The cards' faces, and what each weapon does against each defense, are data in `cards/faces.ts`.
import { registerPowers } from '../../powers/power.js';
import { amal } from './amal.js';
import { artilleryStrike } from '../choam-treachery/artillery-strike.js';
import { harvester } from './harvester.js';
import { otherRoles } from './other-roles.js';
import { poisonTooth } from '../choam-treachery/poison-tooth.js';
import { sandtrout } from './sandtrout.js';
import { thumper } from './thumper.js';

registerPowers('ix-treachery', {
  cards: [amal, harvester, thumper, sandtrout, otherRoles, poisonTooth, artilleryStrike],
});
