import { kindOf } from '../../cards/faces.js';
import { defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { takeEffect } from '../../interrupts/karama.js';
import type { Power } from '../../powers/power.js';
import { secretsOf } from '../../state.js';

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
    standsInForKarama(advantage, known, { seat, card }) {
      if (seat !== 'bene-gesserit' || kindOf(card) !== 'worthless') return advantage;
      // A card that backs a bid must still be played for it.
      return isCancelled(known, playAsKarama, seat) && !secretsOf(known, seat).overbid ? advantage : playAsKarama;
    },
  },
};
