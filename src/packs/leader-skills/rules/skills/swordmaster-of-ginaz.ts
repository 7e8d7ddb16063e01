import { combatSkill } from '../combat.js';

export const swordmasterOfGinaz = combatSkill('swordmaster-of-ginaz', 'projectile-weapon', {
  self: 'skill.swordmaster.self',
  other: 'skill.swordmaster.other',
});
