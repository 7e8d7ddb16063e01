import { combatSkill } from '../combat.js';

export const masterOfAssassins = combatSkill('master-of-assassins', 'poison-weapon', {
  self: 'skill.assassin.self',
  other: 'skill.assassin.other',
});
