import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Lesson } from '../../src/lessons/lesson.js';
import { lessonOf } from './lessons.js';

const shown = (lesson: Lesson) =>
  JSON.stringify([lesson.at, lesson.isOpen, lesson.verdict, lesson.flow(), lesson.view()]);

test.each([
  ['guild-stop', 'automatic', 60],
  ['karama', 'narration', 20],
  ['first-game', 'narration', 90],
] as const)('%s resumes where it stood, going by %s', async (name, stride, presses) => {
  const lesson = await lessonOf(readFileSync(`lessons/${name}.json`));
  for (let press = 1; press <= presses; press++) {
    if (press % 7 === 0) lesson.go(-1, stride);
    else if (!lesson.letBotMove() && !lesson.go(1, stride)) lesson.showMe();
    if (press % 3 > 0) continue;
    const resumed = new Lesson(lesson.scenario);
    resumed.resume(JSON.parse(JSON.stringify(lesson.progress)));
    expect(shown(resumed) === shown(lesson), `after ${press} presses`).toBe(true);
  }
  expect(lesson.at).toBeGreaterThan(2);
});
