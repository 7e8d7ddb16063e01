// The shipments and moves that a board allows. Routes, prices and ranges are the rules' own.
import { isLocation, LOCATIONS, POLAR_SINK } from '../../../engine/board/map.js';
import { distancesFrom } from '../../../engine/board/paths.js';
import { forcesAt, isInStorm } from '../../../engine/board/presence.js';
import { type LocationId, type Place, RESERVES } from '../../../engine/ids.js';
import { distinct, without } from '../../../engine/lists.js';
import { modified } from '../../../engine/powers/power.js';
import { type Fare, fareOf, shippableFrom } from '../../../engine/shipment/quote.js';
import { rangeOf } from '../../../engine/shipment/reach.js';
import type { Order, Table } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { pick, prizes } from '../../medium/manoeuvres.js';
import { best } from '../../tactic.js';
import { type Board, type Camp, fightersOn, isSeveral, shift, type Stack } from '../forecast/board.js';
import { withoutAndWithCity } from '../forecast/what-if.js';
import { memoised } from '../memoised.js';

/** Enough forces that rounding hardly shows in a price. */
const SAMPLE = 10;
const FARTHEST = 4;

/** A shipment or a move. The best forces go first. */
export interface Step {
  from: Stack;
  to: Stack;
  count: number;
  price: number;
  payee: Camp | null;
  /** For a shipment from reserves: the elites on a second world, who go along. */
  escort: Stack | null;
}

interface Route {
  /** The price is so much for the first force, and so much for each further one. */
  first: number;
  each: number;
  payee: Camp | null;
}

/** The numbers worth sending, up to the most that can go. */
export type Sizes = (most: number) => number[];

export const sizesAmong = (sizes: Sizes): Sizes =>
  memoised((most: number) => distinct(sizes(most)).filter((size) => size > 0 && size <= most));

/** An ally who has shipped first may have spent what it pledged. */
const pledgeTo = ({ pledge, ally }: Camp): number => Math.min(pledge, ally?.spice ?? 0);

/** Takes a step, and gives the way to take it back. */
export function make(board: Board, { from, to, count, price, payee, escort }: Step): () => void {
  const { camp } = from;
  const escorts = escort ? Math.min(count, escort.elites) : 0;
  const elites = Math.min(count - escorts, from.elites);
  const pledged = Math.min(price, pledgeTo(camp));
  const go = (sign: number): void => {
    if (escorts > 0) shift(board, escort!, -sign * escorts, -sign * escorts);
    if (count > escorts) shift(board, from, -sign * (count - escorts), -sign * elites);
    shift(board, to, sign * count, sign * (elites + escorts));
    camp.spice -= sign * (price - pledged);
    if (pledged > 0) camp.ally!.spice -= sign * pledged;
    if (payee) payee.spice += sign * (payee === camp.ally ? price - pledged : price);
  };
  go(1);
  return () => go(-1);
}

export function makeAll(board: Board, steps: readonly (Step | null)[]): () => void {
  const undos = steps.map((step) => step && make(board, step)).reverse();
  return () => undos.forEach((undo) => undo?.());
}

/** Others may have come since the rules were asked. */
function mayEnter({ ground, camp }: Stack): boolean {
  const { ally, sharesGround, side, bit, barred } = camp;
  if (barred.length > 0 && barred.includes(ground.territory)) return false;
  if (ally && !sharesGround && ground.present & ally.bit && ground.territory !== POLAR_SINK) return false;
  return !ground.isEnclosed || (ground.present & bit) !== 0 || !isSeveral(fightersOn(ground) & ~side);
}

/** By where the storm is, and where the annexes are. */
const distancesUnder = memoised((layout: string) => {
  const table = JSON.parse(layout) as Table;
  return memoised((from: Place) => distancesFrom(from, FARTHEST, (location) => !isInStorm(table, location), table));
});

/** Finds the steps open to each camp, and keeps what it has asked of the rules. */
export class Steps {
  readonly #distances: (from: Place) => Map<LocationId, number>;
  /** The places worth going to for their own sake. */
  readonly prizes: Place[];

  constructor(readonly board: Board) {
    const { storm, annexes } = board.view;
    this.#distances = distancesUnder(JSON.stringify({ storm, annexes }));
    this.prizes = distinct(prizes(board.view));
  }

  /** The stacks that a camp would make at the prizes. */
  readonly targets = memoised((camp: Camp): Stack[] =>
    without(
      this.prizes.map((place) => this.board.stackAt(camp, place)),
      [camp.reserves],
    ),
  );

  /** The prizes that a camp cannot ship to. */
  readonly beyond = memoised((camp: Camp): Stack[] =>
    this.targets(camp).filter((stack) => !this.#route(camp.reserves)(stack)),
  );

  /** The places in the open at which a camp lands only to walk on: where it ships free, and at a stronghold's door. */
  readonly landings = memoised((camp: Camp): Stack[] => {
    const { view, goals } = this.board;
    const doors = goals.flatMap(({ territory }) => view.annexes[territory] ?? []);
    const open = (camp.fare > 0 ? doors : LOCATIONS).map((place) => this.board.stackAt(camp, place));
    const quiet = open.filter((stack) => this.#route(camp.reserves)(stack) && !(stack.ground.present & ~camp.bit));
    const isNear = (from: Stack, to: Stack): boolean => this.#distance(from, to) <= this.#range(from);
    const safety = ({ exposure, worm, distance }: Stack): number => -exposure * 4 - worm - distance * 0.1;
    const nearest = this.beyond(camp).map((to) => quiet.filter((from) => isNear(from, to)));
    return distinct([...nearest, camp.fare > 0 ? [] : quiet].flatMap((stacks) => best(stacks, safety) ?? []));
  });

  shipments(camp: Camp, targets: Stack[], sizes: Sizes): Step[] {
    const steps: Step[] = [];
    const funds = camp.spice + pledgeTo(camp);
    const second = camp.stacks.find((stack) => stack.isHome && stack !== camp.reserves) ?? null;
    for (const from of distinct([camp.reserves, ...camp.stacks])) {
      const escort = from === camp.reserves ? second : null;
      const available = from.count + (escort?.elites ?? 0);
      for (const to of from === second || available === 0 ? [] : targets) {
        const route = to !== from && mayEnter(to) && this.#route(from)(to);
        if (!route || funds < route.first) continue;
        const { first, each, payee } = route;
        const most = Math.min(available, each > 0 ? 1 + Math.floor((funds - first) / each + 1e-9) : available);
        for (const count of sizes(most))
          steps.push({ from, to, count, price: Math.ceil(first + (count - 1) * each - 1e-9), payee, escort });
      }
    }
    return steps;
  }

  moves(origins: Stack[], targets: Stack[], sizes: Sizes): Step[] {
    const steps: Step[] = [];
    for (const from of origins) {
      if (!isLocation(from.place)) continue;
      const range = this.#range(from);
      for (const to of targets) {
        if (to === from || this.#distance(from, to) > range || !mayEnter(to)) continue;
        for (const count of sizes(from.count)) steps.push({ from, to, count, price: 0, payee: null, escort: null });
      }
    }
    return steps;
  }

  /** One place in each territory within a stack's range: the safest, and any with spice. */
  surroundings(from: Stack): Stack[] {
    const { board } = this;
    const range = this.#range(from);
    const near = isLocation(from.place) ? [...this.#distances(from.place)].filter(([, steps]) => steps <= range) : [];
    const stacks = near.map(([place]) => board.stackAt(from.camp, place));
    const appeal = ({ spice, exposure, distance, count }: Stack): number =>
      spice + Math.sign(count) * 0.2 - exposure - distance * 0.01;
    return distinct(stacks.map(({ ground }) => ground)).map(
      (ground) =>
        best(
          stacks.filter((stack) => stack.ground === ground && stack !== from),
          appeal,
        ) ?? from,
    );
  }

  /** The order for one of the seat's own steps, in a view in which it is the next to be taken. */
  static orderFor(view: View, { from, to, count }: Step): Order {
    const { faction } = from.camp;
    const available = from.isHome ? shippableFrom(view, faction, RESERVES) : forcesAt(view, faction, [from.place]);
    return { forces: pick(available, count), to: to.place };
  }

  #distance(from: Stack, to: Stack): number {
    return isInStorm(this.board.view, from.place) ? Infinity : (this.#distances(from.place).get(to.place) ?? Infinity);
  }

  /** Without a city and with one, for ordinary forces, elites and advisors. */
  readonly #ranges = memoised(({ faction }: Camp): number[][] =>
    withoutAndWithCity(this.board.view, faction).map((table) =>
      [{ normal: 1 }, { elite: 1 }, { advisor: 1 }].map((group) => rangeOf(table, faction, group)),
    ),
  );

  #range({ camp, elites, ground }: Stack): number {
    const hasCity = camp.stacks.some((stack) => stack.ground.isCity && fightersOn(stack.ground) & camp.bit);
    return this.#ranges(camp)[Number(hasCity)]![
      fightersOn(ground) & camp.bit || !(ground.advising & camp.bit) ? Math.sign(elites) : 2
    ]!;
  }

  readonly #route = memoised((from: Stack) =>
    memoised((to: Stack): Route | false => {
      const { view, camps } = this.board;
      const { faction } = from.camp;
      const fareFor = (normal: number): ReturnType<typeof fareOf> =>
        fareOf(view, faction, { forces: { [from.place]: { normal } }, to: to.place });
      const many = !isInStorm(view, from.place) && !isInStorm(view, to.place) && fareFor(SAMPLE);
      if (!many || !many.ok) return false;
      const each = (many.price - (fareFor(SAMPLE - 2) as Fare).price) / 2;
      const { route, atKaramaRate } = many;
      const payee = modified(view, 'payee', 'bank', {
        reason: 'shipment',
        buyer: faction,
        payer: faction,
        route,
        atKaramaRate,
      });
      return {
        first: Math.max(0, many.price - each * (SAMPLE - 1)),
        each,
        payee: camps.find((camp) => camp.faction === payee) ?? null,
      };
    }),
  );
}
