// The Betrayal and the Cunning of this faction's Nexus card.
import type { Power, Rules } from '../../../engine/powers/power.js';
import { openWindow } from '../../../engine/interrupts/stack.js';
import { drawTraitors, returnTraitors } from '../../../engine/leaders/traitor-deck.js';
import { mark } from '../../../engine/marks.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { defineNexusPlay } from '../../nexus-cards/rules/play.js';
import { TLEILAXU } from './store.js';

const words = defineWords('nexus-tleilaxu', {
  renewed: ['nexus-card.tleilaxu.cunning', '{seat} drew new Face Dancers in place of {leaders}.'],
});

const betray = defineNexusPlay({
  rule: 'nexus-card.tleilaxu.betrayal',
  words: {
    title: 'Cancel the Face Dancer?',
    help: '{leader} lives, and no forces are replaced. The card stays revealed.',
  },
  resolve: (state) => mark(state, 'tleilaxu.face-dancer.trigger', TLEILAXU, 'battle'),
});

const renew = defineNexusPlay({
  rule: 'nexus-card.tleilaxu.cunning',
  isAnyTime: true,
  words: {
    title: 'Replace your revealed Face Dancers?',
    help: 'You draw as many new ones, and the old ones go back into the deck.',
  },
  concerns: (table, seat) => table.players[seat].shownTraitors.length > 0,
  resolve(state, seat) {
    const leaders = state.players[seat].shownTraitors;
    words.log(state, 'renewed', { seat, leaders });
    returnTraitors(state, seat, leaders.slice(0, drawTraitors(state, seat, leaders.length)));
  },
});

const card: Power = {
  standing: [renew],
  reactions: {
    used(state, { rule, about }) {
      if (rule === 'tleilaxu.face-dancer.trigger') openWindow(state, [betray], about);
    },
  },
};

export const rules: Rules = { worlds: [card] };
