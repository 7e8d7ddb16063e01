// `Math.exp` and `**` may round differently from one browser to the next. These use exact operations alone, so that a
// seed gives the same game everywhere.
import { sum } from '../../engine/lists.js';

/** Close to e to the power of `x`. */
export function grown(x: number): number {
  let power = Math.max(0, 1 + x / 256);
  for (let step = 0; step < 8; step++) power *= power;
  return power;
}

/** Close to the natural logarithm. */
export function logarithm(x: number): number {
  let root = x;
  for (let step = 0; step < 8; step++) root = Math.sqrt(root);
  return (root - 1) * 256;
}

/** From the logarithm of the odds to a chance. */
export const logistic = (logOdds: number): number => 1 / (1 + grown(-logOdds));

export const within = (least: number, value: number, most: number): number => Math.max(least, Math.min(most, value));

export const meanOf = (numbers: readonly number[]): number => sum(numbers) / numbers.length;
