// The Betrayal and the Cunning of this faction's Nexus card.
import { battleOf } from '../../../engine/battle/battle.js';
import { groupIn } from '../../../engine/board/presence.js';
import { openWindow } from '../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power, Rules } from '../../../engine/powers/power.js';
import { isPlanOpen } from '../../../engine/truthtrance/judge.js';
import { defineBetrayal } from '../../nexus-cards/rules/betrayal.js';
import { defineNexusPlay } from '../../nexus-cards/rules/play.js';
import { IXIANS } from './store.js';

const CUNNING = 'nexus-card.ixians.cunning';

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

const card: Power = {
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
  },
};

export const rules: Rules = { worlds: [card] };
