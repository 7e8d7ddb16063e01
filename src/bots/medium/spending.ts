// Cards, revivals and help for an ally.
import { strengthOf } from '../../engine/battle/outcome.js';
import { lowestBid } from '../../engine/bidding/bid.js';
import { countOf, sizeOf, take } from '../../engine/board/groups.js';
import { reservesOf } from '../../engine/board/presence.js';
import { KARAMA, kindOf } from '../../engine/cards/faces.js';
import { freeCards } from '../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../engine/ids.js';
import { deadLeaders, livingLeaders } from '../../engine/leaders/leaders.js';
import { range, sum, without } from '../../engine/lists.js';
import type { Answer } from '../../engine/prompts/fields.js';
import { revivable } from '../../engine/revival/tanks.js';
import { leadersToRevive, priceOfForces, priceOfLeader, revivalLimitOf } from '../../engine/revival/terms.js';
import { allyOf } from '../../engine/seating.js';
import { spendable } from '../../engine/spice/ledger.js';
import { secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { best, luck, type Tactics } from '../tactic.js';
import { valueFrom } from '../values.js';

const ELITES_FIRST = ['elite', 'normal'] as const;
const RICH = 14;

/** From 0 to 1, for a seat that holds these others. */
export function usefulness(card: CardId, others: readonly CardId[]): number {
  const added = valueFrom((values) => values.card?.(card));
  if (added !== undefined) return added;
  const kind = kindOf(card);
  if (kind === 'worthless') return 0;
  if (kind === 'special' || kind === 'cheap-hero') return card === KARAMA || card === 'tleilaxu-ghola' ? 0.7 : 0.3;
  return others.some((other) => kindOf(other) === kind) ? 0.3 : 1;
}

/** The same, beside the rest of the seat's hand. */
export const useTo = (view: View, seat: FactionId, card: CardId): number =>
  usefulness(card, without(secretsOf(view, seat).hand, [card]));

/** `shown` is for a card that is sold face up. */
export function mostToBid(view: View, seat: FactionId, whim: number, shown?: CardId[]): number {
  const { hand, seen, allyPledge } = secretsOf(view, seat);
  const funds = spendable(view, seat) + allyPledge;
  const armed = hand.filter((card) => usefulness(card, []) === 1).length;
  const possible = shown ?? (seen.auctionCard ? [seen.auctionCard] : valueFrom((values) => values.row?.(view, seat)));
  const wanted = possible
    ? (sum(possible.map((card) => usefulness(card, hand))) / possible.length) * 1.4
    : Math.max(0.45, 1 - armed * 0.22);
  const forShipping = Math.min(5, sizeOf(reservesOf(view, seat)), Math.ceil(funds / 2));
  return Math.min(funds - forShipping, wanted * (2 + funds / 5 + whim * 2));
}

/** A strong leader if there is one to be had, or else a full load of forces. */
function freeRevival(view: View, seat: FactionId, limit: number): Answer | null {
  const leader = best(deadLeaders(view, seat), strengthOf, 4);
  const tanks = revivable(view, seat);
  return leader ? { leader } : countOf(tanks) >= limit ? { forces: take(tanks, limit, ELITES_FIRST) } : null;
}

export const spending: Tactics = {
  'discard-down': (view, seat, { facts }) => ({
    cards: freeCards(view, seat)
      .toSorted((a, b) => useTo(view, seat, a) - useTo(view, seat, b))
      .slice(0, facts.count),
  }),
  bid: (view, seat, _, chance) =>
    lowestBid(view) <= mostToBid(view, seat, luck(chance)) ? { do: 'bid', amount: lowestBid(view) } : null,

  revive(view, seat) {
    const spice = spendable(view, seat);
    const strongest = Math.max(0, ...livingLeaders(view, seat).map(strengthOf));
    const leader = best(
      leadersToRevive(view, seat).filter((id) => priceOfLeader(view, seat, id) <= spice),
      strengthOf,
      spice > RICH ? 0 : strongest,
    );
    const keptBack = priceOfLeader(view, seat, leader ?? null) + (sizeOf(reservesOf(view, seat)) < 5 ? 3 : 8);
    const choices = range(0, revivalLimitOf(view, seat)).map((count) =>
      take(revivable(view, seat), count, ELITES_FIRST),
    );
    return {
      forces: choices.findLast((forces) => priceOfForces(view, seat, forces) <= Math.max(0, spice - keptBack)),
      leader,
    };
  },
  'ally-revival': (view, seat) =>
    spendable(view, seat) > RICH ? { forces: take(revivable(view, allyOf(view, seat)!), 3, ELITES_FIRST) } : null,
  'tleilaxu-ghola': (view, seat) =>
    view.phase === 'revival' || view.phase === 'battle' ? freeRevival(view, seat, 5) : null,
  'karama-revival': (view, seat) => freeRevival(view, seat, 3),

  pledge(view, seat) {
    const amount = Math.min(6, spendable(view, seat) - RICH);
    return amount > 1 && secretsOf(view, seat).pledged === 0 ? { amount } : null;
  },
};
