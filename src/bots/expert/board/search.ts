// Plans a shipment and a move together.
import type { Thought } from '../../tactic.js';
import { memoised } from '../memoised.js';
import { type Camp, pointFor, prospectsOf, type Site, type Sketch } from './sketch.js';
import { isPrize, make, type Step, type Steps } from './steps.js';

export interface Turn {
  shipment: Step | null;
  move: Step | null;
  value: number;
}

/** How many of the best shipments are tried with every move. */
const SHIPMENTS_KEPT = 14;
/** A step must gain this many points to be worth the trouble. */
const WORTH_DOING = 0.15;
const STEPS_AT_ONCE = 100;

export const sizesAmong = (sizes: (most: number) => number[]): ((most: number) => number[]) =>
  memoised((most: number) => [...new Set(sizes(most))].filter((size) => size > 0 && size <= most));
const manySizes = sizesAmong((most) => [1, 2, 3, 4, 6, 8, 11, most - 4, most - 2, most - 1, most]);
export const fewSizes = sizesAmong((most) => [most > 5 ? 3 : 1, Math.ceil(most * 0.6), most - 1, most]);

export function valueAfter(sketch: Sketch, camp: Camp, step: Step): number {
  const undo = make(step);
  const value = prospectsOf(sketch, camp);
  undo();
  return value;
}

function* valuedAll(sketch: Sketch, steps: Step[]): Thought<{ step: Step; value: number }[]> {
  const valued = [];
  for (const step of steps) {
    if (valued.length % STEPS_AT_ONCE === 0) yield;
    valued.push({ step, value: valueAfter(sketch, sketch.me, step) });
  }
  return valued;
}

/** The best of each sort, the best first. */
function bestOfEach<Item extends { value: number }>(items: Item[], sortOf: (item: Item) => string): Item[] {
  const sorts = new Map<string, Item>();
  for (const item of items) {
    const sort = sortOf(item);
    if (item.value > (sorts.get(sort)?.value ?? -Infinity)) sorts.set(sort, item);
  }
  return [...sorts.values()].sort((a, b) => b.value - a.value);
}

const sortOf = (step: Step | null): string =>
  step ? `${step.from.site.place} ${step.to.site.place} ${step.count < 3 ? 0 : step.count < 6 ? 1 : 2}` : '';

/** Where a camp can land, to walk on to a prize that it cannot ship to. */
export function landingsOf({ sites, reserves }: Sketch, steps: Steps, camp: Camp): Site[] {
  const canLand = (site: Site): boolean => steps.fareFor(reserves.stacks[camp.at]!, site)?.each === 0;
  const quiet = sites.filter((site) => !isPrize(site) && site.total === site.stacks[camp.at]!.count && canLand(site));
  const beyond = quiet.length > 0 ? sites.filter((site) => isPrize(site) && !canLand(site)) : [];
  return quiet.filter((site) => beyond.some((prize) => steps.distance(site, prize) <= Math.max(camp.range, 2)));
}

/** The seat's plans, the best first, as if nobody moved after it. */
export function* turnsOf(
  sketch: Sketch,
  steps: Steps,
  isAllowed: { shipment?: (step: Step) => boolean; move?: (step: Step) => boolean },
): Thought<Turn[]> {
  const { me, sites } = sketch;
  yield;
  const trouble = WORTH_DOING * pointFor(sketch);
  const landings = landingsOf(sketch, steps, me);
  const hasPlace = (site: Site): boolean => isPrize(site) || Boolean(site.stacks[me.at]!.special);
  const targets = isAllowed.shipment ? [...sites.filter(hasPlace), ...landings] : [];
  const valued = yield* valuedAll(sketch, steps.shipments(me, targets, manySizes));
  const ranked = bestOfEach(valued, ({ step }) => sortOf(step)).map(({ step }) => step);
  // What lands only to walk on, or to join others who will, shows its worth with the move.
  const isMeans = (step: Step): boolean =>
    step.count >= 3 && (landings.includes(step.to.site) || step.to.site.isStronghold);
  const largest = valued.filter(({ step }, at) => isMeans(step) && valued[at + 1]?.step.to !== step.to);
  const shipments = new Set([...ranked.slice(0, SHIPMENTS_KEPT), ...largest.map(({ step }) => step)]);

  const turns: Turn[] = [];
  for (const shipment of [null, ...shipments]) {
    if (shipment && !isAllowed.shipment!(shipment)) continue;
    const undo = shipment && make(shipment);
    const cost = shipment ? trouble : 0;
    turns.push({ shipment, move: null, value: prospectsOf(sketch) - cost });
    const moves = shipment ? steps.moves(me, sites.filter(isPrize), fewSizes) : steps.moves(me, sites, manySizes);
    for (const { step, value } of yield* valuedAll(sketch, moves))
      turns.push({ shipment, move: step, value: value - cost - trouble });
    undo?.();
  }
  const plans = bestOfEach(turns, ({ shipment, move }) => `${sortOf(shipment)}/${sortOf(move)}`);
  if (!isAllowed.move) return plans;
  return plans.slice(plans.findIndex(({ move }, at) => !move || (at < 24 && isAllowed.move!(move))));
}

/** Takes a turn's steps, and gives the way to take them back. */
export function take({ shipment, move }: Pick<Turn, 'shipment' | 'move'>): () => void {
  const [unship, unmove] = [shipment && make(shipment), move && make(move)];
  return () => {
    unmove?.();
    unship?.();
  };
}
