import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { compareWithClones } from '../bots/cloned.js';

test.each(range(1, 20))('every level makes the same moves from cloned data in whole game %i', (seed) => {
  expect(Math.min(...Object.values(compareWithClones(seed, 10)))).toBeGreaterThan(20);
});
