import { combatSkill } from '../combat.js';

export const swordmasterOfGinaz = combatSkill('swordmaster-of-ginaz', 'Swordmaster of Ginaz', 'projectile-weapon', {
  self: 'skill.swordmaster.self',
  other: 'skill.swordmaster.other',
});
