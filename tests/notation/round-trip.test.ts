import { expect, test } from 'vitest';
import { checkRoundTrips } from './round-trip.js';

test.each([1, 8])('the positions of bot game %i go through the notation and back', (seed) => {
  expect(checkRoundTrips(seed, 61)).toBeGreaterThan(2);
});
