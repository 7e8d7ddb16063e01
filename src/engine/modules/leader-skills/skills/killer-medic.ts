import { combatSkill } from '../combat.js';

export const killerMedic = combatSkill('killer-medic', 'Killer Medic', 'poison-defense', 'skill.medic');
