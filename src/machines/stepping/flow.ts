// Where a game stands in its chart, and how it came there. All of it is public.
import type { ChartValue } from '../../engine/game.js';

/** A state's path within its region, such as `shipment.declared`, `karama.open`, `end` or `idle`. */
export type StateId = string;

export interface Transition {
  from: StateId;
  to: StateId;
}

export interface ActiveStates {
  turn: StateId;
  interrupt: StateId;
}

export interface Flow extends ActiveStates {
  /** The transitions taken since the last move that the viewer saw, the latest last. */
  trail: Transition[];
}

function idOf(value: ChartValue): StateId {
  if (typeof value === 'string') return value;
  const [name, inner] = Object.entries(value)[0]!;
  return `${name}.${idOf(inner!)}`;
}

export function activeIn(chart: ChartValue): ActiveStates {
  const { turn, interrupt } = chart as Record<keyof ActiveStates, ChartValue>;
  return { turn: idOf(turn), interrupt: idOf(interrupt) };
}
