// The card at one of Richese's own auctions: how it comes up, and what becomes of it. `auction.ts` has the chart.
import * as v from 'valibot';
import { biddersOf, noteTaker } from '../../../engine/bidding/auction.js';
import { hasRoom, receive, receiveOpenly, setHand } from '../../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { distinct, without } from '../../../engine/lists.js';
import { lapse, mark } from '../../../engine/marks.js';
import { announce, type Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field } from '../../../engine/prompts/question.js';
import { stormOrder } from '../../../engine/seating.js';
import { drawOnPledge, dropBill, hideIncome, legsOf, witnessesOfIncome } from '../../../engine/spice/bill.js';
import { hold, incomeOf } from '../../../engine/spice/ledger.js';
import { isSeated, type State } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import { lotOf } from './bids.js';
import { type Method, RICHESE, store } from './store.js';

/** Marks: a Black Market card has been sold in this phase, and the card now on sale is from the cache. */
export const SOLD_UNSEEN = 'black-market-sale';
const CACHE_SALE = 'cache-sale';

export const METHOD_WORDS = {
  method: 'By',
  'method.counterclockwise': 'Once Around, counterclockwise',
  'method.clockwise': 'Once Around, clockwise',
  'method.silent': 'Silent bids',
  'method.normal': 'Normal auction',
};

addTexts('method', {
  counterclockwise: 'Once Around, counterclockwise',
  clockwise: 'Once Around, clockwise',
  silent: 'by silent bids',
  normal: 'by normal auction',
});

const words = defineWords('lot', {
  cache: ['richese.cache.offer', '{seat} put {card} up for auction, {term}.'],
  unseen: ['richese.black-market.offer', '{seat} put a card on the Black Market, {term}.'],
  shown: ['richese.silent.bid', '{seat} had bid {amount}.'],
  sold: ['richese.cache.payment', '{seat} bought {card} for {amount} spice.', 'spent'],
  'sold-unseen': ['richese.black-market.sold', '{seat} bought the Black Market card for {amount} spice.', 'spent'],
  income: ['richese.cache.payment', '{seat} received {amount} spice for the card.', 'gained'],
  kept: ['richese.black-market.unsold', 'Nobody bid, and {seat} kept the card.'],
  taken: ['richese.cache.unsold', 'Nobody bid, and {seat} took {card} free.'],
  removed: ['richese.cache.unsold', 'Nobody bid, and {card} left the game.'],
  full: ['richese.cache.unsold', 'Your hand is full, so the card can only leave the game.'],
});

/** Takes the card off the block. */
function endLot(state: State): CardId {
  const [card] = state.hidden.auctionRow;
  state.hidden.auctionRow = [];
  store.table(state).lot = null;
  return card!;
}

const keepOrRemove = defineQuestion({
  kind: 'unsold-card',
  rule: 'richese.cache.unsold',
  words: {
    title: 'Nobody bid on {card}',
    help: 'You may take it free if you have room. Otherwise it leaves the game.',
    take: 'Take it',
  },
  schema: v.strictObject({ take: v.optional(v.boolean(), false) }),
  *fields(known, seat) {
    if (hasRoom(known, seat)) yield* field.flag('take', true);
  },
  quote: (known, seat, answer) => (answer.take && !hasRoom(known, seat) ? words.refuse('full') : ACCEPTED),
  apply(state, seat, answer) {
    const card = endLot(state);
    lapse(state, 'auction');
    words.log(state, answer.take ? 'taken' : 'removed', { seat, card });
    if (answer.take) receiveOpenly(state, seat, card);
    else state.hidden.removedCards = [...state.hidden.removedCards, card];
  },
});

export function keepUnsold(state: State): void {
  const { card } = lotOf(state);
  if (card) return askChoice(state, keepOrRemove, RICHESE, { card });
  setHand(state, RICHESE, [...state.secrets[RICHESE].hand, endLot(state)]);
  noteTaker(state, RICHESE);
  for (const seat of state.options.factions) delete state.secrets[seat].seen.auctionCard;
  lapse(state, 'auction');
  words.log(state, 'kept', { seat: RICHESE });
}

/** The card goes to the discards, and nobody pays. */
export function spoilLot(state: State): void {
  dropBill(state, lotOf(state).top!.seat);
  const card = endLot(state);
  state.hidden.treacheryDiscards = [...state.hidden.treacheryDiscards, card];
  lapse(state, 'auction');
  announce(state, 'discarded', { seat: RICHESE, card });
}

export function sellLot(state: State, seat: FactionId): void {
  const lot = lotOf(state);
  const bill = dropBill(state, seat)!;
  const legs = legsOf(state, seat, bill, { reason: 'card' });
  const about = lot.card ? { card: lot.card } : {};
  words.log(state, lot.card ? 'sold' : 'sold-unseen', { seat, ...about, amount: bill.own + bill.ally });
  const payees = distinct(legsOf(state, seat, { own: 1, ally: 1 }, { reason: 'card' }).map(({ to }) => to));
  if (payees.length > 1) hideIncome(state, seat);
  hold(state, legs);
  drawOnPledge(state, seat, bill);
  (lot.card ? receiveOpenly : receive)(state, seat, endLot(state));
  noteTaker(state, seat);
  if (!lot.card) mark(state, SOLD_UNSEEN, RICHESE, 'phase');
  if (lot.method === 'normal') store.table(state).opener = lot.opener;
  announce(state, 'paymentHeld', { reason: 'card', buyer: seat, payees });
}

/** richese.silent.tie */
export function openSealedBids(state: State): void {
  const lot = lotOf(state);
  for (const seat of stormOrder(state).filter((each) => lot.passed.includes(each))) {
    const { own = 0, ally = 0 } = state.secrets[seat].bill ?? {};
    words.log(state, 'shown', { seat, amount: own + ally });
    if (own + ally > (lot.top?.amount ?? 0)) lot.top = { seat, amount: own + ally };
  }
  for (const seat of lot.passed) if (seat !== lot.top?.seat) dropBill(state, seat);
}

export function putUpLot(state: State, card: CardId, method: Method, isShown: boolean): void {
  const opener = method === 'normal' ? (without(biddersOf(state), [RICHESE])[0] ?? null) : null;
  state.hidden.auctionRow = [card];
  if (isShown) mark(state, CACHE_SALE, RICHESE, 'auction');
  store.table(state).lot = { card: isShown ? card : null, method, opener, last: null, top: null, passed: [] };
  words.log(state, isShown ? 'cache' : 'unseen', { seat: RICHESE, ...(isShown && { card }), term: `method/${method}` });
  if (!isShown) announce(state, 'cardUp', {});
}

export const lots: Power = {
  modifiers: {
    // What Richese itself puts toward a price goes where any card's price would.
    payee(payee, known, { reason, buyer, payer }) {
      if (reason !== 'card' || !store.table(known).lot || buyer === RICHESE) return payee;
      return payer !== RICHESE ? RICHESE : isSeated(known, 'emperor') ? 'emperor' : 'bank';
    },
  },
  reactions: {
    paymentReleasing(state, { buyer }) {
      const amount = incomeOf(state, RICHESE, 'card');
      if (buyer && amount > 0)
        words.log(state, 'income', { seat: RICHESE, other: buyer, amount }, witnessesOfIncome(state, buyer, RICHESE));
    },
  },
};
