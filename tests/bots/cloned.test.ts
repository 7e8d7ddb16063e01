import { expect, test } from 'vitest';
import { createBot, createGame, prompts, view } from '../../src/headless.js';
import { compareWithClones } from './cloned.js';

test('every level makes the same moves from cloned data', () => {
  expect(Math.min(...Object.values(compareWithClones(1, 2)))).toBeGreaterThan(50);
});

test('a cloned prompt that is not of the view is refused by its id', () => {
  const game = createGame({ factions: ['atreides', 'guild'], seed: 1 });
  const prompt = structuredClone(prompts(game, 'guild')[0]);
  expect(() => createBot().choose(view(game, 'atreides'), prompt)).toThrow(`has no prompt "${prompt.id}"`);
});
