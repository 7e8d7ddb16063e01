import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { houseWords } from './words.js';

const rule = {
  id: 'no-alliances',
  name: 'No alliances',
  blurb: 'A Nexus forms none, and nor does anything else.',
  replaces: ['nexus.when', 'nexus.form', 'victory.alliance'],
} satisfies HouseRule;

const words = houseWords(rule, { skipped: 'No Nexus was held.' });

export const noAlliances: HouseRule = {
  ...rule,
  modifiers: { hasAlliances: () => false },
  reactions: { ridesDue: (state) => words.log(state, 'skipped') },
};
