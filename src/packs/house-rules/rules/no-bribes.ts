import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { houseWords } from './words.js';

const rule = {
  id: 'no-bribes',
  name: 'No bribes',
  blurb: 'Spice passes between players only as the alliance rules allow.',
  replaces: ['bribe.pay'],
  excludes: ['instant-bribes'],
} satisfies HouseRule;

const words = houseWords(rule, { barred: 'No spice can be paid as a bribe.' });

export const noBribes: HouseRule = {
  ...rule,
  modifiers: { bribeRefusal: () => words.refuse('barred') },
};
