import * as v from 'valibot';
import { defineCardPlay } from '../../../../engine/cards/card-play.js';
import { takeBack } from '../../../../engine/cards/hand.js';
import type { Frame } from '../../../../engine/interrupts/frames.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import { distinct } from '../../../../engine/lists.js';
import type { Power } from '../../../../engine/powers/power.js';
import { ACCEPTED, field, schema } from '../../../../engine/prompts/question.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { mayBeHeld, store } from '../store.js';

const CARD = 'semuta-drug';
const RULE = 'card.semuta-drug';

const words = defineWords(CARD, {
  taken: [RULE, '{seat} took {card} from the discards.', 'recovered'],
  gone: [RULE, '{card} was no longer among the discards.'],
  unfit: [RULE, 'Take one of the cards that were just discarded.'],
});

const play = defineCardPlay({
  card: CARD,
  kind: CARD,
  rule: RULE,
  topic: 'your chance to play Semuta Drug',
  words: {
    title: 'Play Semuta Drug?',
    help: 'Take a card that {other} has just discarded. Everyone sees which.',
    card: 'Take',
  },
  schema: v.strictObject({ card: schema.card }),
  cutsIn: true,
  concerns: (_, seat, { other }) => seat !== other,
  fields: (_, __, { cards = [] }) => field.choice('card', 'card', cards),
  quote: (_, __, { card }, { cards }) => (cards?.includes(card) ? ACCEPTED : words.refuse('unfit')),
  resolve: (state, seat, { card }) => words.log(state, takeBack(state, seat, card) ? 'taken' : 'gone', { seat, card }),
});

/** A played card takes effect first. */
const isUnderWay = (frame: Frame): boolean =>
  frame.kind === 'card' || (frame.kind === 'karama' && frame.uses.some(({ purpose }) => purpose));

export const semutaDrug: Power = {
  reactions: {
    discarded(state, discarded) {
      if (discarded.card !== CARD && mayBeHeld(state, CARD)) store.table(state).fresh.push(discarded);
    },
    stepEnded(state) {
      const { fresh } = store.table(state);
      if (fresh.length === 0 || [...state.stack, ...state.raised].some(isUnderWay)) return;
      store.table(state).fresh = [];
      for (const other of distinct(fresh.map(({ seat }) => seat))) {
        const cards = fresh.flatMap(({ seat, card }) => (seat === other ? [card] : []));
        openWindow(state, [play], { other, cards });
      }
    },
  },
};
