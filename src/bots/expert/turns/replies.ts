// What the players who have yet to move might do. Each takes a course the more often, the better it looks to that player.
import { sum } from '../../../engine/lists.js';
import { best } from '../../tactic.js';
import { grown, logarithm } from '../curves.js';
import type { Dice } from '../dice.js';
import type { Board, Camp, Ground } from '../forecast/board.js';
import type { Change } from '../forecast/changes.js';
import { pointOn, shareAfter } from '../forecast/share.js';
import { memoised } from '../memoised.js';
import { quickMoves, quickOpenings, type Turn } from './quick.js';
import { makeAll, Steps } from './steps.js';

/** By how much a course can fall short and still be taken fairly often: in points, and as a part of what the best gains. */
const SLACK = { points: 1.2, part: 0.12 };
/** A course that is taken less often than this, against the best, is left out. */
const RARE = 0.06;

/** One guess at the later players' tastes. */
export interface Replies {
  /** Plays their turns, and gives the way to take them back. */
  make: Change;
  /** The seat's share after their turns, with the luck of this guess taken out as far as can be. */
  share(): number;
}

/** How much a player is put off each place. It is the same in all the seat's plans, so that they meet the same luck. */
type Tastes = (ground: Ground | undefined) => number;

/** Lots drawn by these waits come up in proportion to their weights. */
const wait = (dice: Dice): number => -logarithm(dice());

class Guess implements Replies {
  /** By how much the courses that were drawn are better for the seat than their means. */
  #luck = 0;

  constructor(
    private readonly steps: Steps,
    private readonly rivals: { camp: Camp; point: number; tastes: [Tastes, Tastes] }[],
  ) {}

  readonly make: Change = () => {
    const { steps } = this;
    const undos: (() => void)[] = [];
    this.#luck = 0;
    for (const { camp, point, tastes } of this.rivals) {
      camp.isWaiting = false;
      const opening = this.#draw(quickOpenings(steps, camp), point, tastes[0]);
      undos.unshift(makeAll(steps.board, opening));
      if (opening.length === 1)
        undos.unshift(makeAll(steps.board, this.#draw(quickMoves(steps, camp), point, tastes[1])));
    }
    return () => {
      for (const undo of undos) undo();
      for (const { camp } of this.rivals) camp.isWaiting = true;
    };
  };

  share(): number {
    return shareAfter(this.steps.board, this.make) - this.#luck;
  }

  #draw(turns: Turn[], point: number, tastes: Tastes): Turn['steps'] {
    const { board } = this.steps;
    const [top, idle] = [turns[0]!.share, turns.find(({ steps }) => !steps.some(Boolean))!.share];
    const slack = SLACK.points * point + SLACK.part * (top - idle) || Number.MIN_VALUE;
    const likely = turns
      .map(({ steps, share }) => ({ steps, weight: grown((share - top) / slack) }))
      .filter(({ weight }) => weight > RARE);
    if (likely.length < 2) return turns[0]!.steps;
    const drawn = best(likely, ({ steps, weight }) => weight / tastes(steps.findLast(Boolean)?.to.ground))!;
    const shares = likely.map(({ steps }) => shareAfter(board, () => makeAll(board, steps)));
    const mean = sum(shares.map((share, at) => share * likely[at]!.weight)) / sum(likely.map(({ weight }) => weight));
    this.#luck += shares[likely.indexOf(drawn)]! - mean;
    return drawn.steps;
  }
}

/** Each call of what it gives is one guess. */
export function repliesSampler(steps: Steps, dice: Dice): () => Replies {
  const { board } = steps;
  const waiting = board.camps.filter((camp) => camp.isWaiting).sort((a, b) => a.order - b.order);
  const points = waiting.map((camp) => Math.max(0, pointOn(board, camp)));
  const tastes = (): Tastes => memoised((_: Ground | undefined) => wait(dice));
  return () =>
    new Guess(
      steps,
      waiting.map((camp, at) => ({ camp, point: points[at]!, tastes: [tastes(), tastes()] })),
    );
}

/** Allies pledge each other what they can spare, unseen. */
export function supposePledges({ camps, me }: Board): void {
  const KEPT_BACK = 5;
  for (const camp of camps) if (camp.ally && camp !== me) camp.pledge = Math.max(0, camp.ally.spice - KEPT_BACK);
}
