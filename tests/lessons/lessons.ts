import { readFileSync } from 'node:fs';
import { Lesson } from '../../src/lessons/lesson.js';
import { readScenario } from '../../src/lessons/scenario.js';

export const shipped = (name: string) => readFileSync(`lessons/${name}.json`, 'utf8');

export const lessonOf = async (file: object | string) =>
  new Lesson(await readScenario(typeof file === 'string' || file instanceof Uint8Array ? file : JSON.stringify(file)));

/** Goes through a lesson with its own answers, and gives what each step showed. */
export function pagesOf(lesson: Lesson) {
  const pages = [];
  do {
    pages.push({ say: lesson.step.say, flow: lesson.flow(), view: { ...lesson.view() } });
    while (lesson.isOpen) if (!lesson.letBotMove()) lesson.showMe();
  } while (lesson.go(1, 'narration'));
  return pages;
}
