import { battleOf } from '../../../battle/battle.js';
import { groupIn } from '../../../board/presence.js';
import { drawInto } from '../../../cards/hand-limit.js';
import { discard, freeCards } from '../../../cards/hand.js';
import type { CardId, FactionId } from '../../../ids.js';
import { openWindow } from '../../../interrupts/stack.js';
import { isMarked, mark } from '../../../marks.js';
import type { Known } from '../../../state.js';
import { isPlanOpen } from '../../../truthtrance/judge.js';
import { defineWords } from '../../../words/catalogue.js';
import { defineBetrayal } from '../betrayal.js';
import { defineNexusCard, defineNexusPlay, isSubject } from '../play.js';
import { mayHold, store } from '../store.js';

const IXIANS = 'ixians';
const CUNNING = 'nexus-card.ixians.cunning';

const words = defineWords('nexus-ixians', {
  replaced: ['nexus-card.ixians.secret-ally', '{seat} discarded {card}, the card just bought, and drew another.'],
});

const blind = defineBetrayal({
  rule: 'nexus-card.ixians.betrayal.bidding',
  advantage: 'karama.ixians.inspect',
  of: IXIANS,
  words: { title: 'Betray the Ixians?', help: 'They draw no extra card, and see none of the row.' },
});

const jam = defineBetrayal({
  rule: 'nexus-card.ixians.betrayal.technology',
  advantage: 'karama.ixians.technology',
  of: IXIANS,
  words: { title: 'Betray the Ixians?', help: 'No cards change places, and their one swap of the turn is spent.' },
});

const arm = defineNexusPlay({
  rule: CUNNING,
  isAnyTime: true,
  words: {
    title: 'Give your Suboids full strength?',
    help: 'For the rest of this turn each counts 1, and needs no spice.',
  },
  concerns: (table, seat) => isPlanOpen(table, seat) && Boolean(groupIn(table, seat, battleOf(table).territory).normal),
  resolve: (state, seat) => mark(state, CUNNING, seat, 'turn'),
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
    standing: [arm],
    modifiers: {
      worth: (worth, known, { seat }) =>
        isMarked(known, CUNNING, seat)
          ? { elite: worth.elite, needsSupport: worth.needsSupport, normalsUnpaid: true }
          : worth,
    },
    reactions: {
      advantageDue(state, due) {
        for (const betray of [blind, jam]) betray(state, due);
      },
      preparing: (state) => openWindow(state, [arm]),
      paymentHeld(state, { reason, buyer }) {
        if (reason === 'card' && mayHold(state, buyer, IXIANS))
          store.secret(state, buyer).bought = state.secrets[buyer].hand.at(-1)!;
      },
      cardPaidFor: (state, about) => openWindow(state, [replace], about),
    },
  },
);
