import type { CardId, FactionId } from '../ids.js';
import type { State } from '../state.js';
import { indexOf, isOpenOn, noteGained } from './notes.js';

/** The witness has been shown these cards in a seat's hand. It may have known of them already. */
export function noteShown(state: State, witness: FactionId, seat: FactionId, cards: readonly CardId[]): void {
  const secrets = state.secrets[witness];
  for (const card of cards) {
    const at = indexOf(secrets.notes, seat, card);
    if (at >= 0) secrets.notes = secrets.notes.toSpliced(at, 1);
  }
  // The sight of a whole hand also tells what is no longer in it.
  if (cards.length === state.players[seat].handSize && secrets.notes.some((note) => isOpenOn(seat, note)))
    secrets.notes = secrets.notes.map((note) => (isOpenOn(seat, note) ? { ...note, left: state.turn } : note));
  noteGained(state, witness, seat, cards);
}
