// Places in a game's history, and the strides between them.
import type { Game } from '../../engine/game.js';
import { gameAt } from '../../engine/line.js';
import { isShownTo, type Viewer } from '../../engine/view.js';
import { stepsOf } from './automatic.js';
import { activeIn, type Flow } from './flow.js';

export const STRIDES = ['automatic', 'move', 'phase', 'turn'] as const;
export type Stride = (typeof STRIDES)[number];
export type Direction = 1 | -1;

/** A move's number, and one of its automatic steps. `Infinity` is the last, which needs no move played again. */
export interface Point {
  move: number;
  step: number;
}

export const afterMove = (move: number): Point => ({ move, step: Infinity });

/** The chart at one step of the game's latest move. */
export function flowAt(game: Game, viewer: Viewer, step = Infinity): Flow {
  const steps = stepsOf(game).slice(0, step + 1);
  const { move, earlier } = game.history;
  const before = isShownTo(move, viewer) || !earlier ? [] : flowAt(gameAt(game, earlier), viewer).trail;
  return { ...activeIn(steps.at(-1)!.game.position.chart), trail: [...before, ...steps.flatMap(({ taken }) => taken)] };
}
