import { combatSkill } from '../combat.js';

export const pranaBinduAdept = combatSkill(
  'prana-bindu-adept',
  'Prana Bindu Adept',
  'projectile-defense',
  'skill.adept',
);
