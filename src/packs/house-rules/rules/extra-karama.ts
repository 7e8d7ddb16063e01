import type { HouseRule } from '../../../engine/packs/house-rules.js';

export const extraKarama: HouseRule = {
  id: 'extra-karama',
  name: 'Extra Karama',
  blurb: 'Three more Karama cards.',
  replaces: ['card.deck'],
  cards: { karama: 3 },
};
