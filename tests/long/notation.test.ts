import { expect, test } from 'vitest';
import { checkRoundTrips } from '../notation/round-trip.js';

test.each(Array.from({ length: 24 }, (_, at) => at + 2))(
  'the positions of bot game %i go through the notation and back',
  (seed) => {
    expect(checkRoundTrips(seed, 29)).toBeGreaterThan(0);
  },
);
