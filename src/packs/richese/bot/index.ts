// Richese's auctions, from both sides of the block, and its No-Field tokens.
import { bestShipment, gainAt, lossAt, pick, prizes } from '../../../bots/medium/manoeuvres.js';
import { mostToBid, useTo } from '../../../bots/medium/spending.js';
import { FREE_CARD_VALUE, when } from '../../../bots/medium/tools.js';
import { best, luck, optionsOf, type Tactic, type Tactics } from '../../../bots/tactic.js';
import type { Advice, PacksAuction } from '../../../bots/values.js';
import { isSide } from '../../../engine/battle/battle.js';
import { biddersOf } from '../../../engine/bidding/auction.js';
import { sizeOf, take } from '../../../engine/board/groups.js';
import { isLocation } from '../../../engine/board/map.js';
import { groupIn, reservesOf } from '../../../engine/board/presence.js';
import { kindOf } from '../../../engine/cards/faces.js';
import { hasRoom } from '../../../engine/cards/hand.js';
import { type FactionId, type LocationId, RESERVES } from '../../../engine/ids.js';
import { pursesKnownTo } from '../../../engine/learned/purses.js';
import { without } from '../../../engine/lists.js';
import type { Answer } from '../../../engine/prompts/fields.js';
import { allyOf, withAlly } from '../../../engine/seating.js';
import { shippableFrom } from '../../../engine/shipment/quote.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { lotOf, yetToBid } from '../rules/bids.js';
import { freeTokens, quoteFlight } from '../rules/no-field-shipment.js';
import { tokenAt } from '../rules/no-field.js';
import { RICHESE, store } from '../rules/store.js';
import { cards } from './cards.js';
import { behindToken, guess, setAside } from './guess.js';

/** What is for sale unseen is seldom good. Richese also gives up the price that it would have had. */
/** The part of its purse that a rival is taken to offer at most. */
const RIVALS_PART = 0.6;

const cardIn: PacksAuction['cardIn'] = (view, seat) => {
  const card = lotOf(view).card ?? secretsOf(view, seat).seen.auctionCard;
  return { card, part: (card ? 1 : 0.5) * (seat === RICHESE ? 0.6 : 1) };
};

/** For a bid that is paid in full whatever the others bid: just over what the richest rival is likely to offer. */
function shaded(view: View, most: number): number {
  const purses = pursesKnownTo(view, view.seat!);
  const richest = Math.max(...without(biddersOf(view), withAlly(view, view.seat!)).map((each) => purses[each]), 0);
  return Math.max(0, Math.min(most, Math.ceil(richest * RIVALS_PART) + 1));
}

const auctions: Record<string, PacksAuction> = {
  'lot-bid': {
    cardIn,
    answerFor(view, most) {
      const least = (lotOf(view).top?.amount ?? 0) + 1;
      const hasLastWord = lotOf(view).method === 'normal' || yetToBid(view).length === 1;
      return { amount: least > most ? 0 : hasLastWord ? least : Math.max(least, shaded(view, most)) };
    },
  },
  'silent-bid': { cardIn, answerFor: (view, most) => ({ amount: shaded(view, most) }) },
};

const bidForLot: Tactic = (view, seat, { kind }, chance) => {
  const { card, part } = cardIn(view, seat);
  return auctions[kind]!.answerFor(
    view,
    Math.floor(mostToBid(view, seat, luck(chance), card ? [card] : undefined) * part),
  );
};

const bestCard: Tactic = (view, seat, prompt) => ({
  card: best(optionsOf(prompt, 'card'), (card) => useTo(view, seat, card)),
});

/** The best landing of a token that brings `count` forces, if it beats the seat's ordinary shipment. */
function bestFlight(view: View, seat: FactionId, count: number): { to: LocationId; gain: number } | undefined {
  const bar = bestShipment(view, seat)?.gain ?? 1;
  const loss = lossAt(view, seat, shippableFrom(view, seat, RESERVES))(count);
  const flights = prizes(view)
    .filter(isLocation)
    .map((to) => ({ to, gain: gainAt(view, seat, to)(count) - loss - 0.5 }));
  return flights
    .sort((a, b) => b.gain - a.gain)
    .find(({ to, gain }) => gain > bar && quoteFlight(view, seat, { to }).ok);
}

const broughtBy = (view: View, seat: FactionId, token: number): number =>
  Math.min(token, sizeOf(reservesOf(view, seat)));

const tactics: Tactics = {
  'cache-position': () => ({ when: 'first' }),
  // Once Around lets Richese speak last, and silent bids fetch more from the rich.
  'offer-cache': (view, seat, prompt, chance) => ({
    ...(bestCard(view, seat, prompt, chance) as Answer),
    method: hasRoom(view, seat) && spendable(view, seat) > 10 ? 'counterclockwise' : 'silent',
  }),
  'pick-cache': bestCard,
  'buy-cache': bestCard,
  'karama-cache': (view, seat) =>
    view.phase === 'battle' &&
    spendable(view, seat) >= 8 &&
    store.secret(view, seat).cache.some((card) => useTo(view, seat, card) >= 0.9)
      ? {}
      : null,
  'black-market'(view, seat, prompt) {
    const card = best(optionsOf(prompt, 'card'), (each) => -useTo(view, seat, each), -0.35);
    return card ? { card, method: 'silent' } : null;
  },
  'lot-bid': bidForLot,
  'silent-bid': bidForLot,
  'give-card': (view, seat, prompt) => {
    const [card] = optionsOf(prompt, 'card');
    return view.battle &&
      isSide(view.battle, allyOf(view, seat)) &&
      view.stack.length === 0 &&
      view.battle.sealed.length === 0 &&
      kindOf(card!) !== 'special'
      ? { card }
      : null;
  },

  'ship-no-field'(view, seat) {
    const token = Math.max(...freeTokens(view));
    const flight = bestFlight(view, seat, broughtBy(view, seat, token));
    return flight ? { token, to: flight.to } : null;
  },
  'reveal-no-field'(view, seat) {
    const isOwnTurn = view.shipping?.seat === seat && view.stack.length === 0;
    return isOwnTurn && (!view.shipping!.shipped || tokenAt(view)! in view.spice) ? {} : null;
  },
  'lend-no-field'(view, seat) {
    const hasOffered = store.secret(view, seat).lentIn === view.turn;
    return hasOffered || (!view.done.includes(seat) && !freeTokens(view).includes(3))
      ? null
      : { token: view.done.includes(seat) ? Math.max(...freeTokens(view)) : 3 };
  },
  'ship-lent-no-field'(view, seat, { facts }) {
    const count = broughtBy(view, seat, facts.count!);
    const flight = bestFlight(view, seat, count);
    return flight
      ? { forces: take(shippableFrom(view, seat, RESERVES), count, ['elite', 'normal']), to: flight.to }
      : null;
  },
  // Its Nexus card.
  'nexus-richese-betrayal-purchase': () => ({}),
  'nexus-richese-betrayal-sale': when((view) => lotOf(view).top!.amount >= FREE_CARD_VALUE),
  'nexus-richese-cunning'(view, seat, prompt) {
    const [token, second] = freeTokens(view).reverse() as [number, number];
    const count = Math.min(token + second, sizeOf(reservesOf(view, seat)));
    const to = best(
      optionsOf(prompt, 'to', { token, second }),
      (each) => gainAt(view, seat, each)(count),
      FREE_CARD_VALUE,
    );
    return to && count > token ? { token, second, to } : null;
  },
};

const flightsTo = (view: View, answer: Answer): Answer[] =>
  prizes(view)
    .filter(isLocation)
    .map((to) => ({ ...answer, to }));

export const bot: Advice = {
  ...cards,
  tactics: { ...cards.tactics, ...tactics },
  habits: [
    'juice-of-sapho',
    'black-market',
    'offer-cache',
    'cache-position',
    'lend-no-field',
    'give-card',
    'reveal-no-field',
  ],
  partner: (faction) => (faction === RICHESE ? 4 : undefined),
  edge(view, seat, territory) {
    const isHidden = seat === RICHESE && view.battle?.territory !== territory && groupIn(view, seat, territory).token;
    return isHidden ? behindToken(view, seat) - 1 : undefined;
  },
  guess,
  behindToken,
  auctions,
  setAside,
  answers: {
    'ship-no-field': (view) => flightsTo(view, { token: Math.max(...freeTokens(view)) }),
    'ship-lent-no-field': (view, seat, { facts }) =>
      flightsTo(view, { forces: pick(shippableFrom(view, seat, RESERVES), broughtBy(view, seat, facts.count!)) }),
    'nexus-richese-cunning'(view) {
      const [token, second] = freeTokens(view).reverse();
      return flightsTo(view, { token, second });
    },
  },
};
