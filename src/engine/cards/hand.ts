import { cardsOf } from '../battle/battle.js';
import { shuffled } from '../chance.js';
import { SHEETS } from '../factions/sheets.js';
import type { CardId, FactionId } from '../ids.js';
import { without } from '../lists.js';
import { type Known, secretsOf, type State, type Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';

const words = defineWords('cards', {
  reshuffled: ['bidding.reshuffle', 'The treachery discards were shuffled into a new deck.'],
  received: ['secrecy.private', 'You received {card}.'],
});

export const holdsCards = (table: Table, seat: FactionId): boolean => table.players[seat].handSize > 0;

export const hasRoom = (table: Table, seat: FactionId): boolean =>
  table.players[seat].handSize < SHEETS[seat].handLimit;

/** The hand, less the cards of a sealed plan (battle.plan). */
export function freeCards(known: Known, seat: FactionId): readonly CardId[] {
  const { hand, plan } = secretsOf(known, seat);
  return plan ? without(hand, cardsOf(plan)) : hand;
}

export function drawCard(state: State): CardId | undefined {
  const { hidden } = state;
  if (hidden.treacheryDeck.length === 0 && hidden.treacheryDiscards.length > 0) {
    hidden.treacheryDeck = shuffled(hidden, hidden.treacheryDiscards);
    hidden.treacheryDiscards = [];
    words.log(state, 'reshuffled');
  }
  const [card, ...deck] = hidden.treacheryDeck;
  hidden.treacheryDeck = deck;
  return card;
}

export function setHand(state: State, seat: FactionId, hand: CardId[]): void {
  state.secrets[seat].hand = hand;
  state.players[seat].handSize = hand.length;
}

export function receive(state: State, seat: FactionId, card: CardId): void {
  setHand(state, seat, [...state.secrets[seat].hand, card]);
  words.log(state, 'received', { seat, card }, [seat]);
}

/** The caller logs it: every discard is shown (secrecy.discards). */
export function discard(
  state: State,
  seat: FactionId,
  card: CardId,
  pile: 'treacheryDiscards' | 'removedCards' = 'treacheryDiscards',
): void {
  const player = state.players[seat];
  setHand(state, seat, without(state.secrets[seat].hand, [card]));
  player.shownCards = without(player.shownCards, [card]);
  state.hidden[pile] = [...state.hidden[pile], card];
}

/** A witness remembers that a card has gone into a seat's hand. */
export function noteCard(state: State, witness: FactionId, card: CardId, seat: FactionId): void {
  const secrets = state.secrets[witness];
  secrets.notes = [...secrets.notes, { turn: state.turn, card, seat }];
}

/** Puts a card that was just played back into its player's hand, if it is still among the discards and there is room. */
export function takeBack(state: State, seat: FactionId, card: CardId): boolean {
  const at = state.hidden.treacheryDiscards.lastIndexOf(card);
  if (at < 0 || !hasRoom(state, seat)) return false;
  state.hidden.treacheryDiscards = state.hidden.treacheryDiscards.toSpliced(at, 1);
  setHand(state, seat, [...state.secrets[seat].hand, card]);
  state.players[seat].shownCards = [...state.players[seat].shownCards, card];
  return true;
}
