import { expect, test } from 'vitest';
import { format } from '../../src/engine/words/format.js';
import '../../src/headless.js';

test('a battle is in a territory, but on a world', () => {
  const said = (territory) => format('battle/opened', { seat: 'guild', other: 'atreides', territory });
  expect(said('arrakeen')).toBe('Guild attacked Atreides in Arrakeen.');
  expect(said('caladan')).toBe('Guild attacked Atreides on Caladan.');
});
