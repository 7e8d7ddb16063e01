// A loser that may keep one card of its plan.
import type { CardId, FactionId } from '../ids.js';
import { without } from '../lists.js';
import { ACCEPTED, type Quoted } from '../prompts/question.js';
import type { Known, State } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { cardsOf, sideOf } from './battle.js';
import { giveUp, mayKeep } from './discards.js';

const words = defineWords('salvage', {
  kept: ['moritani.alliance.keep-card', '{seat} kept {card}, though the battle was lost.'],
  unfit: ['moritani.alliance.keep-card', '{card} is not a card of your plan that a winner could have kept.'],
});

export const quoteSalvage = (known: Known, seat: FactionId, card: CardId): Quoted =>
  mayKeep(known, seat).includes(card) ? ACCEPTED : words.refuse('unfit', { card });

export function salvage(state: State, seat: FactionId, card: CardId): void {
  words.log(state, 'kept', { seat, card });
  giveUp(state, seat, without(cardsOf(sideOf(state, seat)!.plan), [card]));
}
