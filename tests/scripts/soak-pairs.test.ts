import { expect, test } from 'vitest';
import { Pairs } from '../../scripts/soak/pairs.js';

test('the soak counts each pair that met, in whichever order it was seated', () => {
  const pairs = new Pairs();
  pairs.add({ factions: ['guild', 'atreides'], modules: [] });
  pairs.add({ factions: ['atreides', 'guild'], modules: ['homeworlds'] });
  expect(String(pairs)).toBe(
    '3 of the 210 pairs of factions and modules met in a game. The rarest, atreides with homeworlds, was in 1.',
  );
});
