// Where a seat knows the treachery cards to be.
import { cardsOf } from '../../../engine/battle/battle.js';
import { facesIn, wholeDeck } from '../../../engine/cards/faces.js';
import { isOpenOn } from '../../../engine/cards/notes.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { discardsIn } from '../../../engine/learned/discards.js';
import { distinct, without } from '../../../engine/lists.js';
import { loadedFaces } from '../../../engine/packs/faces.js';
import { secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { typical } from './arms.js';

/** The cards that a faction has had to own up to in the battle being fought: to Prescience, or under a Truthtrance. */
function admittedBy(view: View, faction: FactionId): CardId[] {
  const { prescience, plan } = secretsOf(view, view.seat!).seen;
  const foreseen = view.battle?.prescience?.on === faction ? [prescience?.weapon, prescience?.defense] : [];
  const answered = view.learned.answers.map(({ seat, claim, holds }) => {
    if (seat !== faction || !holds) return undefined;
    return 'card' in claim
      ? claim.card
      : facesIn(view.options).find(({ kind }) => 'kind' in claim && kind === claim.kind)?.id;
  });
  const cards = [...(plan?.seat === faction ? cardsOf(plan.plan) : []), ...foreseen, ...answered];
  return view.battle?.report ? [] : distinct(cards.flatMap((card) => card ?? []));
}

/** What the view's seat knows to be in a hand. */
export function knownCardsOf(view: View, faction: FactionId): readonly CardId[] {
  const hand = view.secrets[faction]?.hand;
  if (hand) return hand;
  const { shownCards, handSize } = view.players[faction];
  const noted = secretsOf(view, view.seat!)
    .notes.filter((note) => isOpenOn(faction, note) && !note.isUnsure)
    .map(({ card }) => card);
  const seen = [...shownCards, ...without(noted.reverse(), shownCards)];
  const admitted = admittedBy(view, faction).filter((card) => !seen.some((each) => typical(each) === typical(card)));
  return [...seen, ...admitted].slice(0, handSize);
}

/** Where the cards are, as far as the seat knows. Each card of the game is in one of these lists. */
export interface Whereabouts {
  held: Record<FactionId, readonly CardId[]>;
  discards: CardId[];
  removed: CardId[];
  /** In the deck, in the row, or in a hand. */
  unseen: CardId[];
}

export function whereaboutsIn(view: View): Whereabouts {
  const { factions } = view.options;
  let unseen = [...wholeDeck(view.options)];
  /** A note can be out of date, so a card that the seat has placed already is not placed again. */
  const place = (cards: readonly CardId[]): CardId[] => {
    const before = unseen;
    unseen = without(unseen, cards);
    return without(before, unseen);
  };
  const held = {} as Whereabouts['held'];
  const isOpen = (faction: FactionId): boolean => view.secrets[faction] !== undefined;
  for (const each of factions)
    held[each] = place(isOpen(each) ? knownCardsOf(view, each) : view.players[each].shownCards);
  for (const each of factions) held[each] = [...held[each], ...place(without(knownCardsOf(view, each), held[each]))];
  place(loadedFaces('bot').flatMap((advice) => advice.setAside?.(view) ?? []));
  const removed = place(view.shieldWallDestroyed ? ['family-atomics'] : []);
  return { held, removed, discards: place(discardsIn(view.learned)), unseen };
}
