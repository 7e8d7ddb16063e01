// Goals, questions with several answers, and writing a lesson by playing it.
import { describe, expect, test } from 'vitest';
import { prompts } from '../../src/headless.js';
import { scripted } from '../../src/lessons/answers.js';
import { Writing } from '../../src/lessons/writing.js';
import { lessonOf, pagesOf, shipped } from './lessons.js';

const DIAL = JSON.parse(shipped('puzzles/count-the-dial'));

function answer(lesson, given) {
  const settle = () => {
    while (lesson.letBotMove());
  };
  settle();
  lesson.answer(
    scripted(
      lesson.prompts().find(({ required }) => required),
      given,
      '',
    ).action,
  );
  settle();
  return lesson.verdict;
}

describe('a puzzle', () => {
  test('is judged by its outcome, can be tried again, and counts only what was solved unaided', async () => {
    const lesson = await lessonOf(DIAL);
    const tried = [4, 6, 5].map((dial) => (lesson.retry(), answer(lesson, { leader: 'Staban Tuek', dial })));
    expect([tried, lesson.solvings]).toEqual([['wrong', 'wrong', 'right'], 1]);
    lesson.retry();
    lesson.showMe();
    expect([lesson.verdict, lesson.solvings]).toEqual(['shown', 1]);
  });

  test('takes any way to its goal', async () => {
    for (const dial of [5, 6])
      expect(answer(await lessonOf({ ...DIAL, goal: { winBattle: true } }), { leader: 'Staban Tuek', dial })).toBe(
        'right',
      );
  });

  test('does not congratulate a learner who has lost the game', async () => {
    const position = DIAL.position.replace('Emperor: none', 'Emperor: 1 Arrakeen, 1 Carthag, 1 Sietch Tabr');
    const lesson = await lessonOf({ ...DIAL, position, solution: undefined });
    expect(answer(lesson, { leader: 'Staban Tuek', dial: 5 })).toBe('wrong');
  });

  test('is played against bots over several turns', async () => {
    const position = 'turn 2; Shipment; Emperor: 3 Arrakeen; Guild: 5 Carthag; Fremen: 5 Sietch Tabr';
    const lesson = await lessonOf({ position, learner: 'Guild', goal: { spice: 900, byTurn: 3 } });
    pagesOf(lesson);
    expect([lesson.verdict, lesson.view().turn]).toEqual(['wrong', 3]);
  });

  test.each([
    [{ goal: {} }, 'goal: It needs one of'],
    [{ learner: undefined }, 'learner: A "goal" needs one.'],
    [{ goal: undefined }, 'hints: It needs a "goal".'],
    [{ goal: { win: true, byTurn: 2 } }, 'goal.byTurn: It must be from 3 to 10.'],
    [{ goal: { win: true } }, 'solution: It does not reach the goal.'],
    [{ replies: DIAL.solution }, 'replies[0].seat: It must not be the learner.'],
    [{ panels: ['bord'] }, 'Did you mean "board"?'],
  ])('with a mistake is refused: %j', (changes, message) =>
    expect(lessonOf({ ...DIAL, ...changes })).rejects.toThrow(message),
  );
});

test('a question has several right answers, and each answer its own words', async () => {
  const answers = [
    { answer: { to: 'Carthag' }, right: 'A city.' },
    { answer: { to: 'Habbanya Sietch' }, right: 'A sietch.' },
    { answer: { to: 'Polar Sink' }, wrong: 'That is ice.' },
  ].map((each) => ({ ...each, answer: { forces: 1, ...each.answer } }));
  const ask = { seat: 'Emperor', prompt: 'ship', answers, wrong: 'No.' };
  const said = [];
  for (const to of ['Carthag', 'Habbanya Sietch', 'Polar Sink', 'Basin']) {
    const lesson = await lessonOf({ position: 'turn 2; Shipment; storm 1; Emperor: 9 spice; Guild', steps: [{ ask }] });
    said.push(`${answer(lesson, { forces: 1, to })}: ${lesson.feedback}`);
  }
  expect(said).toEqual(['right: A city.', 'right: A sietch.', 'wrong: That is ice.', 'wrong: No.']);
});

test('a lesson that is written by playing it can be undone, resumed, saved and learned', async () => {
  const start = { position: 'turn 2; Shipment; storm 1; Emperor: 9 spice; Emperor hand: ?; Guild' };
  const writing = await Writing.from(start);
  const playOn = (given) =>
    writing.play(
      scripted(
        prompts(writing.game).find(({ required }) => required),
        given,
        '',
      ).action,
    );
  writing.step.say = 'Ship.';
  playOn({ forces: 2, to: 'Basin' });
  writing.undo();
  expect(playOn({ forces: 15, to: 'Carthag' })).not.toBeNull();
  playOn({ forces: 5, to: 'Carthag' });
  writing.ask();
  writing.step.ask.wrong = 'Too few.';
  writing.undo();
  writing.ask();
  expect(writing.step.ask.wrong).toBe('Too few.');
  writing.nextStep();
  playOn({ from: 'Carthag', forces: 2, to: 'Arrakeen' });
  writing.step.say = 'And fly.';

  const resumed = await Writing.from(start);
  resumed.resume(JSON.parse(JSON.stringify(writing.work)));
  const lesson = await lessonOf(resumed.file());
  expect([answer(lesson, { forces: 4, to: 'Carthag' }), answer(lesson, { forces: 5, to: 'Carthag' })]).toEqual([
    'wrong',
    'right',
  ]);
  expect(pagesOf(lesson).at(-1)).toMatchObject({
    say: 'And fly.',
    view: { players: writing.game.position.state.players },
  });
});
