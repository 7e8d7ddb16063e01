// What a seat can work out from its books and its own secrets: which cards are where.
import { wholeDeck } from '../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import { othersThan } from '../../engine/seating.js';
import { spendable } from '../../engine/spice/ledger.js';
import { secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { perView } from '../per-view.js';
import { booksOf, type Page } from './books.js';

export interface Memory {
  /** `held` is the cards known to be in the hand. For the seat itself: those that the others know of. */
  of: Record<FactionId, Page & { held: readonly CardId[] }>;
  /** Cards in the deck, or in some hand unseen. */
  unseen: CardId[];
}

/** The cards that the seat alone saw go into a hand, and has not seen leave it. The latest first. */
function notedIn(view: View, seat: FactionId, other: FactionId, { exchange, discarded }: Page): CardId[] {
  const notes = [
    ...exchange.cards.map((card) => ({ turn: exchange.turn, card })),
    ...secretsOf(view, seat).notes.filter((note) => note.seat === other && note.turn > exchange.turn),
  ];
  for (const { turn, card } of notes.length > 0 ? discarded : []) {
    const at = notes.findIndex((note) => note.card === card && note.turn <= turn);
    if (at >= 0) notes.splice(at, 1);
  }
  return notes.map(({ card }) => card).reverse();
}

function memoryOf(view: View, seat: FactionId): Memory {
  const { pages, discards } = booksOf(view);
  const others = othersThan(view, seat);
  const shown = others.flatMap((other) => view.players[other].shownCards);
  let unseen = without(wholeDeck(view.options), [...secretsOf(view, seat).hand, ...shown]);
  const of = {} as Memory['of'];
  of[seat] = { held: view.players[seat].shownCards, ...pages[seat] };
  of[seat].spice = spendable(view, seat);
  for (const other of others) {
    const { shownCards, handSize } = view.players[other];
    const noted = without(notedIn(view, seat, other, pages[other]), shownCards).filter((card) => unseen.includes(card));
    of[other] = { held: [...shownCards, ...noted].slice(0, handSize), ...pages[other] };
    unseen = without(unseen, of[other].held.slice(shownCards.length));
  }
  return { of, unseen: without(unseen, discards) };
}

export const recall = perView(memoryOf);
