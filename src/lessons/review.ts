// A game looked back on: how the chances went, and which of a seat's decisions cost it most.
import { inSlices } from '../bots/slices.js';
import { type Chances, chancesIn } from '../bots/study/chances.js';
import { type Judgement, judgePlan, judgeTurn } from '../bots/study/judging.js';
import type { Thought } from '../bots/tactic.js';
import type { Plan } from '../engine/battle/battle.js';
import { type Game, type Move, movesOf } from '../engine/game.js';
import type { FactionId, TerritoryId } from '../engine/ids.js';
import type { Answer } from '../engine/prompts/fields.js';
import { openView, prompts, view } from '../engine/view.js';
import { afterMove } from '../machines/stepping/points.js';
import { Timeline } from '../machines/stepping/timeline.js';
import { type Chapter, chaptersOf } from './chapters.js';

/** How many are told of, and by how much each must change a chance to win. */
const TURNING_POINTS = { most: 4, least: 0.1 };
const MISTAKES = { most: 3, least: 0.01 };

export interface Sample {
  /** What has just happened: a battle, or the opening of a phase. */
  after: Chapter;
  chances: Chances;
}

export interface TurningPoint extends Sample {
  seat: FactionId;
  before: number;
}

export interface Decision extends Judgement {
  /** The move after which it was asked. */
  move: number;
  turn: number;
  /** Left out for a shipment with its moves. */
  battle?: TerritoryId;
  made: Answer[];
}

/** Before the shipments, after them, and after each battle. */
export function momentsOf(game: Game): Chapter[] {
  const moments = chaptersOf(movesOf(game)).filter(({ phase }) => phase === 'shipment' || phase === 'battle');
  return moments.filter(({ move }, at) => move !== moments[at + 1]?.move);
}

/** The largest swings, in the order of the game. */
export function turningPointsIn(samples: Sample[]): TurningPoint[] {
  const swingOf = ({ seat, before, chances }: TurningPoint): number => Math.abs(chances[seat]! - before);
  const points = samples.slice(1).map((sample, at) => {
    const all = Object.entries(samples[at]!.chances).map(([seat, before]) => ({
      ...sample,
      seat: seat as FactionId,
      before,
    }));
    return all.reduce((largest, each) => (swingOf(each) > swingOf(largest) ? each : largest));
  });
  const largest = points.toSorted((a, b) => swingOf(b) - swingOf(a)).slice(0, TURNING_POINTS.most);
  return points.filter((point) => largest.includes(point) && swingOf(point) >= TURNING_POINTS.least);
}

const kindOf = ({ action }: Move): string | undefined => action?.prompt.split('/')[1];

/** It is worked out piece by piece, and what has been found so far can be shown. */
export class Review {
  readonly samples: Sample[] = [];
  readonly #judged = new Map<FactionId, (Decision | null)[]>();
  readonly #timeline: Timeline;
  readonly #moments: Chapter[];
  readonly #moves: Move[];

  constructor(game: Game) {
    this.#timeline = new Timeline(game, 'teacher');
    this.#moves = movesOf(game);
    const { turn, phase, result } = game.position.state;
    const last = game.history.move.number;
    const moments = momentsOf(game);
    this.#moments = result && moments.at(-1)?.move !== last ? [...moments, { turn, phase, move: last }] : moments;
  }

  get length(): number {
    return this.#moments.length;
  }

  /** The seat's own shipments and battle plans. Orders and the clock decide nothing worth judging. */
  #decisionsOf(seat: FactionId): Move[] {
    return this.#moves.filter(
      (move) => move.action?.seat === seat && !move.isAutomatic && ['ship', 'battle-plan'].includes(kindOf(move)!),
    );
  }

  /** From 0 to 1. */
  progress(seat: FactionId | null): number {
    const [done, all] = seat ? [this.#judged.get(seat)?.length ?? 0, this.#decisionsOf(seat).length] : [0, 0];
    // A decision takes far longer than a sample.
    return (this.samples.length + 8 * done + 1) / (this.length + 8 * all + 1);
  }

  /** The costliest first. */
  mistakes(seat: FactionId): Decision[] {
    const costOf = ({ better, played }: Decision): number => better - played;
    return (this.#judged.get(seat) ?? [])
      .filter((each): each is Decision => each !== null && costOf(each) >= MISTAKES.least)
      .sort((a, b) => costOf(b) - costOf(a))
      .slice(0, MISTAKES.most);
  }

  /** Goes on from where it was stopped. It rejects if it is stopped again. */
  run(seat: FactionId | null, onProgress: () => void, signal?: Parameters<typeof inSlices>[1]): Promise<void> {
    return inSlices(this.#work(seat, onProgress), signal);
  }

  *#work(seat: FactionId | null, onProgress: () => void): Thought<void> {
    for (const after of this.#moments.slice(this.samples.length)) {
      this.samples.push({
        after,
        chances: yield* chancesIn(openView(this.#timeline.gameAt(afterMove(after.move)), null)),
      });
      onProgress();
    }
    if (!seat) return;
    const judged = this.#judged.get(seat) ?? this.#judged.set(seat, []).get(seat)!;
    for (const move of this.#decisionsOf(seat).slice(judged.length)) {
      judged.push(yield* this.#judge(seat, move));
      onProgress();
    }
  }

  *#judge(seat: FactionId, move: Move): Thought<Decision | null> {
    const before = this.#timeline.gameAt(afterMove(move.number - 1));
    const [seen, prompt] = [view(before, seat), prompts(before, seat).find(({ id }) => id === move.action!.prompt)];
    if (!prompt) return null;
    const made = prompt.kind === 'ship' ? this.#turnFrom(move) : [move.action!.answer];
    const judgement =
      made &&
      (yield* prompt.kind === 'ship'
        ? judgeTurn(seen, prompt, made)
        : judgePlan(seen, prompt, made[0] as unknown as Plan));
    return (
      judgement && { ...judgement, made: made!, move: move.number - 1, turn: seen.turn, battle: seen.battle?.territory }
    );
  }

  /** A shipment and the moves after it. `null` if something else was played among them, which a judgement would leave out. */
  #turnFrom(shipment: Move): Answer[] | null {
    const { seat } = shipment.action!;
    const answers = [shipment.action!.answer];
    for (const move of this.#moves.slice(this.#moves.indexOf(shipment) + 1)) {
      if (this.#timeline.gameAt(afterMove(move.number - 1)).position.state.shipping?.seat !== seat) break;
      if (move.action!.seat !== seat) continue;
      if (kindOf(move) === 'move') answers.push(move.action!.answer);
      else if (move.action!.answer.to && !/deal$/.test(kindOf(move)!)) return null;
    }
    return answers;
  }
}
