// CHOAM shows a card and says what it is for. Unless a Karama stops that, the card is discarded and does it.
import { nameOf } from '../../../engine/cards/faces.js';
import { discard } from '../../../engine/cards/hand.js';
import type { CardId } from '../../../engine/ids.js';
import { type Advantage, declare, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import type { Use } from '../../../engine/interrupts/frames.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import type { State, Table } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import type { Facts } from '../../../engine/words/facts.js';
import { CHOAM } from './store.js';

type Effect = (state: State, about: Facts) => void;

const words = defineWords('choam', {
  discarded: ['secrecy.discards', '{seat} discarded {card}.', 'untold', 'discarded'],
  gone: ['karama.redo', '{seat} no longer held {card}, and nothing came of it.'],
});

const effects = new Map<string, Effect>();

/** A cancelled use is marked on the card's name, for the rest of the phase. */
export const isStopped = (table: Table, term: string, card: CardId): boolean => isMarked(table, term, nameOf(card));

const carryOut: Pick<Advantage, 'use' | 'cancel'> = {
  use(state, { seat, about }) {
    if (!state.secrets[seat].hand.includes(about.card!)) return words.log(state, 'gone', { seat, card: about.card });
    discard(state, seat, about.card!);
    words.log(state, 'discarded', { seat, card: about.card });
    effects.get(about.term!)!(state, about);
  },
  cancel: (state, { about }) => mark(state, about.term!, nameOf(about.card!), 'phase'),
};

const usual = defineAdvantage({
  id: 'karama.choam.discard',
  tone: 'routine',
  words: {
    name: 'CHOAM’s discard',
    declared: '{seat} showed {card}, {term}.',
    cancelling: 'Cancelled, the card stays in their hand, and cannot be used that way again in this phase.',
  },
  ...carryOut,
});

export const AGAINST_KARAMA = defineAdvantage({
  id: 'karama.choam.kull-wahad',
  words: {
    name: 'Kull Wahad',
    declared: '{seat} showed {card}, {term}.',
    cancelling: 'Cancelled, the card stays in their hand, and the Karama is played after all.',
  },
  ...carryOut,
});

export interface Discard {
  term: string;
  /** `about` names the card, and whatever the effect needs. */
  declare(state: State, about: Facts): void;
}

/** `purpose` ends the sentence "CHOAM showed the card, …". */
export function defineDiscard(id: string, purpose: string, effect: Effect, advantage = usual): Discard {
  const term = `discard-for/${id}`;
  addTexts('discard-for', { [id]: purpose });
  effects.set(term, effect);
  return { term, declare: (state, about) => declare(state, advantage, CHOAM, { ...about, term }) };
}

const isDiscard = ({ advantage }: Use): boolean => advantage === usual || advantage === AGAINST_KARAMA;

/** The cards that have been shown, and wait for their window to close. */
const cardsShown = ({ stack }: Table): CardId[] =>
  stack.flatMap((frame) =>
    frame.kind === 'karama' ? frame.uses.filter(isDiscard).map(({ about }) => about.card!) : [],
  );

export const discards: Power = {
  modifiers: {
    committedCards: (cards, known, { seat }) => (seat === CHOAM ? [...cards, ...cardsShown(known)] : cards),
  },
};
