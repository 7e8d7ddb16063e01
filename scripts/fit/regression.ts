// Moves the forecast's weights to where they best foretell who won, by Fisher scoring.
import { EDGES, WEIGHTS } from '../../src/bots/expert/forecast/weights.js';
import { sum } from '../../src/engine/lists.js';
import { type Sample, sharesIn } from './positions.js';

const ROUNDS = 5;
const NUDGE = 0.001;
/** How much of a position's target is the game's result, and not the next forecast. Results alone are mostly luck. */
const HINDSIGHT = 0.55;

/** One weight. It is taken to lie within about `doubt` of where it started. */
interface Dial {
  table: Record<string, number>;
  name: string;
  start: number;
  doubt: number;
}

const dialsOf = (table: Record<string, number>, doubtOf: (start: number) => number): Dial[] =>
  Object.entries(table).map(([name, start]) => ({ table, name, start, doubt: doubtOf(start) }));

function targetsOf({ positions, shares }: Sample): number[][] {
  const targets = [shares];
  for (const next of positions.slice(1).reverse())
    targets.unshift(sharesIn(next).map((share, at) => share * (1 - HINDSIGHT) + targets[0]![at]! * HINDSIGHT));
  return targets;
}

/** Solves linear equations, each a row of coefficients and then the right-hand side. The matrix is positive definite. */
function solved(rows: number[][]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at]! / pivot[at]!;
      for (let column = 0; column < row.length; column++) row[column]! -= factor * pivot[column]!;
    }
  }
  return rows.map((row, at) => row.at(-1)! / row[at]!);
}

function improve(dials: Dial[], samples: Sample[]): void {
  const positions = samples.flatMap((sample) => sample.positions);
  const [shares, targets] = [positions.flatMap(sharesIn), samples.flatMap(targetsOf).flat()];
  const slopes = dials.map(({ table, name }) => {
    table[name]! += NUDGE;
    const nudged = positions.flatMap(sharesIn);
    table[name]! -= NUDGE;
    return nudged.map((share, at) => (share - shares[at]!) / NUDGE);
  });
  const product = (one: number[], other: number[]): number =>
    one.reduce((total, each, at) => total + (each * other[at]!) / shares[at]!, 0);
  const rows = dials.map(({ table, name, start, doubt }, at) => [
    ...slopes.map((other, column) => product(slopes[at]!, other) + (column === at ? 1 / doubt ** 2 : 0)),
    product(slopes[at]!, targets) - (table[name]! - start) / doubt ** 2,
  ]);
  for (const [at, step] of solved(rows).entries()) dials[at]!.table[dials[at]!.name]! += step;
}

/** The mean surprise at the results, in nats. Knowing nothing of six players, it is 1.79. */
export function surpriseAt(samples: Sample[]): number {
  const surprises = samples.flatMap(({ positions, shares }) =>
    positions.map((position) => -sum(sharesIn(position).map((share, at) => shares[at]! * Math.log(share)))),
  );
  return sum(surprises) / surprises.length;
}

/** It changes `WEIGHTS` and `EDGES` in place. */
export function fit(samples: Sample[]): void {
  const dials = [
    ...dialsOf(WEIGHTS, (start) => (start === 0 ? 2 : Math.abs(start) * 0.3 + 0.1)),
    ...Object.values(EDGES).flatMap((edges) => dialsOf(edges, () => 4)),
  ];
  for (let round = 0; round < ROUNDS; round++) improve(dials, samples);
}
