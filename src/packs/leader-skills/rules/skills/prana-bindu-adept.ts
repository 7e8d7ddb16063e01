import { combatSkill } from '../combat.js';

export const pranaBinduAdept = combatSkill('prana-bindu-adept', 'Prana Bindu Adept', 'projectile-defense', {
  self: 'skill.adept.self',
  other: 'skill.adept.other',
});
