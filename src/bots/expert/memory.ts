// What a seat can work out from what it has learned and from its own secrets: which cards are where.
import { wholeDeck } from '../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../engine/ids.js';
import { discardsIn } from '../../engine/learned/discards.js';
import { type Clue } from '../../engine/learned/learned.js';
import { pursesKnownTo } from '../../engine/learned/purses.js';
import { without } from '../../engine/lists.js';
import { othersThan } from '../../engine/seating.js';
import { spendable } from '../../engine/spice/ledger.js';
import { secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { perView } from '../per-view.js';

export type PlanSeen = Extract<Clue, { kind: 'planned' }>;

interface Holdings {
  spice: number;
  /** The cards known to be in the hand. For the seat itself: those that the others know of. */
  held: readonly CardId[];
  /** The latest plan, and how many cards have come into the hand since. */
  plan?: PlanSeen;
  fresh: number;
}

export interface Memory {
  of: Record<FactionId, Holdings>;
  /** Cards in the deck, or in some hand unseen. */
  unseen: CardId[];
}

/** The cards that the seat alone saw go into a hand, and knows to be there still. The latest first. */
const notedIn = (view: View, seat: FactionId, other: FactionId): CardId[] =>
  secretsOf(view, seat)
    .notes.filter((note) => note.seat === other && note.left === undefined && !note.isUnsure)
    .map(({ card }) => card)
    .reverse();

function latestPlanOf(view: View, faction: FactionId): Pick<Holdings, 'plan' | 'fresh'> {
  const own = Object.values(view.learned.clues).filter((clue) => 'seat' in clue && clue.seat === faction);
  const at = own.findLastIndex(({ kind }) => kind === 'planned');
  return { plan: own[at] as PlanSeen, fresh: own.slice(at + 1).filter(({ kind }) => kind === 'drawn').length };
}

function memoryOf(view: View, seat: FactionId): Memory {
  const purses = pursesKnownTo(view, seat);
  const others = othersThan(view, seat);
  const shown = others.flatMap((other) => view.players[other].shownCards);
  let unseen = without(wholeDeck(view.options), [...secretsOf(view, seat).hand, ...shown]);
  const of = {} as Memory['of'];
  of[seat] = { spice: spendable(view, seat), held: view.players[seat].shownCards, ...latestPlanOf(view, seat) };
  for (const other of others) {
    const { shownCards, handSize } = view.players[other];
    const noted = without(notedIn(view, seat, other), shownCards).filter((card) => unseen.includes(card));
    of[other] = {
      spice: purses[other],
      held: [...shownCards, ...noted].slice(0, handSize),
      ...latestPlanOf(view, other),
    };
    unseen = without(unseen, of[other].held.slice(shownCards.length));
  }
  return { of, unseen: without(unseen, discardsIn(view.learned)) };
}

export const recall = perView(memoryOf);
