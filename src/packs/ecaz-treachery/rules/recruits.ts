import { countOf } from '../../../engine/board/groups.js';
import { defineCardPlay } from '../../../engine/cards/card-play.js';
import { openWindow } from '../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { warnedIf } from '../../../engine/prompts/question.js';
import { revivable } from '../../../engine/revival/tanks.js';
import { freeRevivalsOf } from '../../../engine/revival/terms.js';
import type { Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const CARD = 'recruits';
const LIMIT = 7;

const words = defineWords(CARD, {
  terms: ['card.recruits.free', 'Recruits: free revivals are doubled, and up to 7 forces can be revived.'],
  needless: ['play.futile', 'Nobody has more forces in the Tanks than it can revive free already.'],
});

const isCalled = (table: Table): boolean => isMarked(table, CARD, 'all');

const play = defineCardPlay({
  card: CARD,
  kind: CARD,
  rule: 'card.recruits.timing',
  topic: 'your chance to play Recruits',
  words: {
    title: 'Play Recruits?',
    help: 'This turn every faction’s free revivals are doubled, and each may revive up to 7 forces.',
  },
  quote: (known) =>
    warnedIf(
      known.options.factions.every((seat) => countOf(revivable(known, seat)) <= freeRevivalsOf(known, seat)),
      words.say('needless'),
    ),
  resolve: (state) => mark(state, CARD, 'all', 'phase'),
});

export const recruits: Power = {
  modifiers: {
    freeRevivals: (free, known) => (isCalled(known) ? Math.min(LIMIT, free * 2) : free),
    revivalLimit: (limit, known) => (isCalled(known) ? Math.max(limit, LIMIT) : limit),
    revivalNotes: (notes, known) => (isCalled(known) ? [...notes, words.say('terms')] : notes),
  },
  reactions: {
    phaseOpened(state, { phase }) {
      if (phase === 'revival') openWindow(state, [play]);
    },
  },
};
