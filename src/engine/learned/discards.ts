import type { CardId } from '../ids.js';
import { without } from '../lists.js';
import type { Learned } from './learned.js';

/** The cards that have been discarded since the deck was last made from the discards. */
export function discardsIn({ clues }: Learned): CardId[] {
  let pile: CardId[] = [];
  for (const clue of Object.values(clues)) {
    if (clue.kind === 'reshuffled') pile = [];
    if (clue.kind === 'discarded') pile.push(...clue.cards);
    if (clue.kind === 'recovered') pile = without(pile, clue.cards);
  }
  return pile;
}
