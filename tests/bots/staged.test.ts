import { describe, expect, test } from 'vitest';
import { FACTIONS } from '../../src/engine/packs/box.js';
import { BATTLES } from './staged/battles.js';
import { POWERS } from './staged/powers.js';
import { isSolvedByBot, isSolvedByLine } from './staged/staged.js';
import { TURNS } from './staged/turns.js';

const ALL = [...BATTLES, ...TURNS, ...POWERS];
const SEEDS = [1, 2];

test('there are sixty positions or more, and every faction has some', () => {
  expect(ALL.length).toBeGreaterThanOrEqual(60);
  expect(new Set(ALL.map(({ seat }) => seat))).toEqual(new Set(FACTIONS));
});

describe('the solution works and the blunder does not', () => {
  test.each(ALL)('$title', (staged) => {
    expect([staged.solution, staged.blunder].map((line) => isSolvedByLine(staged, line))).toEqual([true, false]);
  });
});

test.each([
  ['brutal', 0.9],
  ['hard', 0.75],
] as const)('%s solves at least %d of them', (level, least) => {
  const missed = ALL.flatMap((staged) =>
    SEEDS.filter((seed) => !isSolvedByBot(staged, level, seed)).map(() => staged.title),
  );
  expect(1 - missed.length / (ALL.length * SEEDS.length), missed.join('\n')).toBeGreaterThanOrEqual(least);
});
