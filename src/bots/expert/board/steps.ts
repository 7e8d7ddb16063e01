// The shipments and moves that a sketch allows. Prices and routes are the engine's own.
import { type Forces, take } from '../../../engine/board/groups.js';
import { isLocation } from '../../../engine/board/map.js';
import { distancesFrom } from '../../../engine/board/paths.js';
import { forcesAt, forcesClearOfStorm, isInStorm } from '../../../engine/board/presence.js';
import { type Place, RESERVES } from '../../../engine/ids.js';
import { modified } from '../../../engine/powers/power.js';
import { fareOf, shippableFrom } from '../../../engine/shipment/quote.js';
import type { Order } from '../../../engine/state.js';
import { type Camp, isBesideAlly, place, type Site, type Sketch, type Stack } from './sketch.js';

const ORNITHOPTER_RANGE = 3;
const FARTHEST = 4;

/** A shipment or a move. */
export interface Step {
  from: Stack;
  to: Stack;
  count: number;
  price: number;
  payee: Camp | null;
}

interface Fare {
  each: number;
  payee: Camp | null;
}

/** Takes a step, and gives the way to take it back. The best forces go first. */
export function make({ from, to, count, price, payee }: Step): () => void {
  const { camp } = from;
  const elites = Math.min(count, from.elites);
  const pledged = camp.ally ? Math.min(price, camp.pledge) : 0;
  const shift = (sign: number): void => {
    place(from, -sign * count, -sign * elites);
    place(to, sign * count, sign * elites);
    camp.spice -= sign * (price - pledged);
    if (pledged > 0) camp.ally!.spice -= sign * pledged;
    if (payee) payee.spice += sign * (payee === camp.ally ? price - pledged : price);
  };
  shift(1);
  return () => shift(-1);
}

export const isPrize = (site: Site): boolean => site.isStronghold || site.spice > 0;

function mayEnter(entering: Stack): boolean {
  const { site, camp, advisors } = entering;
  if (advisors > 0 || isBesideAlly(entering)) return false;
  let others = 0;
  for (const stack of site.stacks) if (stack.count > 0 && stack.camp !== camp) others++;
  return others < 2 || site.isCalm;
}

/** Finds the steps open to each camp, and keeps what it has asked of the engine. */
export class Steps {
  readonly #fares = new Map<Stack, Map<Site, Fare | null>>();
  readonly #distances = new Map<Site, Map<Place, number>>();

  constructor(private readonly sketch: Sketch) {}

  /** `sizes` gives the numbers worth trying, up to the most that can go. */
  shipments(camp: Camp, targets: Site[], sizes: (most: number) => number[]): Step[] {
    const steps: Step[] = [];
    for (const source of [this.sketch.reserves, ...this.sketch.sites]) {
      const from = source.stacks[camp.at]!;
      for (const site of from.count > 0 ? targets : []) {
        const to = site.stacks[camp.at]!;
        const fare = to !== from && mayEnter(to) && this.fareFor(from, site);
        if (!fare) continue;
        const most = Math.min(from.count, fare.each ? Math.floor((camp.spice + camp.pledge) / fare.each) : Infinity);
        for (const count of sizes(most))
          steps.push({ from, to, count, price: Math.ceil(count * fare.each), payee: fare.payee });
      }
    }
    return steps;
  }

  moves(camp: Camp, targets: Site[], sizes: (most: number) => number[]): Step[] {
    const steps: Step[] = [];
    const hasCity = this.sketch.sites.some((site) => site.isCity && site.stacks[camp.at]!.count > 0);
    const range = hasCity ? Math.max(ORNITHOPTER_RANGE, camp.range) : camp.range;
    for (const source of this.sketch.sites) {
      const from = source.stacks[camp.at]!;
      for (const site of from.count > 0 ? targets : []) {
        const to = site.stacks[camp.at]!;
        if (to === from || this.distance(source, site) > range || !mayEnter(to)) continue;
        for (const count of sizes(from.count)) steps.push({ from, to, count, price: 0, payee: null });
      }
    }
    return steps;
  }

  distance(from: Site, to: Site): number {
    let distances = this.#distances.get(from);
    if (!distances) {
      const isOpen = (location: Place): boolean => isLocation(location) && !isInStorm(this.sketch.view, location);
      distances = isOpen(from.place) ? distancesFrom(from.place, FARTHEST, isOpen, this.sketch.view) : new Map();
      this.#distances.set(from, distances);
    }
    return distances.get(to.place) ?? Infinity;
  }

  fareFor(from: Stack, to: Site): Fare | null {
    const fares = this.#fares.get(from) ?? this.#fares.set(from, new Map()).get(from)!;
    if (!fares.has(to)) fares.set(to, this.#askFare(from, to));
    return fares.get(to)!;
  }

  /** The engine's order for one of the seat's own steps. */
  orderFor({ from, to, count }: Step): Order {
    const { view, me, sites } = this.sketch;
    const { place, territory } = from.site;
    const isWhole = sites.filter((site) => site.territory === territory).length === 1;
    const available: Forces =
      place === RESERVES
        ? shippableFrom(view, me.faction, RESERVES)
        : isWhole
          ? forcesClearOfStorm(view, me.faction, territory)
          : forcesAt(view, me.faction, [place]);
    return { forces: take(available, count, ['elite', 'normal']), to: to.site.place };
  }

  #askFare({ camp: { faction }, site }: Stack, to: Site): Fare | null {
    const { view, camps } = this.sketch;
    // Enough forces that rounding, or one that goes free, hardly shows.
    const SAMPLE = 10;
    const fare = fareOf(view, faction, { forces: { [site.place]: { normal: SAMPLE } }, to: to.place });
    if (!fare.ok || isInStorm(view, to.place) || isInStorm(view, site.place)) return null;
    const payee = modified(view, 'payee', 'bank', {
      reason: 'shipment',
      buyer: faction,
      payer: faction,
      route: fare.route,
    });
    return { each: fare.price / SAMPLE, payee: camps.find((camp) => camp.faction === payee) ?? null };
  }
}
