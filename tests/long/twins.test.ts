import { expect, test } from 'vitest';
import { FACTIONS } from '../../src/engine/packs/box.js';
import { compareTwins } from '../host/twins.js';

test('twin games of every faction give the other viewers the same messages at the same times', async () => {
  const seen = await compareTwins(90, 4);
  console.log({ ...seen, factions: seen.factions.size });
  expect([...seen.factions].sort()).toEqual([...FACTIONS].sort());
  expect(seen.messages).toBeGreaterThan(20_000);
});
