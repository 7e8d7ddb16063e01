// The short form of `npm run storage:race`, which throws unless the stored game is one valid line.
import { expect, test } from 'vitest';
import { raceBots, racePeople } from '../../scripts/storage/races.js';

test('of two pages that move at once, exactly one is applied and the other catches up', async () => {
  const { wins, overtaken } = await racePeople(25);
  expect(wins[0] + wins[1]).toBe(25);
  expect(overtaken).toBeGreaterThan(0);
});

test('bots move once for two pages, and go on when the leading one closes', async () => {
  const { before, after } = await raceBots(15);
  expect(Math.min(before, after)).toBeGreaterThanOrEqual(15);
});
