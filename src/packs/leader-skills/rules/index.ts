import type { Rules } from '../../../engine/powers/power.js';
import { holding } from './holding.js';
import { posture } from './posture.js';
import { bureaucrat } from './skills/bureaucrat.js';
import { diplomat } from './skills/diplomat.js';
import { killerMedic } from './skills/killer-medic.js';
import { masterOfAssassins } from './skills/master-of-assassins.js';
import { mentat } from './skills/mentat.js';
import { oneFurther, planetologist } from './skills/planetologist.js';
import { pranaBinduAdept } from './skills/prana-bindu-adept.js';
import { rihaniDecipherer } from './skills/rihani-decipherer.js';
import { sandmaster } from './skills/sandmaster.js';
import { smuggler } from './skills/smuggler.js';
import { spiceBanker } from './skills/spice-banker.js';
import { sukGraduate } from './skills/suk-graduate.js';
import { swordmasterOfGinaz } from './skills/swordmaster-of-ginaz.js';
import { warmaster } from './skills/warmaster.js';

/** In the order in which they act: skill.mentat.timing, skill.battle.order. */
const skills = [
  holding,
  mentat,
  posture,
  smuggler,
  diplomat,
  sukGraduate,
  sandmaster,
  rihaniDecipherer,
  bureaucrat,
  planetologist,
  spiceBanker,
  killerMedic,
  masterOfAssassins,
  pranaBinduAdept,
  swordmasterOfGinaz,
  warmaster,
];

// The Planetologist adds to whatever range the rest have given.
export const rules: Rules = { skills, deals: [oneFurther] };
