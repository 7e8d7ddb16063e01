// What both the pack's rules and its notation name.
import { idFromName, type SkillId } from '../../engine/ids.js';
import { addTexts } from '../../engine/words/catalogue.js';

/** The 14 skill cards. What each does is in its own file under `rules/skills/`. */
const NAMES = [
  'Bureaucrat',
  'Diplomat',
  'Killer Medic',
  'Master of Assassins',
  'Mentat',
  'Planetologist',
  'Prana-Bindu Adept',
  'Rihani Decipherer',
  'Sandmaster',
  'Smuggler',
  'Spice Banker',
  'Suk Graduate',
  'Swordmaster of Ginaz',
  'Warmaster',
];

export const SKILL_IDS: readonly SkillId[] = NAMES.map(idFromName);

for (const name of NAMES) addTexts('skill', { [idFromName(name)]: name });
