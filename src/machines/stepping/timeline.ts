// Going back and forth through a game. What a viewer did not see is no step, so counting steps tells nothing.
import type { Game, History } from '../../engine/game.js';
import { gameAt } from '../../engine/line.js';
import { isShownTo, type Viewer } from '../../engine/view.js';
import { flowAt, isWatched, type Step, stepsOf } from './automatic.js';
import type { Flow, StateId } from './flow.js';
import { afterMove, type Direction, type Point, type Stride } from './points.js';

export class Timeline {
  /** Where each seen move ends, with all the unseen ones after it: those may have closed a window. */
  readonly stops: Point[];
  readonly #links: History[] = [];
  /** The game last looked at. The next is usually near it. */
  #near: Game;

  constructor(
    game: Game,
    readonly viewer: Viewer,
  ) {
    for (let link: History | null = game.history; link; link = link.earlier) this.#links.push(link);
    this.#links.reverse();
    this.#near = game;
    this.stops = this.#links
      .filter((_, at) => isShownTo(this.#links[at + 1]?.move ?? {}, viewer))
      .map(({ move }) => afterMove(move.number));
  }

  /** Where the first move's steps are not known, it would show whether a window stayed open. So that is passed over. */
  get start(): Point {
    return isWatched(this.#links[0]!.move) ? { move: this.#first, step: 0 } : this.stops[0]!;
  }

  get end(): Point {
    return this.stops.at(-1)!;
  }

  has = ({ move }: Point): boolean => this.#linkOf(move) !== undefined;

  /** The index of the stop that a point leads up to. */
  stopOf = ({ move }: Point): number => this.stops.findIndex((stop) => stop.move >= move);

  gameAt({ move, step }: Point): Game {
    return (step < Infinity && this.#stepsOf(move)[step]?.game) || this.#after(move);
  }

  flowAt({ move, step }: Point): Flow {
    const flow = flowAt(this.#after(move), this.viewer, step);
    return move === this.stops[0]!.move && this.start.step > 0 ? { ...flow, trail: [] } : flow;
  }

  /** Below zero if the viewer sees `a` before `b`, and zero if it cannot tell them apart. */
  compare(a: Point, b: Point): number {
    const [one, other] = [this.#lastSeen(a), this.#lastSeen(b)];
    return one.move - other.move || one.step - other.step;
  }

  /** One stride on or back. `null` if the game has none there. */
  from(point: Point, stride: Stride, direction: Direction): Point | null {
    if (stride === 'automatic') return this.find(point, direction, () => true);
    if (stride === 'move') {
      const at = this.stopOf(point);
      const isMidway = point !== this.stops[at] && this.compare(point, this.stops[at]!) < 0;
      return this.stops[direction > 0 && isMidway ? at : at + direction] ?? null;
    }
    const isOpening = (state: StateId): boolean =>
      stride === 'turn' ? state === 'storm.opening' : state.endsWith('.opening');
    const opensPhase = ({ move }: History): boolean => move.log.some(({ code }) => code === 'turn/phase');
    return this.find(point, direction, isOpening, opensPhase);
  }

  /** The nearest step that enters a wanted state. `mayHold` spares playing again the moves that cannot have one. */
  find(
    point: Point,
    direction: Direction,
    isWanted: (entered: StateId) => boolean,
    mayHold: (link: History) => boolean = () => true,
  ): Point | null {
    const from = this.#lastSeen(point);
    for (let move = from.move, link; (link = this.#linkOf(move)); move += direction) {
      const ahead = (mayHold(link) ? this.#seenSteps(move) : [])
        .filter((step) => move !== from.move || (step - from.step) * direction > 0)
        .filter((step) => isWanted(this.#stepsOf(move)[step]!.taken.at(-1)?.to ?? ''));
      if (ahead.length > 0) return { move, step: ahead.at(direction > 0 ? 0 : -1)! };
    }
    return null;
  }

  get #first(): number {
    return this.#links[0]!.move.number;
  }

  #linkOf(move: number): History | undefined {
    return this.#links[move - this.#first];
  }

  #after(move: number): Game {
    const link = this.#linkOf(move)!;
    return this.#near.history === link ? this.#near : (this.#near = gameAt(this.#near, link));
  }

  #stepsOf(move: number): Step[] {
    return stepsOf(this.#after(move));
  }

  /** Of an unseen move, only what followed from it can be seen. */
  #seenSteps(move: number): number[] {
    const { start } = this;
    if (start.step > 0 && move <= start.move) return move < start.move ? [] : [this.#stepsOf(move).length - 1];
    const isSeen = move === this.#first || isShownTo(this.#linkOf(move)!.move, this.viewer);
    return this.#stepsOf(move).flatMap(({ taken }, step) => (isSeen || taken.length > 0 ? step : []));
  }

  #lastSeen({ move, step }: Point): Point {
    const seen = this.#seenSteps(move).findLast((each) => each <= step);
    if (seen !== undefined) return { move, step: seen };
    return this.#lastSeen(move > this.start.move ? afterMove(move - 1) : this.start);
  }
}
