import { facesIn } from '../../../../engine/cards/faces.js';
import type { Frame } from '../../../../engine/interrupts/frames.js';
import { barKarama } from '../../../../engine/interrupts/karama.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import type { Power } from '../../../../engine/powers/power.js';
import { concerns } from '../../../../engine/prompts/open.js';
import { publicly, type Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import type { Facts } from '../../../../engine/words/facts.js';
import { AGAINST_KARAMA } from '../discards.js';
import { CHOAM } from '../store.js';
import { defineWorthless, mayReplace } from './play.js';

const CARD = 'kull-wahad';

const words = defineWords(CARD, {
  tried: ['choam.worthless.kull-wahad', '{other} is about to play a Karama.'],
  'tried-with': ['choam.worthless.kull-wahad', '{other} is about to play {cards} as a Karama.'],
  stopped: ['choam.worthless.kull-wahad', 'Kull Wahad stopped the Karama of {other}, who can play none in this phase.'],
});

const play = defineWorthless({
  card: CARD,
  purpose: 'to stop the Karama of {other}',
  advantage: AGAINST_KARAMA,
  words: { title: 'Play Kull Wahad?', help: 'They keep the card, but can play no Karama for the rest of this phase.' },
  indivisible: true,
  notes: (_, __, about) => [words.say(about.cards?.includes('karama') ? 'tried' : 'tried-with', about)],
  target: (_, { other }) => ({ other }),
  effect(state, { other }) {
    barKarama(state, other!);
    words.log(state, 'stopped', { seat: CHOAM, other });
  },
});

/** The window of the Karama that is being held up. */
const heldUp = ({ stack }: Table): Facts | undefined =>
  (stack.find((frame) => frame.kind === 'window' && frame.questions.includes(CARD)) as Frame<'window'> | undefined)
    ?.about;

export const kullWahad: Power = {
  modifiers: {
    committedCards(cards, known, { seat }) {
      const tried = heldUp(known);
      return tried?.other === seat ? [...cards, ...tried.cards!] : cards;
    },
  },
  reactions: {
    karamaTried(state, tried) {
      const about = { other: tried.seat, cards: [tried.card] };
      if (
        tried.seat === CHOAM ||
        (!facesIn(state.options).some(({ id }) => id === CARD) && !mayReplace(publicly(state))) ||
        heldUp(state) ||
        !concerns(state, play, CHOAM, about)
      )
        return;
      openWindow(state, [play], about);
      tried.handled = true;
    },
  },
};
