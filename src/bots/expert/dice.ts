import { type Chance, roll } from '../../engine/chance.js';
import { sum } from '../../engine/lists.js';

/** Gives numbers from 0 up to 1. */
export type Dice = () => number;

/** A search rolls thousands of times, and the game's generator copies its state for each roll. */
export function diceFrom(chance: Chance): Dice {
  const MODULUS = 2147483647;
  let state = roll(chance, 1, MODULUS - 1);
  return () => (state = (state * 48271) % MODULUS) / MODULUS;
}

/** A place in a list, drawn by its weight. */
export function drawnBy(weights: readonly number[], dice: Dice): number {
  let left = dice() * sum(weights);
  return Math.max(
    0,
    weights.findIndex((weight) => (left -= weight) < 0),
  );
}

export const mixed = <Item>(items: readonly Item[], dice: Dice): Item[] =>
  items
    .map((item) => ({ item, place: dice() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
