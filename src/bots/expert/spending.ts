// Cards, revivals and help for an ally, each weighed against what the spice could do later in the turn.
import { frontsOf } from '../../engine/battle/fronts.js';
import { strengthOf } from '../../engine/battle/outcome.js';
import { lowestBid } from '../../engine/bidding/bid.js';
import { countOf, type Forces, sizeOf, take } from '../../engine/board/groups.js';
import { POLAR_SINK } from '../../engine/board/map.js';
import { reservesOf } from '../../engine/board/presence.js';
import { isKarama } from '../../engine/cards/faces.js';
import { hasRoom } from '../../engine/cards/hand.js';
import { type CardId, type FactionId, type LeaderId, RESERVES } from '../../engine/ids.js';
import { karamasOf } from '../../engine/interrupts/karama.js';
import { livingLeaders } from '../../engine/leaders/leaders.js';
import { range, sum } from '../../engine/lists.js';
import { SHEETS } from '../../engine/packs/box.js';
import { modified } from '../../engine/powers/power.js';
import { quoteRevival } from '../../engine/revival/revival.js';
import { eligibleLeaders, revivable } from '../../engine/revival/tanks.js';
import { freeRevivalsOf, revivalLimitOf } from '../../engine/revival/terms.js';
import { allyOf, othersThan } from '../../engine/seating.js';
import { fareOf } from '../../engine/shipment/quote.js';
import { isShipmentOpen } from '../../engine/shipment/shipping.js';
import { spendable } from '../../engine/spice/ledger.js';
import { isAdvanced, secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { best, optionsOf, type Tactics } from '../tactic.js';
import { memoised } from './memoised.js';
import { recall } from './memory.js';
import { traitsOf } from './traits.js';
import { cardWorth, costOf, reservesWorth, WORTH } from './worth.js';

/** A shipment of this many forces, and support for this many in a battle, is what a turn may call for. */
const SHIPMENT = 7;
const SUPPORT = 4;
/** Spice that this turn may call for counts for this much more. */
const URGENCY = 0.5;

/** The spice that a faction should still have in hand for the rest of the turn. */
function budgetOf(view: View, faction: FactionId): number {
  const count = isShipmentOpen(view, faction) ? Math.min(SHIPMENT, sizeOf(reservesOf(view, faction))) : 0;
  const fare = count > 0 && fareOf(view, faction, { forces: { [RESERVES]: { normal: count } }, to: POLAR_SINK });
  const { needsSupport } = modified(
    view,
    'worth',
    { elite: 1, needsSupport: isAdvanced(view) },
    { seat: faction, opponent: faction },
  );
  const battles = view.phase === 'shipment' ? frontsOf(view, faction).length : 0;
  // A stronghold costs half of what the Polar Sink does.
  return (fare && fare.ok ? fare.price / 2 : 0) + (needsSupport ? SUPPORT * (1 + battles) : 0);
}

/** How much of a price comes out of the turn's budget. */
export const shortfallBy = (view: View, seat: FactionId, price: number): number =>
  Math.min(price, Math.max(0, budgetOf(view, seat) - (spendable(view, seat) - price)));

function burdenOf(view: View, seat: FactionId, price: number): number {
  const [spice, shortfall] = [spendable(view, seat), shortfallBy(view, seat, price)];
  // After the last turn's battles, spice is worth nothing.
  return costOf(price, spice) * (view.turn === view.options.lastTurn ? 0.3 : 1) + shortfall * URGENCY;
}

/** How much likelier a good card has become than a poor one, by the bids of those who have seen it. */
function tellOf(view: View, seat: FactionId): number {
  const { made, declined } = view.learned.bids;
  let tell = 1;
  for (const seer of othersThan(view, seat).filter((other) => traitsOf(other).seesAuctions)) {
    if (seer in made) tell *= 3;
    else if (seer in declined && lowestBid(view) <= 3 && recall(view, seat).of[seer].spice > 5) tell /= 3;
  }
  return tell;
}

function worthOfCardUp(view: View, seat: FactionId): number {
  const { hand, seen } = secretsOf(view, seat);
  if (seen.auctionCard) return cardWorth(view, seat, seen.auctionCard, hand);
  const tell = tellOf(view, seat);
  const rated = memoised((card: CardId) => ({
    worth: cardWorth(view, seat, card, hand),
    weight: cardWorth(view, seat, card, []) > WORTH.card ? tell : 1,
  }));
  const cards = recall(view, seat).unseen.map(rated);
  const mean = sum(cards.map(({ worth, weight }) => worth * weight)) / (sum(cards.map(({ weight }) => weight)) || 1);
  // A hand with room for eight is one that draws a second card free.
  return mean * (SHEETS[seat].handLimit === 8 && hand.length < 4 ? 1.7 : 1);
}

/** What one side loses when it pays for a card: nothing much, if the spice goes to the ally. */
function priceInPoints(view: View, seat: FactionId, price: number): { points: number; allyPays: number } {
  const allyPays = Math.min(price, secretsOf(view, seat).allyPledge);
  const payee = modified(view, 'payee', 'bank', { reason: 'card', buyer: seat, payer: seat });
  const rate = payee === allyOf(view, seat) ? 0.05 : 0.5;
  const own = burdenOf(view, seat, price - allyPays) - (payee === allyOf(view, seat) ? (price - allyPays) * 0.4 : 0);
  return { points: own + allyPays * rate, allyPays };
}

export function revivalsOpenTo(view: View, seat: FactionId): { forces: Forces; leader: LeaderId | null }[] {
  const limit = revivalLimitOf(view, seat);
  const parties = range(Math.min(freeRevivalsOf(view, seat), limit), limit).map((count) =>
    take(revivable(view, seat), count, ['elite', 'normal']),
  );
  return [null, ...eligibleLeaders(view, seat)].flatMap((leader) => parties.map((forces) => ({ forces, leader })));
}

export const spending: Tactics = {
  bid(view, seat) {
    const [amount, worth] = [lowestBid(view), worthOfCardUp(view, seat)];
    const { points, allyPays } = priceInPoints(view, seat, amount);
    const isAllys = view.auction!.top?.seat === allyOf(view, seat);
    if (amount - allyPays <= spendable(view, seat) && points < worth * (isAllys ? 0.4 : 1))
      return { do: 'bid', amount, ...(allyPays > 0 && { allyPays }) };
    const card = karamasOf(view, seat).at(-1);
    return card && !isAllys && worth > cardWorth(view, seat, card, []) + 0.5 ? { do: 'karama', card } : null;
  },

  'pay-with-karama'(view, seat, prompt) {
    const card = optionsOf(prompt, 'card').at(-1);
    const saved = costOf(prompt.facts.amount!, secretsOf(view, seat).spice);
    return card && saved > WORTH.card + (isKarama(card) ? 1 : -0.5) ? { card } : null;
  },

  revive(view, seat) {
    const reserves = sizeOf(reservesOf(view, seat));
    const [strongest = 0, next = 0] = livingLeaders(view, seat)
      .map(strengthOf)
      .sort((a, b) => b - a);
    const choice = best(revivalsOpenTo(view, seat), ({ forces, leader }) => {
      const terms = quoteRevival(view, seat, { forces, leader });
      if (!terms.ok) return -Infinity;
      const strength = strengthOf(leader);
      const leadership = leader ? 1 + Math.max(0, strength - strongest) * 1.5 + Math.max(0, strength - next) * 0.6 : 0;
      const army = (reservesWorth(reserves + countOf(forces)) - reservesWorth(reserves)) * 1.2;
      return army + leadership + (leader && !strongest ? 5 : 0) - burdenOf(view, seat, terms.cost ?? 0);
    });
    return choice ?? null;
  },

  pledge(view, seat) {
    const ally = allyOf(view, seat)!;
    const isWanted =
      view.phase === 'bidding' ? hasRoom(view, ally) : view.shipping?.seat === ally && !view.shipping.shipped;
    if (!isWanted || view.stack.length > 0 || secretsOf(view, seat).pledged > 0 || !view.asked?.seats.includes(ally))
      return null;
    const spice = spendable(view, seat);
    const payee = modified(view, 'payee', 'bank', { reason: 'card', buyer: ally, payer: seat });
    const spare = Math.min(spice - budgetOf(view, seat) - 2, (spice - recall(view, seat).of[ally].spice) * 0.6);
    // What it pledges for a card comes back to one who is paid for cards.
    const amount = view.phase === 'bidding' && payee === seat ? Math.min(spice, 12) : Math.floor(spare);
    return amount > 0 && !secretsOf(view, seat).reserved.backing ? { amount } : null;
  },

  gift(view, seat) {
    const isTime = view.asked?.question === 'revive' || view.asked?.question === 'battle-plan';
    const ally = allyOf(view, seat)!;
    if (!isTime || view.stack.length > 0 || !view.asked!.seats.includes(ally)) return null;
    const [own, theirs] = [spendable(view, seat), recall(view, seat).of[ally].spice];
    const amount = Math.floor(Math.min(own - budgetOf(view, seat) - 2, (own - theirs) / 2, 12 - theirs));
    return amount > 2 ? { amount } : null;
  },

  'ally-revival'(view, seat) {
    const count = Math.min(3, Math.floor((spendable(view, seat) - budgetOf(view, seat)) / 2));
    return count > 0 ? { forces: take(revivable(view, allyOf(view, seat)!), count, ['elite', 'normal']) } : null;
  },
};
