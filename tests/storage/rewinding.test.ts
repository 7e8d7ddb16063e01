import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesOf } from '../../src/engine/game.js';
import { checkChart } from '../../src/machines/play.js';
import { BadSave } from '../../src/storage/bad-save.js';
import { checkedPosition, rewinder, undone } from '../../src/storage/checks.js';
import { gameAfter } from './games.js';

const STEPS = 4;

function passes(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof BadSave) return false;
    throw error;
  }
}

const pathsIn = (value: unknown, path: string[] = []): string[][] =>
  typeof value !== 'object' || value === null || Array.isArray(value)
    ? []
    : [...Object.entries(value), ['stray']].flatMap(([key, part]) => [
        [...path, key],
        ...pathsIn(part, [...path, key]),
      ]);

test.each([
  ['a classic game', {}],
  [
    'a game with packs',
    { factions: ['ixians', 'moritani', 'bene-gesserit'], modules: ['homeworlds', 'leader-skills'] },
  ],
])('checking what each move of %s touched refuses just what a check of every whole position does', (_, options) => {
  const game = gameAfter(150, { rules: 'advanced', ...options });
  const moves = JSON.parse(JSON.stringify(movesOf(game).slice(1).reverse()));
  const positions = [JSON.parse(JSON.stringify(game.position))];
  for (const { difference } of moves) positions.push(undone(positions.at(-1), difference, ''));

  const odd = [undefined, null, -1, 0, 1, 7, 1.5, true, [], {}, ['lasgun'], ['emperor'], { normal: 1 }];
  const values = fc.constantFrom(...odd, 'guild', 'emperor', 'bene-gesserit', 'lasgun', 'arrakeen:10');
  const outcomes = new Set();
  const property = fc.property(fc.nat(moves.length - STEPS), fc.nat(), values, (first, pick, from) => {
    const run = moves.slice(first, first + STEPS);
    const [last, earliest] = [run.pop(), positions[first + STEPS]];
    const paths = pathsIn(earliest);
    const at = paths[pick % paths.length];
    const to = at.reduce((tree, key) => tree[key], earliest);
    // A difference is undone from its end, so this changes the position before the earliest move.
    const stray = JSON.parse(JSON.stringify({ at, from, to }));
    run.push({ ...last, difference: [stray, ...last.difference] });

    const rewind = rewinder(positions[first], checkChart);
    const isSound = passes(() => checkedPosition(undone(earliest, [stray], ''), checkChart));
    expect(
      passes(() => run.forEach((move) => rewind(move, ''))),
      JSON.stringify(stray),
    ).toBe(isSound);
    outcomes.add(isSound);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(outcomes).toEqual(new Set([true, false]));
});
