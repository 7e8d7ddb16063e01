import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { roll, shuffled } from '../../src/engine/chance.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { createGame, load, save, view } from '../../src/headless.js';
import { playedOn } from '../storage/games.js';

const factions = [...CLASSIC_FACTIONS];
const hiddenOf = (seed?: number) => createGame({ factions, seed }).position.state.hidden;
const keyed = (word: number) => ({ random: { key: Array(8).fill(word), draws: 0 } });

test('secrecy.chance: a game without a seed is dealt from a new key of 256 bits, which no seat is shown', () => {
  const [one, other] = [createGame({ factions }), createGame({ factions })];
  const { seed, random, treacheryDeck } = one.position.state.hidden;
  expect({ seed, random }).toEqual({
    seed: null,
    random: { key: Array(8).fill(expect.any(Number)), draws: expect.any(Number) },
  });
  expect(other.position.state.hidden.random.key).not.toEqual(random.key);
  expect(other.position.state.hidden.treacheryDeck).not.toEqual(treacheryDeck);
  expect(JSON.stringify(factions.map((seat) => view(one, seat)))).not.toContain(random.key.join());
});

test('a keyed game plays on from its file as it would have', () => {
  const dealt = createGame({ factions, seed: 1 });
  Object.assign(dealt.position.state.hidden, { seed: null }, keyed(7));
  const game = playedOn(dealt, 200);
  expect(game.position.state.hidden.random.draws).toBeGreaterThan(0);
  expect(playedOn(load(save(game)), 200).position).toEqual(playedOn(game, 200).position);
});

test('a key’s first number is HChaCha20’s published one', () => {
  // With a key and a nonce of zeros, it begins 11 40 70 4c.
  expect(roll(keyed(0), -(2 ** 31), 2 ** 31 - 1)).toBe(0x4c704011);
});

test('a key shuffles evenly', () => {
  const [chance, counts] = [keyed(10), new Map()];
  for (let time = 0; time < 6000; time++) {
    const order = shuffled(chance, [1, 2, 3]).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
});

test('a seed deals as it did in the first release', () => {
  const decks = [0, 1, 7, -3, 2 ** 31 - 1, 2 ** 40]
    .map(hiddenOf)
    .map((hidden) => [hidden.treacheryDeck, hidden.traitorDeck, hidden.spiceDeck]);
  expect(createHash('sha256').update(JSON.stringify(decks)).digest('hex').slice(0, 16)).toBe('fa0973db4d4a87cd');
});
