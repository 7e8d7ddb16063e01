import { combatSkill } from '../combat.js';

export const killerMedic = combatSkill('killer-medic', 'poison-defense', {
  self: 'skill.medic.self',
  other: 'skill.medic.other',
});
