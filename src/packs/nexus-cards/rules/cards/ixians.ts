import { drawInto } from '../../../../engine/cards/hand-limit.js';
import { discard, freeCards } from '../../../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../../../engine/ids.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import type { Known } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineNexusCard, defineNexusPlay, isSubject } from '../play.js';
import { mayHold, store } from '../store.js';

const IXIANS = 'ixians';

const words = defineWords('nexus-ixians', {
  replaced: [
    'nexus-card.ixians.secret-ally',
    '{seat} discarded {card}, the card just bought, and drew another.',
    'discarded',
  ],
});

const boughtBy = (known: Known, seat: FactionId): CardId => store.secret(known, seat).bought!;

const replace = defineNexusPlay({
  rule: 'nexus-card.ixians.secret-ally',
  words: {
    title: 'Replace {card}?',
    help: 'You discard the card that you have just bought, and draw the top card of the deck.',
  },
  concerns: isSubject,
  isOpen: (known, seat) => freeCards(known, seat).includes(boughtBy(known, seat)),
  facts: (known, seat) => ({ card: boughtBy(known, seat) }),
  resolve(state, seat) {
    const card = boughtBy(state, seat);
    discard(state, seat, card);
    words.log(state, 'replaced', { seat, card });
    drawInto(state, seat);
  },
});

export const ixians = defineNexusCard(
  IXIANS,
  {
    betrayal: 'Stop the Ixians from seeing the cards for auction, or from swapping one.',
    cunning: 'For the rest of a turn, your Suboids fight at full strength without spice.',
    'secret-ally': 'Discard a card that you have just bought, and draw another.',
  },
  {
    reactions: {
      paymentHeld(state, { reason, buyer }) {
        if (reason === 'card' && mayHold(state, buyer, IXIANS))
          store.secret(state, buyer).bought = state.secrets[buyer].hand.at(-1)!;
      },
      cardBought: {
        replacing(state, { seat, isFinal }) {
          if (!isFinal) openWindow(state, [replace], { seat });
        },
      },
    },
  },
);
