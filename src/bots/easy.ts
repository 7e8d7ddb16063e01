// A sensible beginner, who goes by rules of thumb: it counts forces, and neither remembers nor looks ahead.
import { battleOf, cardsOf, elementOf, opponentOf, type Plan, troopsOf, undialed } from '../engine/battle/battle.js';
import { strengthOf } from '../engine/battle/outcome.js';
import { isExplosive, killsOwnLeader } from '../engine/battle/weapons.js';
import { lowestBid } from '../engine/bidding/bid.js';
import { isAllyIn } from '../engine/board/arrival.js';
import { countOf, fightersIn, type Forces, placesOf, sizeOf, take } from '../engine/board/groups.js';
import { locationsIn, territoryOf } from '../engine/board/map.js';
import { forcesClearOfStorm, groupIn, territoriesHeld } from '../engine/board/presence.js';
import type { Chance } from '../engine/chance.js';
import { planChoices } from '../engine/commitments/plans.js';
import { dealIn } from '../engine/deals/answering.js';
import { elementAsked } from '../engine/factions/atreides/prescience.js';
import { type FactionId, type LocationId, RESERVES } from '../engine/ids.js';
import { range, sum } from '../engine/lists.js';
import { quoteShipment, shippableFrom } from '../engine/shipment/quote.js';
import { destinationsOf } from '../engine/shipment/reach.js';
import { spendable } from '../engine/spice/ledger.js';
import type { Order } from '../engine/state.js';
import { goalsOn, isGoal } from '../engine/victory.js';
import type { View } from '../engine/view.js';
import { rivalsIn, stormRisk } from './medium/ground.js';
import { MEDIUM } from './medium/index.js';
import { usefulness } from './medium/spending.js';
import { best, luck, type Tactics } from './tactic.js';
import { costToPlay } from './values.js';

const GARRISON = 4;

/** A stronghold is best, then spice; it goes only where it has the numbers. Below zero, it would rather leave. */
function appealOf(view: View, seat: FactionId, to: LocationId, count: number): number {
  const territory = territoryOf(to);
  const enemies = sum(rivalsIn(view, seat, territory).map((rival) => fightersIn(groupIn(view, rival, territory))));
  const there = groupIn(view, seat, territory);
  if (isAllyIn(view, seat, territory) || stormRisk(view, seat, to) > 0.5) return -2;
  if (there.advisor || count + sizeOf(there) <= enemies) return 0;
  if (!isGoal(view, territory)) return Math.min(view.spice[to] ?? 0, count * 2) / 2 - enemies;
  return sizeOf(there) < GARRISON + enemies ? 2 + (sizeOf(there) > 0 ? 0 : 8 / (1 + enemies / 4)) : 0;
}

/** Its best leader and cards, and a dial somewhat above the enemy's numbers, or most of what it has. */
function planOf(view: View, seat: FactionId, chance: Chance): Plan {
  const battle = battleOf(view);
  const [army, enemies] = [seat, opponentOf(battle, seat)].map((side) =>
    sizeOf(groupIn(view, troopsOf(battle, side), battle.territory)),
  );
  const { lineup, stakes } = best(planChoices(view, seat), ({ lineup }) => {
    const cards = cardsOf(undialed(lineup));
    const blowsUp = isExplosive([lineup]) || killsOwnLeader(lineup);
    return (
      strengthOf(lineup.leader) +
      sum(cards.map((card) => 0.1 + usefulness(card, []))) -
      (blowsUp ? 9 : 0) -
      costToPlay(lineup)
    );
  })!;
  const wanted = Math.min(army! - 1, enemies!) * (0.6 + luck(chance) * 0.5);
  const { dial, spice } = best(stakes, ({ dial, group }) => -Math.abs(dial - wanted) - sizeOf(group) * 0.2)!;
  return { ...lineup, dial, spice };
}

export const EASY: Tactics = {
  ...Object.fromEntries(
    ['choose-traitor', 'place-fremen', 'prediction', 'storm-dial', 'nexus', 'revive', 'tleilaxu-ghola']
      .concat('traitor', 'battle-cards', 'voice', 'prescience', 'take-up-arms')
      .map((kind) => [kind, MEDIUM[kind]!]),
  ),

  'answer-deal': () => ({ why: 'no-deals' }),
  'cancel-deal': (view, _, { facts }) => dealIn(view, facts.deal).cancelling && { cancel: true },

  bid: (view, seat, _, chance) =>
    lowestBid(view) <= Math.min(spendable(view, seat) - 3, 1 + luck(chance) * 4)
      ? { do: 'bid', amount: lowestBid(view) }
      : null,

  ship(view, seat) {
    const reserves = shippableFrom(view, seat, RESERVES);
    const orders = [...goalsOn(view).flatMap(locationsIn), ...Object.keys(view.spice).sort()].flatMap((to) => {
      const sizes = range(1, view.spice[to] ? 3 : 8).map((count) => ({ forces: take(reserves, count), to }));
      return sizes.findLast((order) => quoteShipment(view, seat, order).ok) ?? [];
    });
    return best(orders, ({ forces, to }) => appealOf(view, seat, to, countOf(forces)), 1) ?? null;
  },

  move(view, seat) {
    const orders = territoriesHeld(view, seat).flatMap((territory) => {
      const all = forcesClearOfStorm(view, seat, territory);
      const stays = isGoal(view, territory) && !isAllyIn(view, seat, territory) ? GARRISON : 0;
      const forces: Forces = take(all, countOf(all) - stays);
      return destinationsOf(view, seat, forces).map((to) => ({ forces, to }));
    });
    const gainOf = ({ forces, to }: Order): number => {
      const from = placesOf(forces)[0]!;
      const left = appealOf(view, seat, from, countOf(forces));
      return appealOf(view, seat, to, countOf(forces)) - (isGoal(view, territoryOf(from)) ? Math.min(0, left) : left);
    };
    return best(orders, gainOf, 0.5) ?? null;
  },

  'battle-plan': (view, seat, _, chance) => ({ ...planOf(view, seat, chance) }),
  'prescience-answer': (view, seat, _, chance) => ({
    value: elementOf(planOf(view, seat, chance), elementAsked(view)),
  }),
};
