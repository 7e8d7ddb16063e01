// Whose turn it is in one of Richese's auctions, and what they may bid.
import * as v from 'valibot';
import { roundFrom } from '../../../engine/bidding/auction.js';
import { hasRoom } from '../../../engine/cards/hand.js';
import { barToBidding } from '../../../engine/deals/in-force.js';
import type { FactionId } from '../../../engine/ids.js';
import { range, without } from '../../../engine/lists.js';
import { ACCEPTED, defineQuestion, field, type Quoted, schema } from '../../../engine/prompts/question.js';
import { inTurnOrder, orderAfter, stormOrder } from '../../../engine/seating.js';
import { allyShareField, backBill, type Bill, dropBill, fundsOf, quoteCardPrice } from '../../../engine/spice/bill.js';
import type { Known, State, Table } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import type { Facts } from '../../../engine/words/facts.js';
import { type Lot, RICHESE, store } from './store.js';

const words = defineWords('lot', {
  bid: ['richese.once-around.bid', '{seat} bid {amount}.'],
  passed: ['richese.once-around.bid', '{seat} passed.'],
  sealed: ['richese.silent.bid', '{seat} sealed a bid.', 'untold'],
  top: ['richese.once-around.bid', 'Highest bid: {amount} spice, from {seat}.'],
  'too-low': ['richese.once-around.bid', 'A bid must be at least {limit}, not {amount}.'],
  'no-room': ['richese.auction.bidders', 'With a full hand you cannot bid.'],
});

addTexts('lot', { 'unseen-card': 'the Black Market card', 'shown-card': '{card}' });

export const lotOf = (table: Table): Lot => store.table(table).lot!;

function orderOf(table: Table, { method, opener, last }: Lot): FactionId[] {
  if (method === 'silent') return stormOrder(table);
  if (method === 'normal') return opener ? roundFrom(table, opener, last) : [];
  const others = without(orderAfter(table, RICHESE), [RICHESE]);
  return inTurnOrder(table, [...(method === 'clockwise' ? others.reverse() : others), RICHESE]);
}

/** The next first. */
export function yetToBid(table: Table): FactionId[] {
  const lot = lotOf(table);
  const isOut = (seat: FactionId): boolean =>
    lot.passed.includes(seat) || seat === lot.top?.seat || (seat === RICHESE && !lot.card);
  return orderOf(table, lot).filter((seat) => hasRoom(table, seat) && !isOut(seat));
}

/** richese.alliance.gift: who may yet have to make room for the card at any auction. */
export function mayBuy(table: Table, seat: FactionId): boolean {
  const [{ lot }, { auction }] = [store.table(table), table];
  if (lot) return lot.method === 'silent' ? lot.passed.includes(seat) : lot.top?.seat === seat;
  const isTaking = table.stack.some(
    (frame) => frame.kind === 'karama' && frame.uses.some((use) => use.purpose && use.seat === seat),
  );
  return auction !== null && (auction.top?.seat === seat || auction.takenBy === seat || isTaking);
}

const leastBid = (table: Table): number => (lotOf(table).top?.amount ?? 0) + 1;

const mostBid = (known: Known, seat: FactionId): number =>
  hasRoom(known, seat) && !barToBidding(known, seat) ? fundsOf(known, seat) : 0;

function quoteLotBid(
  known: Known,
  seat: FactionId,
  { amount, allyPays }: { amount: number; allyPays: number | null },
): Quoted<{ bill?: Bill }> {
  if (amount === 0) return ACCEPTED;
  if (!hasRoom(known, seat)) return words.refuse('no-room');
  if (amount < leastBid(known)) return words.refuse('too-low', { amount, limit: leastBid(known) });
  return barToBidding(known, seat) ?? quoteCardPrice(known, seat, amount, allyPays, 'richese.auction.bidders');
}

function back(state: State, seat: FactionId, answer: { amount: number; allyPays: number | null }): void {
  const { bill } = quoteLotBid(state, seat, answer) as { bill?: Bill };
  if (bill) backBill(state, seat, bill);
}

const shared = {
  schema: v.strictObject({ amount: v.optional(schema.whole, 0), allyPays: schema.maybe(schema.whole) }),
  facts(known: Known): Facts {
    const { card } = lotOf(known);
    return card ? { card, term: 'lot/shown-card' } : { term: 'lot/unseen-card' };
  },
  *fields(known: Known, seat: FactionId): field.Fields {
    const amount = yield* field.numberAmong('amount', [0, ...range(leastBid(known), mostBid(known, seat))]);
    yield* allyShareField(known, seat, amount);
  },
  quote: quoteLotBid,
  bidders: yetToBid,
};

const LABELS = { amount: 'Spice', allyPays: 'Of which your ally pays' };

export const bidOnLot = defineQuestion({
  ...shared,
  kind: 'lot-bid',
  rule: 'richese.once-around.bid',
  words: {
    title: 'Bid on {term}',
    help: 'Only the winner pays, and no Karama can buy it. A bid of 0 is a pass.',
    ...LABELS,
  },
  notes: (known) => (lotOf(known).top ? [words.say('top', lotOf(known).top!)] : []),
  apply(state, seat, answer) {
    const [lot, { amount }] = [lotOf(state), answer];
    lot.last = seat;
    lot.passed = amount > 0 && lot.method === 'normal' ? [] : [...lot.passed, seat];
    if (amount === 0) return words.log(state, 'passed', { seat });
    back(state, seat, answer);
    if (lot.top) dropBill(state, lot.top.seat);
    lot.top = { seat, amount };
    words.log(state, 'bid', { seat, amount });
  },
});

export const sealBid = defineQuestion({
  ...shared,
  kind: 'silent-bid',
  rule: 'richese.silent.bid',
  words: {
    title: 'Seal a bid on {term}',
    help: 'All bids are shown together, and only the highest pays. A tie goes by storm order.',
    ...LABELS,
  },
  apply(state, seat, answer) {
    lotOf(state).passed.push(seat);
    back(state, seat, answer);
    words.log(state, 'sealed', { seat });
  },
});
