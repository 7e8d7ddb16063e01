import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Whatever keeps a generator's state as plain data. */
export interface Chance {
  random: number[];
}

export function seeded(seed: number): Chance {
  // Neighbouring seeds start out alike; a few turns of the generator set them apart.
  const generator = xoroshiro128plus(Math.imul(seed ^ (seed >>> 15), 0x9e3779b1));
  for (let turn = 0; turn < 8; turn++) generator.next();
  return { random: [...generator.getState()] };
}

/** A whole number from `min` to `max`, both included. */
export function roll(chance: Chance, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(chance.random);
  const value = uniformInt(generator, min, max);
  chance.random = [...generator.getState()];
  return value;
}

export const pickOne = <Item>(chance: Chance, items: readonly Item[]): Item =>
  items[roll(chance, 0, items.length - 1)]!;

export function shuffled<Item>(chance: Chance, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(roll(chance, 0, left.length - 1), 1)[0]!);
}
