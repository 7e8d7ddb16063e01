// Chance, with its generator's state kept as plain data. A seed repeats a game; a key makes one that cannot be guessed.
import { hchacha } from '@noble/ciphers/chacha.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A 256-bit key as eight words, and how many numbers have been drawn from it. */
export type Keyed = Readonly<{ key: readonly number[]; draws: number }>;

export interface Chance {
  /** The state of xoroshiro128+ after a seed, or else a key for HChaCha20. */
  random: readonly number[] | Keyed;
}

export function seeded(seed: number): Chance {
  // Neighbouring seeds start out alike; a few turns of the generator set them apart.
  const generator = xoroshiro128plus(Math.imul(seed ^ (seed >>> 15), 0x9e3779b1));
  for (let turn = 0; turn < 8; turn++) generator.next();
  return { random: [...generator.getState()] };
}

export const freshlyKeyed = (): Chance => ({
  // eslint-disable-next-line no-restricted-globals -- A game with no seed draws its key here, once, and then carries it.
  random: { key: [...crypto.getRandomValues(new Uint32Array(8))], draws: 0 },
});

/** ChaCha's constant, "expand 32-byte k". */
const SIGMA = Uint32Array.of(0x61707865, 0x3320646e, 0x79622d32, 0x6b206574);

/** 32 bits of HChaCha20, with the number of the draw as its nonce. */
function drawKeyed(chance: Chance): number {
  const { key, draws } = chance.random as Keyed;
  const drawn = new Uint32Array(8);
  chance.random = { key, draws: draws + 1 };
  hchacha(SIGMA, Uint32Array.from(key), Uint32Array.of(draws, 0, 0, 0), drawn);
  return drawn[0]! | 0;
}

/** A whole number from `min` to `max`, both included. */
export function roll(chance: Chance, min: number, max: number): number {
  if ('key' in chance.random) return uniformInt({ next: () => drawKeyed(chance) } as RandomGenerator, min, max);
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
