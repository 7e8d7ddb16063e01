import { combatSkill } from '../combat.js';

export const warmaster = combatSkill('warmaster', 'Warmaster', 'worthless', 'skill.warmaster');
