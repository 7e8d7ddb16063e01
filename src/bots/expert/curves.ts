// `Math.exp` and `**` may round differently from one browser to the next. These use exact operations alone, so that a
// seed gives the same game everywhere.
import { type Chance, roll } from '../../engine/chance.js';

/** Close to e to the power of `x`. */
export function grown(x: number): number {
  let power = Math.max(0, 1 + x / 64);
  for (let step = 0; step < 6; step++) power *= power;
  return power;
}

/** From a lead to a chance: a half at 0, and 0.85 at 1. */
export const chanceFrom = (lead: number): number => 0.5 + lead / (2 * Math.sqrt(1 + lead * lead));

export const within = (least: number, value: number, most: number): number => Math.max(least, Math.min(most, value));

/** A list that begins with a fraction is stored as plain doubles, so it need not be converted when one is added. */
export function zeros(length: number): number[] {
  const list = [0.5];
  for (let at = 0; at < length; at++) list[at] = 0;
  return list;
}

/** Gives numbers from 0 up to 1. */
export type Dice = () => number;

/** A search rolls thousands of times, and the game's generator copies its state for each roll. */
export function diceFrom(chance: Chance): Dice {
  const MODULUS = 2147483647;
  let state = roll(chance, 1, MODULUS - 1);
  return () => (state = (state * 48271) % MODULUS) / MODULUS;
}
