// Each seat's record of the cards that it has been shown (secrecy.notes).
import type { CardId, FactionId } from '../ids.js';
import type { Note, State } from '../state.js';

export const isOpenOn = (seat: FactionId, note: Note): boolean => note.seat === seat && note.left === undefined;

/** Copies of a card are alike, so any note of one may stand for it. A sure one comes first, or it could turn false. */
export function indexOf(notes: readonly Note[], seat: FactionId, card: CardId): number {
  const fits = (note: Note): boolean => isOpenOn(seat, note) && note.card === card;
  const sure = notes.findIndex((note) => fits(note) && !note.isUnsure);
  return sure >= 0 ? sure : notes.findIndex(fits);
}

/** The witness has seen these cards go into a seat's hand. */
export function noteGained(state: State, witness: FactionId, seat: FactionId, cards: readonly CardId[]): void {
  const secrets = state.secrets[witness];
  secrets.notes = [...secrets.notes, ...cards.map((card) => ({ turn: state.turn, card, seat }))];
}

/** These cards have left a seat's hand. Only the witnesses saw which they were. */
export function noteLost(
  state: State,
  witnesses: readonly FactionId[],
  seat: FactionId,
  cards: readonly CardId[],
): void {
  for (const each of state.options.factions) {
    const secrets = state.secrets[each];
    if (!secrets.notes.some((note) => isOpenOn(seat, note))) continue;
    if (!witnesses.includes(each)) {
      secrets.notes = secrets.notes.map((note) => (isOpenOn(seat, note) ? { ...note, isUnsure: true } : note));
      continue;
    }
    for (const card of cards) {
      const at = indexOf(secrets.notes, seat, card);
      if (at >= 0) secrets.notes = secrets.notes.with(at, { ...secrets.notes[at]!, left: state.turn });
    }
  }
}
