import { kindOf } from '../../cards/faces.js';
import { defineAdvantage } from '../../interrupts/advantage.js';
import { takeEffect } from '../../interrupts/karama.js';
import type { Power } from '../../powers/power.js';

const playAsKarama = defineAdvantage({
  id: 'karama.worthless',
  words: {
    name: 'a worthless card as a Karama',
    declared: '{seat} meant {card} as a Karama, {term}.',
    cancelling: 'Cancelled, the card is discarded with no effect.',
  },
  use: (state, { seat, about, purpose }) => takeEffect(state, seat, about.card!, purpose!),
});

export const worthless: Power = {
  modifiers: {
    standsInForKarama: (advantage, _, { seat, card }) =>
      seat === 'bene-gesserit' && kindOf(card) === 'worthless' ? playAsKarama : advantage,
  },
};
