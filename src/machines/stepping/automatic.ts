// The automatic steps inside one move. They are not stored: the move is played again, and watched.
import { copyOf } from '../../engine/copy.js';
import { differenceOf } from '../../engine/difference.js';
import type { ChartValue, Game, Move, Position } from '../../engine/game.js';
import { gameAt } from '../../engine/line.js';
import { isShownTo, type Viewer } from '../../engine/view.js';
import { play, UNSTARTED } from '../play.js';
import { watchSteps } from '../watch.js';
import { activeIn, type Flow, type Transition } from './flow.js';

export interface Step {
  /** To be looked at only: between two automatic steps, the game waits for nobody. */
  game: Game;
  taken: Transition[];
}

interface Glimpse {
  position: Position;
  logged: number;
}

const known = new WeakMap<Move, Step[]>();

function watching<Value>(run: () => Value): [Value, Glimpse[]] {
  const glimpses: Glimpse[] = [];
  const stop = watchSteps((chart, { log, raised: _, ...state }) => {
    glimpses.push({ position: { chart, state: { ...copyOf(state), options: state.options } }, logged: log.length });
  });
  try {
    return [run(), glimpses];
  } finally {
    stop();
  }
}

function stepsFrom(start: ChartValue, glimpses: Glimpse[], game: Game): Step[] {
  const { move, earlier } = game.history;
  const steps: Step[] = [];
  let carried: Transition[] = [];
  for (const [at, { position, logged }] of glimpses.entries()) {
    const taken = transitionsBetween(glimpses[at - 1]?.position.chart ?? start, position.chart);
    const { turn } = activeIn(position.chart);
    // The first step takes the answer in. Any later one that changes no state has entered its own again.
    if (at > 0 && taken.length === 0) taken.push({ from: turn, to: turn });
    carried = [...carried, ...taken];
    if (at === glimpses.length - 1) return [...steps, { game, taken: carried }];
    // `idle` is only the way from one interruption to the next.
    if (taken.at(-1)?.to === 'idle') continue;
    const history = { move: { ...move, log: move.log.slice(0, logged) }, earlier };
    steps.push({ game: { position, history }, taken: carried });
    carried = [];
  }
  return [{ game, taken: [] }];
}

function replayed(game: Game): Step[] {
  const { move, earlier } = game.history;
  if (!earlier || !move.action) return [{ game, taken: [] }];
  const before = gameAt(game, earlier);
  try {
    const [outcome, glimpses] = watching(() => play(before, move.action!));
    if (outcome.ok && differenceOf(outcome.game.position, game.position).length === 0) {
      return stepsFrom(before.position.chart, glimpses, game);
    }
  } catch {
    // As below.
  }
  // Today's rules play the move otherwise. The stored result stands, as one step.
  return [{ game, taken: transitionsBetween(before.position.chart, game.position.chart) }];
}

/** The steps of the game's latest move. The last one is the game itself. */
export function stepsOf(game: Game): Step[] {
  const { move } = game.history;
  if (!known.has(move)) known.set(move, replayed(game));
  return known.get(move)!;
}

/** Whether a game's first move has its automatic steps. */
export const isWatched = (move: Move): boolean => move.number === 0 && (known.get(move)?.length ?? 0) > 1;

/** Notes the steps of a deal, which cannot be played again later. */
export function watchDeal(deal: () => Game): Game {
  const [game, glimpses] = watching(deal);
  known.set(game.history.move, stepsFrom(UNSTARTED, glimpses, game));
  return game;
}

/** The chart at one step of the game's latest move. */
export function flowAt(game: Game, viewer: Viewer, step = Infinity): Flow {
  const steps = stepsOf(game).slice(0, step + 1);
  const { move, earlier } = game.history;
  const before = isShownTo(move, viewer) || !earlier ? [] : flowAt(gameAt(game, earlier), viewer).trail;
  return { ...activeIn(steps.at(-1)!.game.position.chart), trail: [...before, ...steps.flatMap(({ taken }) => taken)] };
}

function transitionsBetween(before: ChartValue, after: ChartValue): Transition[] {
  const [from, to] = [activeIn(before), activeIn(after)];
  return (['interrupt', 'turn'] as const)
    .filter((region) => from[region] !== to[region])
    .map((region) => ({ from: from[region], to: to[region] }));
}
