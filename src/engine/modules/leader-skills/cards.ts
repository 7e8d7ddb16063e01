import type { SkillId } from '../../ids.js';
import type { Options } from '../../state.js';

/** The 14 skill cards. What each does is in its own file under `skills/`. */
export const SKILL_IDS: readonly SkillId[] = [
  'bureaucrat',
  'diplomat',
  'killer-medic',
  'master-of-assassins',
  'mentat',
  'planetologist',
  'prana-bindu-adept',
  'rihani-decipherer',
  'sandmaster',
  'smuggler',
  'spice-banker',
  'suk-graduate',
  'swordmaster-of-ginaz',
  'warmaster',
];

export const hasSkills = ({ modules }: Pick<Options, 'modules'>): boolean => modules.includes('leader-skills');
