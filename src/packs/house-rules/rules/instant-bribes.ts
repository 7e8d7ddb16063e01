import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { houseWords } from './words.js';

const rule = {
  id: 'instant-bribes',
  name: 'Instant bribes',
  blurb: 'A bribe can be spent at once.',
  replaces: ['bribe.delay'],
} satisfies HouseRule;

const words = houseWords(rule, {
  when: 'They can spend the spice at once.',
  paid: ['{seat} bribed {other} with {amount} spice, which can be spent at once.', 'given'],
});

export const instantBribes: HouseRule = {
  ...rule,
  modifiers: { bribeTerms: () => ({ accountOf: (seat) => seat, words }) },
};
