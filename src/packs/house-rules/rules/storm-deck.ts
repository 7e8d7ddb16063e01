import { stormDeck as deck } from '../../../engine/storm/deck.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { houseWords } from './words.js';

const rule = {
  id: 'storm-deck',
  name: 'Storm deck',
  blurb: 'The storm deck is used without the Fremen.',
  replaces: ['storm.dial', 'storm.deck'],
} satisfies HouseRule;

const words = houseWords(rule, { revealed: 'The storm card showed {count}.' });

export const stormDeck: HouseRule = {
  ...rule,
  ...deck(words),
  isIn: ({ rules, factions }) => rules === 'basic' || !factions.includes('fremen'),
};
