import { expect, test } from 'vitest';
import { readArguments } from '../../scripts/arena/arguments.js';
import { Contender } from '../../scripts/arena/contender.js';
import { playSeed } from '../../scripts/arena/match.js';
import { shareOf, tally } from '../../scripts/arena/report.js';
import { TABLES } from '../../scripts/arena/tables.js';
import { targetsOf } from '../../scripts/arena/targets.js';
import * as build from '../../src/headless.js';

const matchOf = (...levels) => ({
  contenders: levels.map((level) => new Contender(level)),
  terms: { ...TABLES.classic, players: 2 },
});

test('each level plays each seat of a seed, and its uses of each prompt are counted', () => {
  const match = matchOf('medium', 'random');
  const games = playSeed(match, 3);
  expect(games.map(({ share }) => share)).toEqual([1, 1]);
  expect(games[0].winners).not.toEqual(games[1].winners);
  expect(match.contenders[0].uses.get('ship').used).toBeGreaterThan(0);
});

test('another build’s bots play in their own copy of the game', () => {
  const asked = new Set();
  const createBot = (given) => (asked.add(given.level), build.createBot(given));
  const match = { ...matchOf('easy', 'medium'), against: { ...build, createBot } };
  expect(playSeed(match, 3)).toHaveLength(2);
  expect([[...asked], match.contenders[1].times.decisions]).toEqual([['medium'], 0]);
  const createGame = (options) => build.createGame({ ...options, seed: 4 });
  expect(() => playSeed({ ...match, against: { ...build, createGame } }, 3)).toThrow(/have parted|^Seed 3/);
});

test('a table of the upper levels misses its targets if too many games end early', () => {
  const missed = (turns) =>
    [...targetsOf('expansion', matchOf('hard', 'hard'), [turns.map((turn) => ({ turn, share: 0.5 }))])].flatMap(
      ([target, isMet]) => (isMet ? [] : target),
    );
  expect(
    [
      [6, 7],
      [2, 10],
      [3, 4],
    ].map(missed),
  ).toEqual([[], ['at most 10.0% over by turn 2'], ['5.5 to 8.5 turns']]);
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
