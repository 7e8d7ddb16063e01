// Chance, with its generator's state kept as plain data. A seed repeats a game; a key makes one that cannot be guessed.
import { chacha20orig } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes, randomBytes } from '@noble/ciphers/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A 256-bit key in hexadecimal, and how many numbers have been drawn from it. */
export type Keyed = Readonly<{ key: string; draws: number }>;

export interface Chance {
  /** The state of xoroshiro128+ after a seed, or else a key for ChaCha20. */
  random: readonly number[] | Keyed;
}

export function seeded(seed: number): Chance {
  // Neighbouring seeds start out alike; a few turns of the generator set them apart.
  const generator = xoroshiro128plus(Math.imul(seed ^ (seed >>> 15), 0x9e3779b1));
  for (let turn = 0; turn < 8; turn++) generator.next();
  return { random: [...generator.getState()] };
}

export const freshlyKeyed = (): Chance => ({ random: { key: bytesToHex(randomBytes(32)), draws: 0 } });

/** 32 bits of ChaCha20's stream, with the number of the draw as its nonce. */
function drawKeyed(chance: Chance): number {
  const { key, draws } = chance.random as Keyed;
  const nonce = new DataView(new ArrayBuffer(8));
  nonce.setUint32(0, draws, true);
  chance.random = { key, draws: draws + 1 };
  const bytes = chacha20orig(hexToBytes(key), new Uint8Array(nonce.buffer), new Uint8Array(4));
  return new DataView(bytes.buffer).getInt32(0, true);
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
