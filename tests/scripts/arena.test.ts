import { expect, test } from 'vitest';
import { readArguments } from '../../scripts/arena/arguments.js';
import { noTimes, playSeed } from '../../scripts/arena/match.js';
import { shareOf, tally } from '../../scripts/arena/report.js';

test('each level plays each seat of a seed', () => {
  const contenders = ['medium', 'random'].map((level) => ({ level, times: noTimes() }));
  const games = playSeed(3, contenders, { players: 2, rules: 'basic', modules: [] });
  expect(games.map(({ share }) => share)).toEqual([1, 1]);
  expect(games[0].winners).not.toEqual(games[1].winners);
});

test('the interval takes a seed’s two games as one sample, and a shared win is split', () => {
  const seeds = [1, 0.5, 0.5, 0].map((share) => [{ share }, { share }]);
  expect(shareOf(seeds)).toEqual({ share: 0.5, margin: expect.closeTo(0.4, 3) });
  const games = [{ winners: ['guild', 'fremen'] }, { winners: ['guild'] }];
  expect(Object.fromEntries(tally(games, ({ winners }) => winners))).toEqual({ guild: 0.75, fremen: 0.25 });
});

test.each([
  [['--games', '5'], /even number/],
  [['--pair', 'hard,genius'], /"genius" is not one of/],
  [['--pair', 'hard'], /two levels/],
])('the arguments %j are refused', (args, cause) => {
  expect(() => readArguments(args)).toThrow(cause);
});
