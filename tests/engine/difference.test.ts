import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applied, differenceOf, reverted } from '../../src/engine/difference.js';

const list = fc.array(fc.nat(2), { maxLength: 12 });

test('a difference between lists applies in either direction', () => {
  const property = fc.property(list, list, list, list, (head, from, to, tail) => {
    const [before, after] = [from, to].map((middle) => ({ notes: [...head, ...middle, ...tail] }));
    const difference = JSON.parse(JSON.stringify(differenceOf(before, after)));
    expect([applied(before, difference), reverted(after, difference)]).toEqual([after, before]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('an item that joins a long list is stored alone', () =>
  expect(differenceOf({ notes: [1, 2, 3, 4] }, { notes: [1, 2, 3, 4, 5] })).toEqual([
    { at: ['notes'], from: [], to: [5], start: 4 },
  ]));

test.each([
  { from: [], to: [5], start: 9 },
  { from: 1, to: [5], start: 0 },
  { to: [5], start: 0 },
])('the stretch %j is refused', (change) =>
  expect(() => applied({ notes: [1] }, [{ at: ['notes'], ...change }])).toThrow('A change names notes'),
);
