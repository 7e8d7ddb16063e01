// Places in a game's history, and the strides between them.

export const STRIDES = ['automatic', 'move', 'phase', 'turn'] as const;
export type Stride = (typeof STRIDES)[number];
export type Direction = 1 | -1;

/** A move's number, and one of its automatic steps. `Infinity` is the last, which needs no move played again. */
export interface Point {
  move: number;
  step: number;
}

export const afterMove = (move: number): Point => ({ move, step: Infinity });
