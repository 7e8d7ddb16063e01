import { combatSkill } from '../combat.js';

export const warmaster = combatSkill('warmaster', 'worthless', {
  self: 'skill.warmaster.self',
  other: 'skill.warmaster.other',
});
