import { expect, test } from 'vitest';
import { lessonOf } from './lessons.js';

const BOARD = '// a 12" board\n';
const HUGE = 'x'.repeat(1e6);
const messageOf = (file: string | object) =>
  lessonOf(typeof file === 'string' ? file : JSON.stringify(file)).then(
    () => 'It was read.',
    (error) => error.message,
  );

test('a quote in a comment does not turn a text’s brackets into depth', async () => {
  const title = '['.repeat(99);
  expect((await lessonOf(`${BOARD}{ "title": "${title}" }`)).scenario.title).toBe(title);
});

test.each<[string, string | object, RegExp]>([
  ['depth after a quote in a comment', BOARD + '['.repeat(1e5), /nested over 64 deep/],
  ['depth after brackets in a comment', `/* ${']'.repeat(999)} */${'['.repeat(999)}`, /nested over 64 deep/],
  ['100,000 steps', { steps: Array(1e5).fill({}) }, /^steps: There are over 10000 steps/],
  ['a step of endless moves', { steps: [{ moves: Array(2e5).fill({}) }] }, /^steps: It holds over/],
  [
    'an endless hand',
    { position: { factions: { guild: { hand: Array(1e4).fill('Karama') } } } },
    /^position: It holds/,
  ],
  ['20 MB of spaces', `{${' '.repeat(19e6)}}`, /spaces in a row/],
  ['megabytes of escapes', { title: '\n'.repeat(1e6) }, /backslashes/],
  ['a million values', { saved: Array(1e6).fill(0) }, /over 1000000 values/],
  ['a huge name', { factions: [HUGE] }, /There is no faction/],
  ['a huge field', { [HUGE]: 1 }, /There is no field/],
])('%s is refused, briefly', async (_, file, cause) => {
  const message = await messageOf(file);
  expect(message).toMatch(cause);
  expect(message.length).toBeLessThan(500);
});

test('a scenario without a seed is dealt from seed 1', async () => {
  const [plain, seeded] = await Promise.all([lessonOf('{}'), lessonOf('{ "seed": 1 }')]);
  expect(plain.scenario.game.position).toEqual(seeded.scenario.game.position);
});
