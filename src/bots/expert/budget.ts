// `brutal`'s bids, discards and revivals, by the fitted worth of cards, leaders, forces and spice.
import { strengthOf } from '../../engine/battle/outcome.js';
import { lowestBid } from '../../engine/bidding/bid.js';
import { countOf, sizeOf } from '../../engine/board/groups.js';
import { reservesOf, tanksOf } from '../../engine/board/presence.js';
import { isKarama } from '../../engine/cards/faces.js';
import { handLimitOf } from '../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../engine/ids.js';
import { karamasOf } from '../../engine/interrupts/karama.js';
import { sum, without } from '../../engine/lists.js';
import { SHEETS } from '../../engine/packs/box.js';
import { modified } from '../../engine/powers/power.js';
import { quoteRevival } from '../../engine/revival/revival.js';
import { freeRevivalsOf } from '../../engine/revival/terms.js';
import { allyOf } from '../../engine/seating.js';
import { spendable } from '../../engine/spice/ledger.js';
import { secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { best, optionsOf, type Tactics } from '../tactic.js';
import { chancesOfCardUp } from './clues/cards.js';
import { strengthsOf } from './forecast/footing.js';
import { handMerit, leadersMerit, purseOf, reservesMerit, spiceMerit } from './forecast/merit.js';
import { memoised } from './memoised.js';
import { recall } from './memory.js';
import { revivalsOpenTo, shortfallBy } from './spending.js';
import { type CardCost, WORTH } from './worth.js';

/** Spice that this turn's shipment and battles may call for counts for this much more. */
const URGENCY = 0.5;
/** A card is worth more than it adds to the hand, since no rival then has it. */
const EAGERNESS = 1.5;
/** What a poor card costs by taking the last place in a hand, where a good one could have gone. */
const LAST_PLACE = 1.5;
const USUAL_CARD = { worth: 4.2, price: 3 };

/** The points lost by paying a price out of so much spice. */
function costOf(view: View, seat: FactionId, price: number, spice: number): number {
  const purse = purseOf(view, seat);
  return spiceMerit(spice, purse) - spiceMerit(spice - price, purse);
}

function burdenOf(view: View, seat: FactionId, price: number): number {
  const loss = costOf(view, seat, price, spendable(view, seat));
  return loss * (view.turn === view.options.lastTurn ? 0.3 : 1) + shortfallBy(view, seat, price) * URGENCY;
}

/** What one more free place in its hand is worth to a seat: a card, less its usual price. */
export function roomWorth(view: View, seat: FactionId): number {
  const room = handLimitOf(view, seat) - view.players[seat].handSize;
  const price = costOf(view, seat, USUAL_CARD.price, spendable(view, seat) + USUAL_CARD.price);
  const isWanted = room < 2 && view.turn < view.options.lastTurn;
  return isWanted ? Math.max(0, USUAL_CARD.worth - price) * (room === 0 ? 1 : 0.4) : 0;
}

/** What a seat gives up with a card. It can be less than nothing. */
export function costOfPlaying(view: View, seat: FactionId, card: CardId): number {
  const { hand } = secretsOf(view, seat);
  return handMerit(hand) - handMerit(without(hand, [card])) - roomWorth(view, seat);
}

/** A card that is kept may yet find a better moment, so none is played for next to nothing. */
export const askingPrice: CardCost = (view, seat, card) => Math.max(1, costOfPlaying(view, seat, card)) + 0.5;

function worthOfCardUp(view: View, seat: FactionId): number {
  const { hand, seen } = secretsOf(view, seat);
  const room = handLimitOf(view, seat) - hand.length;
  const gainBy = memoised((card: CardId): number => {
    const gain = handMerit([...hand, card]) - handMerit(hand);
    const worth = modified(view, 'standsInForKarama', null, { seat, card }) ? Math.max(gain, WORTH.card) : gain;
    return worth - (worth < WORTH.card ? LAST_PLACE / room : 0);
  });
  const { unseen } = recall(view, seat);
  const meanBy = (chances: number[]): number =>
    sum(unseen.map((card, at) => gainBy(card) * chances[at]!)) / (sum(chances) || 1);
  // A hand with room for eight is one that draws a second card free.
  const bonus = SHEETS[seat].handLimit === 8 && room > 1 ? meanBy(unseen.map(() => 1)) * 0.8 : 0;
  return (seen.auctionCard ? gainBy(seen.auctionCard) : meanBy(chancesOfCardUp(view, seat))) + bonus;
}

export const budget: Tactics = {
  bid(view, seat) {
    const [amount, worth] = [lowestBid(view), worthOfCardUp(view, seat)];
    const allyPays = Math.min(amount, secretsOf(view, seat).allyPledge);
    const ally = allyOf(view, seat);
    const goesToAlly = modified(view, 'payee', 'bank', { reason: 'card', buyer: seat, payer: seat }) === ally;
    const own = amount - allyPays;
    const points = burdenOf(view, seat, own) * (goesToAlly ? 0.7 : 1) + allyPays * (goesToAlly ? 0.02 : 0.25);
    const isAllys = view.auction!.top?.seat === ally;
    if (own <= spendable(view, seat) && points < worth * (isAllys ? 0.4 : EAGERNESS))
      return { do: 'bid', amount, ...(allyPays > 0 && { allyPays }) };
    const card = karamasOf(view, seat).at(-1);
    return card && !isAllys && worth > Math.max(WORTH.card, handMerit([card])) + 1 ? { do: 'karama', card } : null;
  },

  'pay-with-karama'(view, seat, prompt) {
    const card = optionsOf(prompt, 'card').at(-1);
    const saved = costOf(view, seat, prompt.facts.amount!, secretsOf(view, seat).spice);
    return card && saved > WORTH.card + (isKarama(card) ? 1 : -0.5) - roomWorth(view, seat) ? { card } : null;
  },

  'battle-cards': (view, seat, prompt) => ({
    discard: optionsOf(prompt, 'discard').filter((card) => costOfPlaying(view, seat, card) < 0),
  }),

  revive(view, seat) {
    const [reserves, tanks] = [sizeOf(reservesOf(view, seat)), sizeOf(tanksOf(view, seat))];
    const strengths = strengthsOf(view, seat);
    const choice = best(revivalsOpenTo(view, seat), ({ forces, leader }) => {
      const terms = quoteRevival(view, seat, { forces, leader });
      if (!terms.ok) return -Infinity;
      const count = countOf(forces);
      const leaders = leadersMerit([...strengths, strengthOf(leader)].sort((a, b) => b - a));
      const army = reservesMerit(reserves + count, tanks - count, freeRevivalsOf(view, seat));
      return army + leaders + (leader && strengths.length === 0 ? 3 : 0) - burdenOf(view, seat, terms.cost ?? 0);
    });
    return choice ?? null;
  },
};
