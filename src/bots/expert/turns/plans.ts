// The seat's own shipments and moves, judged as if nobody moved after it.
import { freeCards } from '../../../engine/cards/hand.js';
import { bondsOf } from '../../../engine/commitments/bonds.js';
import { countIn } from '../../../engine/deals/in-force.js';
import type { TerritoryId } from '../../../engine/ids.js';
import { distinct, sum } from '../../../engine/lists.js';
import type { Prompt } from '../../../engine/prompts/prompt.js';
import { shippingOf } from '../../../engine/shipment/shipping.js';
import type { Thought } from '../../tactic.js';
import type { Board } from '../forecast/board.js';
import { pointOn, shareOf } from '../forecast/share.js';
import { bestFirst } from '../search.js';
import { fewSizes, shareWith, type Turn } from './quick.js';
import { reluctanceAt } from './reluctance.js';
import { makeAll, type Sizes, sizesAmong, type Step, Steps } from './steps.js';

/** How many of the best shipments are tried with every move, and how many of the best turns with a second move. */
const SHIPMENTS_KEPT = 10;
const EXTENDED = 10;
/** How many moves away from danger are tried with each shipment. */
const RETREATS = 3;
/** In points: what a step must gain to be worth the trouble, and a second move to be worth its card. */
const WORTH_DOING = 0.4;
const WORTH_A_HAJR = 2;
const STEPS_AT_ONCE = 300;

const manySizes = sizesAmong((most) => [1, 2, 3, 4, 6, 8, 11, most - 4, most - 2, most - 1, most]);

/** `steps` are a shipment and then the moves. `cost` has been taken off the share. */
export interface PlannedTurn extends Turn {
  cost: number;
  /** What a point is worth to the seat. */
  point: number;
}

/** A plan's steps, from the one that a prompt asks about. */
export const stepsFrom = ({ kind }: Pick<Prompt, 'kind'>, { steps }: Turn): Turn['steps'] =>
  steps.slice(kind === 'ship' ? 0 : 1);

const sizeClass = ({ count }: Step): number => (count < 3 ? 0 : count < 6 ? 1 : count < 10 ? 2 : 3);

const sortOf = (step: Step | null): string => (step ? `${step.from.place} ${step.to.place} ${sizeClass(step)}` : '');

/** The best of each sort, the best first. */
export function bestOfEach<Item extends { share: number }>(items: Item[], sortFor: (item: Item) => unknown): Item[] {
  const sorts = new Set<unknown>();
  return bestFirst([...items]).filter((item) => sorts.size < sorts.add(sortFor(item)).size);
}

/** Each of the steps that can follow a plan, as a longer plan. */
function* extended(board: Board, plan: PlannedTurn, cost: number, stepsAfter: () => Step[]): Thought<PlannedTurn[]> {
  const undo = makeAll(board, plan.steps);
  const plans: PlannedTurn[] = [];
  for (const step of stepsAfter()) {
    const total = plan.cost + cost + reluctanceAt(step) * plan.point;
    plans.push({ steps: [...plan.steps, step], share: shareWith(board, step) - total, cost: total, point: plan.point });
    if (plans.length % STEPS_AT_ONCE === 0) yield;
  }
  undo();
  return bestOfEach(plans, ({ steps }) => sortOf(steps.at(-1)!));
}

/** The shipments worth a closer look. One that lands only to walk on, or to join others who will, shows its worth with the move. */
function* shipmentsOf(steps: Steps, idle: PlannedTurn, trouble: number): Thought<PlannedTurn[]> {
  const { board } = steps;
  const { me } = board;
  const targets = [...steps.targets(me), ...steps.landings(me), me.reserves];
  const all = yield* extended(board, { ...idle, steps: [] }, trouble, () => steps.shipments(me, targets, manySizes));
  const isMeans = ({ steps: [step] }: PlannedTurn): boolean => step!.to.ground.isGoal || step!.to.spice === 0;
  const largest = steps.shipments(me, targets, (most) => (most > 0 ? [most] : [])).filter(({ from }) => from.isHome);
  const whole = yield* extended(board, { ...idle, steps: [] }, trouble, () => largest);
  return [...all.slice(0, SHIPMENTS_KEPT), ...bestOfEach(all, ({ steps: [step] }) => step!.to), ...whole].filter(
    (plan, at, kept) =>
      (at < SHIPMENTS_KEPT || isMeans(plan)) &&
      kept.findIndex(({ steps: [other] }) => isSameStep(other!, plan.steps[0]!)) === at,
  );
}

const isSameStep = (one: Step, other: Step): boolean =>
  one.from === other.from && one.to === other.to && one.count === other.count;

/** Whether a plan leaves the forces that the seat has promised wherever it has promised them. */
function keepsDeals({ view, me }: Board): (plan: Turn) => boolean {
  const goals = bondsOf(view, me.faction).filter((bond) => 'needed' in bond);
  const flowTo = (territory: TerritoryId, step: Step | null): number =>
    step
      ? step.count * (Number(step.to.ground.territory === territory) - Number(step.from.ground.territory === territory))
      : 0;
  return ({ steps }) =>
    goals.every(
      ({ territory, needed }) =>
        countIn(view, me.faction, territory) + sum(steps.map((step) => flowTo(territory, step))) >= needed,
    );
}

/** The first plan does nothing, and the others come best first. */
export function* plansOf(steps: Steps, mayShip: boolean): Thought<PlannedTurn[]> {
  const { board } = steps;
  const { me, view } = board;
  const point = pointOn(board);
  const trouble = WORTH_DOING * point;
  const idle: PlannedTurn = { steps: [null], share: shareOf(board), cost: 0, point };
  const toPrizes = (sizes: Sizes): Step[] => steps.moves([...me.stacks], steps.targets(me), sizes);

  const plans = yield* extended(board, idle, trouble, () =>
    [...me.stacks].flatMap((from) => steps.moves([from], steps.surroundings(from), manySizes)),
  );
  const retreats = plans.map(({ steps: [, move] }) => move!).filter(({ to }) => !steps.targets(me).includes(to));
  const marches = plans.filter(
    ({ steps: [, move] }) => move!.count >= move!.from.count - 1 && retreats.includes(move!),
  );
  for (const shipment of mayShip ? yield* shipmentsOf(steps, idle, trouble) : []) {
    yield;
    const away = retreats.slice(0, RETREATS).filter(({ from }) => from !== shipment.steps[0]!.from);
    plans.push(shipment, ...(yield* extended(board, shipment, trouble, () => [...toPrizes(fewSizes), ...away])));
  }

  const { movesLeft } = shippingOf(view);
  if (movesLeft > 1 || freeCards(view, me.faction).includes('hajr')) {
    const cost = movesLeft > 1 ? trouble : WORTH_A_HAJR * point;
    const moved = bestFirst(plans.filter((plan) => plan.steps.length > 1));
    for (const plan of distinct([...moved.slice(0, EXTENDED), ...marches])) {
      yield;
      plans.push(...(yield* extended(board, plan, cost, () => toPrizes(fewSizes))).slice(0, 2));
    }
  }
  return [idle, ...bestFirst(plans.filter(keepsDeals(board)))];
}
