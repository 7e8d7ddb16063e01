// A quick look at one player's shipments and moves: a few of each, with its share of the win as it sees it after them.
import { best } from '../../tactic.js';
import { type Board, type Camp, fightersOn, type Stack } from '../forecast/board.js';
import { SCALE } from '../forecast/merit.js';
import { shareOf } from '../forecast/share.js';
import { bestFirst } from '../search.js';
import { reluctanceAt } from './reluctance.js';
import { make, makeAll, sizesAmong, type Step, Steps } from './steps.js';

/** How many strongholds are tried as the first of two to be taken at once. */
const FIRST_TARGETS = 2;
/** How many of the best ways to ship and to move are tried with every size. */
const WAYS = { shipment: 3, move: 2 };

export const fewSizes = sizesAmong((most) =>
  [most > 5 ? 3 : 1, Math.ceil(most * 0.55), most > 3 ? most - 1 : 0, most].sort((a, b) => a - b),
);
const everything = sizesAmong((most) => [most]);
const detachments = sizesAmong((most) => [1, most >> 1, most - 1, most]);

/** Some or all of a player's steps in one turn: a shipment or none, and then the moves. */
export interface Turn {
  steps: (Step | null)[];
  share: number;
}

export function shareWith(board: Board, step: Step): number {
  const undo = make(board, step);
  const share = shareOf(board, step.from.camp);
  undo();
  return share;
}

/** The best size for each way, the best way first. Only the best ways are tried with every size, which `steps` has together. */
function bestWays(board: Board, steps: Step[], ways: number): Turn[] {
  const groups: Step[][] = [];
  for (const [at, step] of steps.entries()) {
    if (steps[at - 1]?.to === step.to && steps[at - 1]!.from === step.from) groups.at(-1)!.push(step);
    else groups.push([step]);
  }
  const rated = (step: Step): Turn => {
    const [reluctance, share] = [reluctanceAt(step), shareWith(board, step)];
    return { steps: [step], share: share - (reluctance * Math.abs(share * (1 - share))) / SCALE };
  };
  const tried = groups.map((sizes) => {
    // A stronghold is seldom emptied, and a purse seldom spent to the last.
    const isSparing = sizes[0]!.from.ground.isGoal || sizes[0]!.price > 0;
    const { steps: usual, share } = rated(sizes[Math.max(0, sizes.length - (isSparing ? 2 : 1))]!);
    return { steps: usual, share, sizes };
  });
  const refined = bestFirst(tried).map((way, at) =>
    at < ways
      ? best([way, ...way.sizes.filter((step) => step !== way.steps[0]).map(rated)], ({ share }) => share)!
      : way,
  );
  return bestFirst(refined);
}

/** The moves to these stacks that are worth a thought, and none. The best comes first. */
export function quickMoves(
  steps: Steps,
  camp: Camp,
  targets = steps.targets(camp),
  sizes = fewSizes,
  origins = [...camp.stacks],
): Turn[] {
  const { board } = steps;
  return bestFirst([
    { steps: [null], share: shareOf(board, camp) },
    ...bestWays(board, steps.moves(origins, targets, sizes), WAYS.move),
  ]);
}

/** The strongholds that a side would have to take, if one or two more would win it the game. */
function wantedBy(steps: Steps, camp: Camp): Stack[] {
  const held = steps.board.goals.filter((goal) => fightersOn(goal) & camp.side);
  const isWanted = ({ ground }: Stack): boolean =>
    ground.isGoal && !(fightersOn(ground) & (camp.sharesGround ? camp.bit : camp.side));
  return camp.fewest - held.length <= 2 ? steps.targets(camp).filter(isWanted) : [];
}

/** How a player might begin its turn. An opening of one step still has its move to come, and is credited with the usual gain of one. */
export function quickOpenings(steps: Steps, camp: Camp): Turn[] {
  const { board } = steps;
  const withMove = (shipment: Step | null, moves: () => Turn[]): Turn => {
    const undo = shipment && make(board, shipment);
    const [move] = moves() as [Turn];
    undo?.();
    return { steps: [shipment, move.steps[0]!], share: move.share };
  };
  const shipments = steps.shipments(camp, steps.targets(camp), fewSizes);
  const plain = bestFirst([
    { steps: [null], share: shareOf(board, camp) },
    ...bestWays(board, shipments, WAYS.shipment),
  ]);
  const gain = withMove(plain[0]!.steps[0]!, () => quickMoves(steps, camp)).share - plain[0]!.share;

  const landings = steps.shipments(camp, steps.landings(camp), everything).filter(({ from }) => from.isHome);
  const marches = landings.map((landing) =>
    withMove(landing, () => quickMoves(steps, camp, steps.beyond(camp), fewSizes, [landing.to])),
  );

  // Two attacks at once can be worth the game, though neither would be worth making alone.
  const wanted = wantedBy(steps, camp);
  const firsts = plain
    .flatMap(({ steps: [step] }) => (step && wanted.includes(step.to) ? step : []))
    .slice(0, FIRST_TARGETS);
  const lunges = firsts.map((first) => {
    const largest = shipments.findLast(({ from, to }) => from === first.from && to === first.to)!;
    return withMove(first.to.ground.present ? largest : first, () => quickMoves(steps, camp, wanted, detachments));
  });
  const whole = [...marches, ...lunges].filter(({ steps: [, move] }) => move);
  return bestFirst([...plain.map((turn) => ({ steps: turn.steps, share: turn.share + gain })), ...whole]);
}

/** Takes the steps that look best for what is left of a player's turn. */
export function finishTurn(steps: Steps, camp: Camp, mayShip: boolean): void {
  const opening = mayShip ? quickOpenings(steps, camp)[0]!.steps : [null];
  makeAll(steps.board, opening);
  if (opening.length === 1) makeAll(steps.board, quickMoves(steps, camp)[0]!.steps);
}
