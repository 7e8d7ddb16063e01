import { drawCard, hasRoom, receive } from '../../cards/hand.js';
import { declare, defineAdvantage, hasAdvantage } from '../../interrupts/advantage.js';
import type { Power } from '../../powers/power.js';
import { defineWords } from '../../words/catalogue.js';

const words = defineWords('harkonnen', {
  bonus: ['harkonnen.bonus-card', '{seat} drew an extra card.'],
});

const drawExtra = defineAdvantage({
  id: 'karama.bonus-card',
  tone: 'routine',
  words: {
    name: 'the extra card',
    declared: '{seat} claimed an extra card.',
    cancelling: 'Cancelled, they get only the card that they bought.',
  },
  use(state, { seat }) {
    // A gift may have filled the hand while the window was open.
    const card = hasRoom(state, seat) && drawCard(state);
    if (!card) return;
    words.log(state, 'bonus', { seat });
    receive(state, seat, card);
  },
});

export const bonusCard: Power = {
  reactions: {
    cardBought: {
      extras(state, { seat }) {
        if (seat === 'harkonnen' && hasRoom(state, seat) && hasAdvantage(state, drawExtra))
          declare(state, drawExtra, seat);
      },
    },
  },
};
