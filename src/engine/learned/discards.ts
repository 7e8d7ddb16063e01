import type { CardId } from '../ids.js';
import type { Learned } from './learned.js';

/** The cards that have been discarded since the deck was last made from the discards. */
export function discardsIn({ clues }: Learned): CardId[] {
  const all = Object.values(clues);
  const since = all.slice(all.findLastIndex(({ kind }) => kind === 'reshuffled') + 1);
  return since.flatMap((clue) => (clue.kind === 'discarded' ? clue.cards : []));
}
