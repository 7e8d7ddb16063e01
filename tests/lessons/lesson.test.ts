import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type Game, movesOf } from '../../src/engine/game.js';
import { gameAt } from '../../src/engine/line.js';
import { createBot, createGame, nextMove, play } from '../../src/headless.js';
import type { Lesson } from '../../src/lessons/lesson.js';
import { recorded } from '../../src/lessons/recording.js';
import { lessonOf, pagesOf, shipped } from './lessons.js';

const answer = (lesson: Lesson, given: Record<string, unknown>) => {
  const [{ seat, id }] = lesson.prompts();
  return lesson.answer({ seat, prompt: id, answer: given });
};

const stacks = async (name: string) =>
  pagesOf(await lessonOf(shipped(name))).map(({ view }) => view.stack.map(({ kind }) => kind).join(' '));

test('the Karama lesson nests one window in another, and the Guild lesson suspends two shipments', async () => {
  expect(await stacks('karama')).toEqual(['', 'karama', 'karama', 'karama karama', 'karama karama', 'choice', '']);
  expect(await stacks('guild-stop')).toEqual(['', 'guildStop', '', 'guildStop', 'guildStop', '']);
});

test('the Banker lesson shows the spice waiting, and then collected', async () => {
  const pages = pagesOf(await lessonOf(shipped('banker')));
  const piles = pages.map(({ view }) => `${view.secrets.atreides!.spice}+${view.players.atreides.spiceInFront}`);
  expect(piles).toEqual(['3+0', '3+0', '3+1', '3+1', '3+1', '4+0']);
});

test('a learner’s move is refused by the rules, judged by the lesson, and played only when right', async () => {
  const lesson = await lessonOf(shipped('auction'));
  lesson.go(1, 'narration');
  expect(lesson.go(1, 'narration')).toBe(false);
  expect(answer(lesson, { do: 'bid', amount: 99 })?.rule).toMatch(/^bidding\./);
  expect(lesson.verdict).toBeUndefined();
  answer(lesson, { do: 'bid', amount: 3 });
  expect([lesson.verdict, lesson.view().auction!.top]).toEqual(['wrong', null]);
  answer(lesson, { do: 'bid', amount: 2 });
  expect([lesson.verdict, lesson.isOpen]).toEqual(['right', false]);
  expect(lesson.view().auction!.top).toMatchObject({ amount: 2 });
});

test('without an answer in the script, any move is right that lets the lesson go on', async () => {
  const lesson = await lessonOf({
    factions: ['Atreides', 'Harkonnen'],
    position: { phase: 'bidding' },
    steps: [
      { ask: { seat: 'Atreides', prompt: 'bid' } },
      { moves: [{ seat: 'Harkonnen', prompt: 'bid', answer: { do: 'bid', amount: 4 } }] },
    ],
  });
  answer(lesson, { do: 'bid', amount: 5 });
  expect(lesson.verdict).toBe('wrong');
  answer(lesson, { do: 'bid', amount: 3 });
  expect(lesson.verdict).toBe('right');
});

test.each(['move', 'automatic'] as const)('stepping by %s passes every narration, forward and back', async (by) => {
  const lesson = await lessonOf(shipped('karama'));
  pagesOf(lesson);
  const walk = (direction: 1 | -1) => {
    const seen = [[lesson.at, lesson.flow().turn, lesson.flow().interrupt]];
    while (lesson.go(direction, by)) seen.push([lesson.at, lesson.flow().turn, lesson.flow().interrupt]);
    return seen;
  };
  const back = walk(-1);
  expect(new Set(back.map(([at]) => at)).size).toBe(7);
  expect(back.length).toBeGreaterThan(7);
  expect(walk(1)).toEqual(back.reverse());
});

test('a lesson with a learner shows no other seat’s secrets before the end', async () => {
  const pages = pagesOf(await lessonOf(shipped('first-game')));
  const known = pages.filter(({ view }) => !view.result).flatMap(({ view }) => Object.keys(view.secrets));
  expect(new Set(known)).toEqual(new Set(['atreides']));
  expect(pages.at(-1)!.view.result).not.toBeNull();
});

function playedGame(): Game {
  const factions = ['atreides', 'bene-gesserit', 'guild', 'harkonnen'] as const;
  const bots = Object.fromEntries(factions.map((seat) => [seat, createBot({ level: 'random', seed: 4 })]));
  const modules = ['leader-skills', 'homeworlds'];
  let game = createGame({ factions: [...factions], rules: 'advanced', modules, seed: 4, lastTurn: 3 });
  while (!game.position.state.result) game = (play(game, nextMove(game, bots)!) as { game: Game }).game;
  return game;
}

test('any stretch of a played game is saved as a scenario that plays to the same position', async () => {
  const game = playedGame();
  let from = game.history;
  while (from.move.number > 30 || gameAt(game, from).position.state.stack.length === 0) from = from.earlier!;
  const start = gameAt(game, from).position.state;
  const lastPage = async (stretch: 'position' | 'phase' | 'turn' | 'game') => {
    const file = recorded(game, from, { title: '"Quoted"', stretch, narrate: (log) => log[0]?.code ?? '' });
    return pagesOf(await lessonOf(file)).at(-1)!.view;
  };
  expect(movesOf(game).length).toBeGreaterThan(100);
  expect(await lastPage('position')).toMatchObject({ ...start, hidden: null });
  expect((await lastPage('phase')).phase).not.toBe(start.phase);
  expect((await lastPage('turn')).turn).toBe(start.turn + 1);
  expect(await lastPage('game')).toMatchObject(game.position.state);
});

const guidesStop = () =>
  JSON.parse(readFileSync('docs/teaching.md', 'utf8').match(/```json\n(\{\n {2}"factions".*?)```/s)![1]);

test('where a window is asked with no answer, playing the card is right and passing is not', async () => {
  const lesson = await lessonOf(guidesStop());
  answer(lesson, { reply: 'pass' });
  expect(lesson.verdict).toBe('wrong');
  answer(lesson, { reply: 'play' });
  expect(lesson.verdict).toBe('right');
  lesson.go(1, 'narration');
  expect([lesson.at, lesson.verdict]).toEqual([1, undefined]);
});

test('passing for the phase is passing', async () => {
  const scenario = guidesStop();
  scenario.steps[0].ask.answer = { reply: 'pass' };
  const lesson = await lessonOf(scenario);
  answer(lesson, { reply: 'pass-phase' });
  expect(lesson.verdict).toBe('right');
});

test('a reply that is none gets the list, and a question that never comes gets its rule', async () => {
  const scenario = guidesStop();
  await expect(lessonOf({ ...scenario, position: { turn: 2, phase: 'shipment' } })).rejects.toThrow(
    'Rule guild.karama says when it is asked: here the rules are advanced, and the hand of guild holds 0.',
  );
  scenario.steps[0].ask.answer = { reply: 'stop' };
  await expect(lessonOf(scenario)).rejects.toThrow('There is no reply "stop". It can be "pass", "play"');
});
