// Lays a track out as one column. A step to the next row goes straight down, a skip round the right, a loop round the left.
import type { Outline } from '../../machines/outline/outline.js';
import type { Mark, Track } from '../../machines/outline/progress.js';
import type { StateId } from '../../machines/stepping/flow.js';

export interface Arc {
  shape: 'step' | 'skip' | 'loop';
  /** Rows. The entrance comes from -1. */
  from: number;
  to: number;
  /** How far out it swings: 1 is the nearest, and a step has 0. */
  lane: number;
  mark: Mark;
}

const DRAWING_ORDER: Mark[] = ['plain', 'passed', 'possible', 'taken'];

export const rowsOf = ({ states, exits }: Outline): StateId[] => [...states, ...exits];

const top = ({ from, to }: Arc): number => Math.min(from, to);
const bottom = ({ from, to }: Arc): number => Math.max(from, to);

/** Arcs with one source, or one target, can run together and still be told apart. */
const clash = (one: Arc, other: Arc): boolean =>
  one.shape === other.shape &&
  one.from !== other.from &&
  one.to !== other.to &&
  top(one) < bottom(other) &&
  top(other) < bottom(one);

/** The marked ones come last, so that they are drawn over the others. */
export function arcsOf({ outline, arrows, entrance }: Track): Arc[] {
  const rows = rowsOf(outline);
  const arcs = arrows.map((arrow): Arc => {
    const [from, to] = [rows.indexOf(arrow.from), rows.indexOf(arrow.to)];
    return { shape: to === from + 1 ? 'step' : to > from ? 'skip' : 'loop', from, to, lane: 0, mark: arrow.mark };
  });
  const curved = arcs.filter(({ shape }) => shape !== 'step');
  for (const arc of curved.sort((one, other) => bottom(one) - top(one) - (bottom(other) - top(other)))) {
    const taken = curved.filter((other) => clash(arc, other)).map(({ lane }) => lane);
    do arc.lane++;
    while (taken.includes(arc.lane));
  }
  const first = rows.indexOf(outline.initial);
  arcs.push({ shape: 'step', from: first - 1, to: first, lane: 0, mark: entrance });
  return arcs.sort((one, other) => DRAWING_ORDER.indexOf(one.mark) - DRAWING_ORDER.indexOf(other.mark));
}

/** How a row stands out, if it does. */
export function lookOf({ at, isSuspended, arrows }: Track, state: StateId): string {
  if (state === at) return isSuspended ? 'suspended' : 'active';
  if (arrows.some(({ to, mark }) => to === state && mark === 'possible')) return 'possible';
  return arrows.some(({ from, mark }) => from === state && (mark === 'passed' || mark === 'taken'))
    ? 'passed'
    : 'plain';
}
