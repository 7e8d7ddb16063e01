// The puzzles and the factions' lessons that are shipped.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FACTIONS } from '../../src/engine/packs/box.js';
import { judged, solved } from '../../src/lessons/puzzle.js';
import { lessonOf, pagesOf, shipped } from '../lessons/lessons.js';
import { endsOf } from '../lessons/replies.js';

const namesIn = (folder) => readdirSync(`lessons/${folder}`).map((file) => `${folder}/${file.replace('.json', '')}`);
const [PUZZLES, LESSONS] = ['puzzles', 'factions'].map(namesIn);

test.each(PUZZLES)('%s is solved against every reply, and not by doing nothing', async (name) => {
  const { puzzle, game } = (await lessonOf(shipped(name))).scenario;
  expect(new Set([...endsOf(puzzle, game)].map(({ isSolved }) => isSolved))).toEqual(new Set([true]));
  expect(judged(puzzle, game, solved({ ...puzzle, solution: [] }, game)).isSolved).toBe(false);
});

test('a solution that works only against the scripted reply is found out', async () => {
  const file = JSON.parse(shipped('puzzles/count-the-dial'));
  file.replies[0].answer.dial = file.solution[0].answer.dial = 3;
  file.solution[0].answer.dial++;
  const { puzzle, game } = (await lessonOf(file)).scenario;
  expect([...endsOf(puzzle, game)].filter(({ isSolved }) => !isSolved)).toHaveLength(1);
});

test.each(FACTIONS)('the lesson on %s asks a question, and plays to its end', async (faction) => {
  const lesson = await lessonOf(shipped(`factions/${faction}`));
  const { learner, steps } = lesson.scenario;
  expect([learner, steps.some(({ ask }) => ask), pagesOf(lesson).length]).toEqual([faction, true, steps.length]);
});

test('the demo lists each by its title, and every faction has a puzzle', () => {
  const listed = [...readFileSync('demo/puzzles.html', 'utf8').matchAll(/<option value="(.*)">(.*)</g)].map(
    ([, name, title]) => `${name}: ${title}`,
  );
  expect(listed.sort()).toEqual(
    [...PUZZLES, ...LESSONS].map((name) => `${name}: ${JSON.parse(shipped(name)).title}`).sort(),
  );
  expect([PUZZLES.length, new Set(PUZZLES.map((name) => JSON.parse(shipped(name)).learner)).size]).toEqual([
    20,
    FACTIONS.length,
  ]);
});
