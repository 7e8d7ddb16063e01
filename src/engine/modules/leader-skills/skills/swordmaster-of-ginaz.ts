import { combatSkill } from '../combat.js';

export const swordmasterOfGinaz = combatSkill(
  'swordmaster-of-ginaz',
  'Swordmaster of Ginaz',
  'projectile-weapon',
  'skill.swordmaster',
);
