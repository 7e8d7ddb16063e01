import { combatSkill } from '../combat.js';

export const pranaBinduAdept = combatSkill('prana-bindu-adept', 'projectile-defense', {
  self: 'skill.adept.self',
  other: 'skill.adept.other',
});
