// The row of cards, whose turn it is to bid, and the sale.
import { drawCard, hasRoom, receive } from '../cards/hand.js';
import { noteGained } from '../cards/notes.js';
import type { FactionId } from '../ids.js';
import { cut, distinct, range } from '../lists.js';
import { lapse } from '../marks.js';
import { announce, announceInStages, modified } from '../powers/power.js';
import { inTurnOrder, orderAfter, stormOrder } from '../seating.js';
import { drawOnPledge, dropBill, legsOf } from '../spice/bill.js';
import { hold, release } from '../spice/ledger.js';
import type { Auction, State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';

const words = defineWords('auction', {
  dealt: ['bidding.deal', 'Cards dealt for auction: {count}.'],
  up: ['bidding.opener', 'Card {count} of {limit} came up, and {seat} opened.'],
  sold: ['bidding.win', '{seat} bought the card for {amount} spice.', 'spent'],
  taken: ['karama.buy', '{seat} took the card without paying.'],
  unfunded: ['karama.unfunded', '{seat} could not pay, so the card was auctioned afresh.'],
  returned: ['bidding.all-pass', 'Nobody bid, and the rest of the row went back on the deck.'],
});

export function auctionOf(table: Table): Auction {
  if (!table.auction) throw new Error('No auction is running.');
  return table.auction;
}

const noBids = (): Pick<Auction, 'last' | 'top' | 'passed' | 'takenBy'> => ({
  last: null,
  top: null,
  passed: [],
  takenBy: null,
});

export const biddersOf = (table: Table): FactionId[] => stormOrder(table).filter((seat) => hasRoom(table, seat));

export function dealRow(state: State): void {
  const { size, opener } = modified(state, 'row', { size: biddersOf(state).length, opener: null }, {});
  const row = range(1, size).flatMap(() => drawCard(state) ?? []);
  state.hidden.auctionRow = row;
  state.auction = { number: 0, dealt: row.length, opener, ...noBids() };
  words.log(state, 'dealt', { count: row.length });
  if (row.length > 0) announce(state, 'rowDealt', {});
}

function nextOpener(table: Table): FactionId | undefined {
  const { opener } = auctionOf(table);
  return (opener ? orderAfter(table, opener) : stormOrder(table)).find((seat) => hasRoom(table, seat));
}

export const hasCardToSell = (table: Table): boolean =>
  auctionOf(table).number < auctionOf(table).dealt && nextOpener(table) !== undefined;

export function putUpCard(state: State): void {
  const { number, dealt } = auctionOf(state);
  const opener = nextOpener(state)!;
  state.auction = { number: number + 1, dealt, opener, ...noBids() };
  words.log(state, 'up', { count: number + 1, limit: dealt, seat: opener });
  announce(state, 'cardDue', {});
}

/** Everyone, in the order in which they would speak after `last`. */
export function roundFrom(table: Table, opener: FactionId, last: FactionId | null): FactionId[] {
  const round = inTurnOrder(table, distinct([opener, ...orderAfter(table, opener)]));
  const [spoken, waiting] = cut(round, round.indexOf(last!) + 1);
  return [...waiting, ...spoken];
}

/** Nobody, once all who can bid have passed since the top bid. */
export function nextBidder(table: Table): FactionId | undefined {
  const { opener, last, top, passed } = auctionOf(table);
  const order = roundFrom(table, opener!, last);
  return order.find((seat) => hasRoom(table, seat) && seat !== top?.seat && !passed.includes(seat));
}

/** Frees whatever backs the top bid. */
export function releaseTopBid(state: State): void {
  const { top } = auctionOf(state);
  if (!top) return;
  dropBill(state, top.seat);
  state.secrets[top.seat].overbid = false;
}

export function isFunded(state: State): boolean {
  const { top, takenBy } = auctionOf(state);
  return takenBy !== null || (top !== null && state.secrets[top.seat].bill !== null);
}

export function restartAuction(state: State): void {
  const auction = auctionOf(state);
  words.log(state, 'unfunded', { seat: auction.top!.seat });
  releaseTopBid(state);
  Object.assign(auction, noBids());
}

const buyerOf = ({ takenBy, top }: Auction): FactionId => takenBy ?? top!.seat;

export function sellCard(state: State): void {
  const auction = auctionOf(state);
  const seat = buyerOf(auction);
  const bill = auction.takenBy ? null : state.secrets[seat].bill;
  releaseTopBid(state);
  words.log(state, bill ? 'sold' : 'taken', { seat, amount: bill ? bill.own + bill.ally : 0 });
  if (bill) {
    hold(state, legsOf(state, seat, bill, { reason: 'card' }));
    drawOnPledge(state, seat, bill);
  }
  const [card, ...row] = state.hidden.auctionRow;
  state.hidden.auctionRow = row;
  receive(state, seat, card!);
  noteTaker(state, seat);
  announce(state, 'paymentHeld', { reason: 'card', buyer: seat });
}

/** atreides.notes: whoever saw the card at auction knows where it went. */
export function noteTaker(state: State, seat: FactionId): void {
  for (const witness of state.options.factions) {
    const { auctionCard } = state.secrets[witness].seen;
    if (auctionCard) noteGained(state, witness, seat, [auctionCard]);
  }
}

export function settleSale(state: State): void {
  completePurchase(state, buyerOf(auctionOf(state)));
}

export function completePurchase(state: State, seat: FactionId, isFinal = false): void {
  release(state, seat);
  lapse(state, 'auction');
  for (const witness of state.options.factions) delete state.secrets[witness].seen.auctionCard;
  announceInStages(state, 'cardBought', { seat, isFinal });
}

export function endAuction(state: State): void {
  const { hidden } = state;
  if (hidden.auctionRow.length > 0) words.log(state, 'returned', { count: hidden.auctionRow.length });
  hidden.treacheryDeck = [...hidden.auctionRow, ...hidden.treacheryDeck];
  hidden.auctionRow = [];
  for (const seat of state.options.factions) delete state.secrets[seat].seen.auctionCard;
  state.auction = null;
  lapse(state, 'auction');
  announce(state, 'rowEnded', {});
}
