import { cardsOf } from '../battle/battle.js';
import { shuffled } from '../chance.js';
import type { CardId, FactionId } from '../ids.js';
import { without } from '../lists.js';
import { SHEETS } from '../packs/box.js';
import { announce, modified } from '../powers/power.js';
import { type Known, secretsOf, type State, type Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import { nameOf } from './faces.js';
import { noteGained, noteLost } from './notes.js';

const words = defineWords('cards', {
  reshuffled: ['bidding.reshuffle', 'The treachery discards were shuffled into a new deck.'],
  received: ['secrecy.private', '{You} received {card}.'],
  handed: ['secrecy.private', '{cards} passed from {seat} to {other}.'],
  'not-held': ['card.play', 'You do not hold {card}, or it is already promised.'],
});

export const holdsCards = (table: Table, seat: FactionId): boolean => table.players[seat].handSize > 0;

/** It is asked very often, and rests on public facts, so the table itself stands in for `publicly`. */
export const handLimitOf = (table: Table, seat: FactionId): number =>
  modified(table as Known, 'handLimit', SHEETS[seat].handLimit, { seat });

export const hasRoom = (table: Table, seat: FactionId): boolean =>
  table.players[seat].handSize < handLimitOf(table, seat);

/** The hand, less the cards of a sealed plan (battle.plan) and any that a declared play rests on. */
export function freeCards(known: Known, seat: FactionId): readonly CardId[] {
  const { hand, plan } = secretsOf(known, seat);
  const committed = modified(known, 'committedCards', plan ? cardsOf(plan) : [], { seat });
  return committed.length > 0 ? without(hand, committed) : hand;
}

/** Whether a seat may play a card as the one named, with all that that one can do. */
export const playsAs = (known: Known, seat: FactionId, card: CardId, name: CardId): boolean =>
  modified(known, 'playsAs', nameOf(card) === name, { seat, card, name });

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
  announce(state, 'meansChanged', { seat, means: 'hand' });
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
  noteLost(state, state.options.factions, seat, [card]);
  state.hidden[pile] = [...state.hidden[pile], card];
  if (pile === 'treacheryDiscards') announce(state, 'discarded', { seat, card });
}

/** Only the two seats see which cards pass. */
export function handOver(state: State, seat: FactionId, other: FactionId, cards: readonly CardId[]): void {
  takeUnseen(state, seat, cards, other);
  noteGained(state, seat, other, cards);
  setHand(state, other, [...state.secrets[other].hand, ...cards]);
  words.log(state, 'handed', { seat, other, cards }, [seat, other]);
}

/** Onlookers can no longer tell which of the cards that they had seen are still there. */
export function takeUnseen(state: State, seat: FactionId, cards: readonly CardId[], taker = seat): void {
  noteLost(state, [seat, taker], seat, cards);
  setHand(state, seat, without(state.secrets[seat].hand, cards));
  state.players[seat].shownCards = [];
}

export function refuseUnheld(known: Known, seat: FactionId, cards: readonly CardId[]): Refused | null {
  const [card] = without(cards, freeCards(known, seat));
  return card ? words.refuse('not-held', { card }) : null;
}

/** Puts a card that was just played back into its player's hand, if it is still among the discards and there is room. */
export function takeBack(state: State, seat: FactionId, card: CardId): boolean {
  const at = state.hidden.treacheryDiscards.lastIndexOf(card);
  if (at < 0 || !hasRoom(state, seat)) return false;
  state.hidden.treacheryDiscards = state.hidden.treacheryDiscards.toSpliced(at, 1);
  receiveOpenly(state, seat, card);
  return true;
}

export function receiveOpenly(state: State, seat: FactionId, card: CardId): void {
  setHand(state, seat, [...state.secrets[seat].hand, card]);
  state.players[seat].shownCards = [...state.players[seat].shownCards, card];
}
