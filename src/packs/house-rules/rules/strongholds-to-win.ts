import { STRONGHOLDS } from '../../../engine/board/map.js';
import type { HouseRule, HouseTerms } from '../../../engine/packs/house-rules.js';
import { houseWords } from './words.js';

const rule = {
  id: 'strongholds-to-win',
  name: 'Strongholds to win',
  blurb: 'Another number of strongholds wins.',
  replaces: ['victory.alone', 'victory.alliance', 'ecaz.occupy.victory'],
  option: 'strongholdsToWin',
} satisfies HouseRule;

const words = houseWords(rule, { needed: 'A player alone wins with {count} strongholds, and allies with {limit}.' });

const neededBy = ({ strongholdsToWin }: HouseTerms, isShared: boolean): number =>
  Math.min(STRONGHOLDS.length, strongholdsToWin! + Number(isShared));

export const strongholdsToWin: HouseRule = {
  ...rule,
  details: (terms) => [words.say('needed', { count: neededBy(terms, false), limit: neededBy(terms, true) })],
  modifiers: { goalsNeeded: (_, known, { isShared }) => neededBy(known.options, isShared) },
};
