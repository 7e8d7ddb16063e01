// Plans a shipment and a move together, and tries the best plans against what the later players might then do.
import { range, sum } from '../../../engine/lists.js';
import { best, type Thought } from '../../tactic.js';
import type { Dice } from '../curves.js';
import { pointFor, prospectsOf } from './prospects.js';
import type { Camp, Site, Sketch } from './sketch.js';
import { isPrize, make, type Step, type Steps } from './steps.js';

export interface Turn {
  shipment: Step | null;
  move: Step | null;
  value: number;
}

/** In each round, so many of the best plans are kept and played out so many more times. */
export type Rounds = readonly (readonly [plans: number, playouts: number])[];

/** How many of the best shipments are tried with every move. */
const SHIPMENTS_KEPT = 14;
/** A step must gain this many points to be worth the trouble. */
const WORTH_DOING = 0.15;
/** How far, in points, another player's taste for a site may differ from ours. */
const WHIM = 5;

const memoised = (sizes: (most: number) => number[]): ((most: number) => number[]) => {
  const known: number[][] = [];
  return (most) => (known[most] ??= [...new Set(sizes(most))].filter((size) => size > 0 && size <= most));
};
const manySizes = memoised((most) => [1, 2, 3, 4, 6, 8, 11, most - 4, most - 2, most - 1, most]);
const fewSizes = memoised((most) => [most > 5 ? 3 : 1, Math.ceil(most * 0.6), most - 1, most]);

function valueAfter(sketch: Sketch, camp: Camp, step: Step): number {
  const undo = make(step);
  const value = prospectsOf(sketch, camp);
  undo();
  return value;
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
function landingsOf({ sites, reserves }: Sketch, steps: Steps, camp: Camp): Site[] {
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
  const trouble = WORTH_DOING * pointFor(sketch);
  const landings = landingsOf(sketch, steps, me);
  const hasPlace = (site: Site): boolean => isPrize(site) || Boolean(site.stacks[me.at]!.special);
  const valued = (
    isAllowed.shipment ? steps.shipments(me, [...sites.filter(hasPlace), ...landings], manySizes) : []
  ).map((step) => ({ step, value: valueAfter(sketch, me, step) }));
  const ranked = bestOfEach(valued, ({ step }) => sortOf(step)).map(({ step }) => step);
  // What lands only to walk on, or to join others who will, shows its worth with the move.
  const isMeans = (step: Step): boolean =>
    step.count >= 3 && (landings.includes(step.to.site) || step.to.site.isStronghold);
  const largest = valued.filter(({ step }, at) => isMeans(step) && valued[at + 1]?.step.to !== step.to);
  const shipments = new Set([...ranked.slice(0, SHIPMENTS_KEPT), ...largest.map(({ step }) => step)]);

  const turns: Turn[] = [];
  for (const shipment of [null, ...shipments]) {
    if (shipment && !isAllowed.shipment!(shipment)) continue;
    yield;
    const undo = shipment && make(shipment);
    const cost = shipment ? trouble : 0;
    turns.push({ shipment, move: null, value: prospectsOf(sketch) - cost });
    const moves = shipment ? steps.moves(me, sites.filter(isPrize), fewSizes) : steps.moves(me, sites, manySizes);
    for (const move of moves) turns.push({ shipment, move, value: valueAfter(sketch, me, move) - cost - trouble });
    undo?.();
  }
  const plans = bestOfEach(turns, ({ shipment, move }) => `${sortOf(shipment)}/${sortOf(move)}`);
  return isAllowed.move ? plans.filter(({ move }, at) => !move || (at < 24 && isAllowed.move!(move))) : plans;
}

/** Another player's best shipment and then its best move, by its own lights. Gives the ways to take them back. */
function reply(sketch: Sketch, steps: Steps, camp: Camp, whims: Map<Site, number>, landings: Site[]): (() => void)[] {
  const prizes = [...whims.keys()];
  const undos: (() => void)[] = [];
  const pick = (options: Step[]): Step | undefined =>
    best(options, (step) => valueAfter(sketch, camp, step) + (whims.get(step.to.site) ?? 0), prospectsOf(sketch, camp));
  const landing = landings.length > 0 && marchOf(sketch, steps, camp, landings, prizes);
  const shipment = pick(steps.shipments(camp, prizes, fewSizes));
  const marches =
    landing && landing.value > (shipment ? valueAfter(sketch, camp, shipment) : prospectsOf(sketch, camp));
  if (marches) return [make(landing.shipment!), make(landing.move!)];
  if (shipment) undos.push(make(shipment));
  const move = pick(steps.moves(camp, prizes, fewSizes));
  return move ? [...undos, make(move)] : undos;
}

/** The best way to land all reserves and walk them on. */
function marchOf(sketch: Sketch, steps: Steps, camp: Camp, landings: Site[], prizes: Site[]): Turn | undefined {
  const all = (most: number): number[] => (most > 0 ? [most] : []);
  const reached = new Set<Site>();
  const turns = steps.shipments(camp, landings, all).flatMap((shipment) => {
    const undo = make(shipment);
    const moves = steps
      .moves(camp, prizes, all)
      .filter(({ from, to }) => from === shipment.to && !reached.has(to.site));
    const found = moves.map((move) => ({ shipment, move, value: valueAfter(sketch, camp, move) }));
    for (const { to } of moves) reached.add(to.site);
    undo();
    return found;
  });
  return best(turns, ({ value }) => value);
}

/** Plays out the rest of the phase. Each call of what it gives is one guess at the others' tastes. */
export function guesser(sketch: Sketch, steps: Steps, dice: Dice): () => () => number {
  const waiting = sketch.camps.filter((camp) => camp.isWaiting).sort((a, b) => a.order - b.order);
  const players = waiting.map((camp) => ({
    camp,
    point: pointFor(sketch, camp),
    landings: landingsOf(sketch, steps, camp),
  }));
  const prizes = sketch.sites.filter(isPrize);
  return () => {
    const whims = players.map(({ point }) => new Map(prizes.map((site) => [site, (dice() - 0.5) * WHIM * point])));
    return () => {
      const undos = players.flatMap(({ camp, landings }, at) => {
        camp.isWaiting = false;
        return reply(sketch, steps, camp, whims[at]!, landings);
      });
      const value = prospectsOf(sketch);
      for (const undo of undos.reverse()) undo();
      for (const camp of waiting) camp.isWaiting = true;
      return value;
    };
  };
}

/** How much of a plan's value is taken from the playouts, which are only guesses. */
const TRUST = 0.75;

/** The plan that stands up best. Every plan meets the same guesses, so that luck does not choose between them. */
export function* bestTurn(sketch: Sketch, steps: Steps, turns: Turn[], rounds: Rounds, dice: Dice): Thought<Turn> {
  if (rounds.length === 0 || !sketch.camps.some((camp) => camp.isWaiting)) return turns[0]!;
  const guess = guesser(sketch, steps, dice);
  // Many of the best differ only in a move that hardly matters.
  const seen = new Map<Step | null, number>();
  const varied = turns.filter(({ shipment }) => seen.set(shipment, (seen.get(shipment) ?? 0) + 1).get(shipment)! <= 2);
  let kept = (seen.size > 1 ? varied : turns).map((turn) => ({ turn, results: [] as number[] }));
  const valueOf = ({ turn, results }: (typeof kept)[number]): number =>
    (TRUST * sum(results)) / results.length + (1 - TRUST) * turn.value;
  for (const [plans, playouts] of rounds) {
    kept = kept.slice(0, plans);
    const guesses = range(1, playouts).map(guess);
    for (const { turn, results } of kept) {
      yield;
      const undos = [turn.shipment, turn.move].flatMap((step) => (step ? [make(step)] : []));
      results.push(...guesses.map((playOut) => playOut()));
      for (const undo of undos.reverse()) undo();
    }
    kept.sort((a, b) => valueOf(b) - valueOf(a));
  }
  return kept[0]!.turn;
}
