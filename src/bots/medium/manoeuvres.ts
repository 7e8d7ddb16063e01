// Where to ship, move and ride: wherever the forces gain the most.
import { isAllyIn } from '../../engine/board/arrival.js';
import { countOf, fightersIn, type Forces, placesOf, take } from '../../engine/board/groups.js';
import { isStronghold, locationsIn, territoryOf } from '../../engine/board/map.js';
import { distancesFrom } from '../../engine/board/paths.js';
import { forcesClearOfStorm, groupIn, isInStorm, reservesOf, territoriesHeld } from '../../engine/board/presence.js';
import { worldsIn } from '../../engine/board/worlds.js';
import { refuseBrokenMove } from '../../engine/commitments/journeys.js';
import { type FactionId, type LocationId, RESERVES, type TerritoryId } from '../../engine/ids.js';
import { distinct, range } from '../../engine/lists.js';
import { quoteShipment, shipmentSources, shippableFrom } from '../../engine/shipment/quote.js';
import { nearby, quoteMove, rangeOf, stormOnWay } from '../../engine/shipment/reach.js';
import { quoteOrder } from '../../engine/shipment/ship.js';
import { spendable } from '../../engine/spice/ledger.js';
import type { Order, Rate } from '../../engine/state.js';
import { goalsOn } from '../../engine/victory.js';
import type { View } from '../../engine/view.js';
import { best, FORCE_VALUE, inWindow, optionsOf, type Tactics } from '../tactic.js';
import { findsOn } from '../values.js';
import { appraise, chanceToWin, completes, isTooSoon, RESERVE_VALUE, rivalsIn, strongholdValue } from './ground.js';

type Scored = Order & { gain: number };

const WORTH_DOING = 0.4;

const sizesUpTo = (most: number): number[] =>
  distinct([...range(1, Math.min(most, 6)), 8, 10, 13, most]).filter((size) => size > 0 && size <= most);

/** The best forces go where there will be fighting. */
export const pick = (available: Forces, count: number): Forces =>
  take(available, count, ['elite', 'normal', 'advisor', 'token']);

export const prizes = (view: View): LocationId[] =>
  [
    ...goalsOn(view).flatMap(locationsIn),
    ...worldsIn(view.options).map(({ id }) => id),
    ...Object.keys(view.spice).sort(),
    ...findsOn(view),
    ...Object.values(view.deals).flatMap(({ terms }) =>
      terms.flatMap((term) => (term.will === 'go' ? locationsIn(term.territory) : [])),
    ),
  ].filter((location) => !isInStorm(view, location));

export function gainAt(view: View, seat: FactionId, to: LocationId): (count: number) => number {
  const there = groupIn(view, seat, territoryOf(to));
  // Whoever joins advisors becomes one, and holds nothing.
  if (there.advisor) return () => 0;
  if (isTooSoon(view) && fightersIn(there) === 0 && completes(view, seat, territoryOf(to))) return () => -Infinity;
  const valueOf = appraise(view, seat, to);
  const [held, worth] = [fightersIn(there), valueOf(fightersIn(there))];
  return (count) => valueOf(held + count) - worth;
}

export function lossAt(view: View, seat: FactionId, available: Forces): (count: number) => number {
  const [place = RESERVES] = placesOf(available);
  const from = place === RESERVES ? (worldsIn(view.options).find(({ native }) => native === seat)?.id ?? place) : place;
  const there = from === RESERVES ? 0 : fightersIn(groupIn(view, seat, territoryOf(from)));
  if (there === 0) {
    const isDoomed = from !== RESERVES && isAllyIn(view, seat, territoryOf(from));
    return (count) => count * (isDoomed ? -FORCE_VALUE : RESERVE_VALUE);
  }
  const valueOf = appraise(view, seat, from);
  return (count) => valueOf(there) - valueOf(Math.max(0, there - count));
}

/** Each way of sending some of these forces that gains more than `bar`. */
export function transfers(
  view: View,
  seat: FactionId,
  available: Forces,
  destinations: LocationId[],
  bar = WORTH_DOING,
): Scored[] {
  const loss = lossAt(view, seat, available);
  const [from, all] = [territoryOf(placesOf(available)[0] ?? RESERVES), countOf(available)];
  const parties = sizesUpTo(all).map((count) => ({ count, forces: pick(available, count), lost: loss(count) }));
  const found: Scored[] = [];
  for (const to of destinations) {
    const isWithin = territoryOf(to) === from;
    const gainOf = (isWithin ? appraise : gainAt)(view, seat, to);
    for (const { count, forces, lost } of isWithin ? parties.filter((party) => party.count === all) : parties) {
      const gain = gainOf(count) - lost;
      if (gain > bar) found.push({ forces, to, gain });
    }
  }
  return found;
}

const byGain = (a: Scored, b: Scored): number => b.gain - a.gain;

export function bestMove(view: View, seat: FactionId): Scored | undefined {
  const moves = territoriesHeld(view, seat).flatMap((territory) => {
    const available = forcesClearOfStorm(view, seat, territory);
    return transfers(view, seat, available, nearby(view, seat, available));
  });
  // A quote costs more than a valuation, so only the best moves get one.
  return moves
    .sort(byGain)
    .find(
      (move) => quoteMove(view, seat, move).ok && !stormOnWay(view, seat, move) && !refuseBrokenMove(view, seat, move),
    );
}

/** A quiet spot to land, from which this turn's move reaches a prize that the shipment cannot. */
function landingNear(view: View, seat: FactionId, { forces, to }: Order): LocationId | undefined {
  const near = distancesFrom(to, rangeOf(view, seat, { normal: 1 }), (location) => !isInStorm(view, location));
  return [...near.keys()].find((spot) => {
    const terms = quoteShipment(view, seat, { forces, to: spot });
    return (
      terms.ok &&
      terms.price === 0 &&
      terms.warnings?.length === 0 &&
      rivalsIn(view, seat, territoryOf(spot)).length === 0
    );
  });
}

/** Spice is dearer to the poor, who need it for cards and battles. */
export const spiceValueTo = (view: View, seat: FactionId): number =>
  Math.max(0.15, 0.6 - spendable(view, seat) * 0.025);

/** With `rate`, the best by Junction's routes at that rate. */
export function bestShipment(view: View, seat: FactionId, rate?: Rate): Scored | undefined {
  const spiceValue = spiceValueTo(view, seat);
  const wanted = shipmentSources(view, seat, rate)
    .flatMap((from) => transfers(view, seat, shippableFrom(view, seat, from), prizes(view)))
    .sort(byGain);
  let found: Scored | undefined;
  for (const order of wanted) {
    if (found && order.gain <= found.gain) break;
    const terms = quoteOrder(view, seat, { rate, ...order });
    const landing = !terms.ok && terms.why.code === 'fremen/too-far' ? landingNear(view, seat, order) : undefined;
    const gain = terms.ok ? order.gain - terms.price * spiceValue : landing ? order.gain * 0.7 : 0;
    if (gain > (found?.gain ?? WORTH_DOING)) found = { ...order, to: landing ?? order.to, gain };
  }
  return found;
}

export const orderOf = (scored: Scored | undefined): { forces: Forces; to: LocationId } | null =>
  scored ? { forces: scored.forces, to: scored.to } : null;

export function isWorthFighting(view: View, seat: FactionId, territory: TerritoryId): boolean {
  const count = countOf(forcesClearOfStorm(view, seat, territory));
  return chanceToWin(view, seat, territory, count) * strongholdValue(view, seat, territory) > 5;
}

export const manoeuvres: Tactics = {
  ship: (view, seat) => orderOf(bestShipment(view, seat)),
  move: (view, seat) => orderOf(bestMove(view, seat)),
  hajr: inWindow((view, seat) => ((bestMove(view, seat)?.gain ?? 0) > 5 ? {} : null)),

  ride(view, seat, prompt) {
    const forces = forcesClearOfStorm(view, seat, prompt.facts.territory!);
    return orderOf(best(transfers(view, seat, forces, optionsOf(prompt, 'to', { forces })), ({ gain }) => gain));
  },

  accompany(view, seat, prompt) {
    const places = optionsOf(prompt, 'to');
    const stronghold = places.find((place) => isStronghold(territoryOf(place)));
    return fightersIn(reservesOf(view, seat)) > (stronghold ? 5 : 12) ? { to: stronghold ?? places[0] } : null;
  },
  intrusion: (view, seat, { facts }) => ({ flip: !isWorthFighting(view, seat, facts.territory!) }),
  'take-up-arms': (view, seat, { facts }) => ({ flip: isWorthFighting(view, seat, facts.territory!) }),
  // Going last, the Guild sees every other move first.
  'guild-timing': () => ({ when: 'wait' }),
};
