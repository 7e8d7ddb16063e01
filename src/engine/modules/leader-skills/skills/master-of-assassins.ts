import { combatSkill } from '../combat.js';

export const masterOfAssassins = combatSkill(
  'master-of-assassins',
  'Master of Assassins',
  'poison-weapon',
  'skill.assassin',
);
