// Going through a stored game, commenting on it, and reviewing it.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { load, play, prompts } from '../../src/headless.js';
import { Replay } from '../../src/lessons/replay.js';
import { Review, turningPointsIn } from '../../src/lessons/review.js';

const FILE = readFileSync('demo/annotated-game.json', 'utf8');
const withNotes = (notes) => Replay.open(JSON.stringify({ ...JSON.parse(FILE), notes }));
const { game, label } = await Replay.open(FILE);

let replay: Replay;
beforeEach(() => void (replay = new Replay(game, label)));

test.each([
  ['2', 2, 'storm', undefined],
  ['Turn 2, Bidding', 2, 'bidding', undefined],
  ['3 battle', 3, 'battle', undefined],
  ['2 battle 2', 2, 'battle', 'carthag'],
  ['3 the minor erg', 3, 'battle', 'minor-erg'],
])('the moment %j is found, and its own address leads back to it', (at, turn, phase, battle) => {
  replay.goAt(at);
  const [{ chapter, point }, address] = [replay, replay.at];
  expect([chapter.turn, chapter.phase, chapter.battle]).toEqual([turn, phase, battle]);
  replay.goAt('start');
  replay.goAt(address);
  expect(replay.point).toEqual(point);
});

test.each([
  ['9', 'This game has turns 1 to 3.'],
  ['2 batle', 'Did you mean "Battle"?'],
  ['1 battle 2', 'Turn 1 has no "battle 2".'],
  ['move 999', "The game's moves are 0 to 330."],
  ['soon', '"soon" is no moment.'],
])('the moment %j is refused', (at, message) => expect(() => replay.goAt(at)).toThrow(message));

test('a seat’s eyes show only its own secrets and news', () => {
  replay.goAt('move 28');
  const seen = () => [
    Object.keys(replay.view().secrets),
    replay.news().filter(({ facts }) => facts.card === 'weather-control' || facts.cards?.includes('weather-control'))
      .length,
  ];
  expect(seen()[0]).toHaveLength(6);
  replay.seeAs('harkonnen');
  expect(seen()).toEqual([['harkonnen'], 1]);
  replay.seeAs('guild');
  expect(seen()).toEqual([['guild'], 0]);
  replay.seeAs(null);
  expect(seen()).toEqual([[], 0]);
});

describe('notes', () => {
  test('are saved with the file, which still opens as a game', async () => {
    for (const [at, note] of [
      ['3', { text: '<b>late</b>' }],
      ['move 80', { arrows: 'Carthag > Sietch Tabr' }],
      ['2', { text: 'gone' }],
      ['2', { text: '' }],
    ]) {
      replay.goAt(at);
      replay.annotate(note);
    }
    const again = await Replay.open(replay.file());
    expect(again.notes).toMatchObject([{ move: 80, arrows: 'Carthag > Sietch Tabr' }, { text: '<b>late</b>' }]);
    expect([load(replay.file()).position, again.label]).toEqual([game.position, label]);
  });

  test('can be gone through alone, with anyone’s eyes', async () => {
    for (const eyes of ['teacher', null, 'fremen']) {
      const annotated = await Replay.open(FILE);
      annotated.seeAs(eyes);
      const read = [];
      while (annotated.go(1, 'narration')) read.push(annotated.note);
      expect([read.length, read]).toEqual([9, annotated.notes]);
    }
  });

  test.each([
    [[{ move: 5000, text: 'x' }], "The game's moves are 0 to 330"],
    [[{ move: 3, arrows: 'Carthag > Arakeen' }], 'Did you mean "Arrakeen"?'],
    ['text', 'notes'],
  ])('with a mistake are refused: %j', (notes, message) => expect(withNotes(notes)).rejects.toThrow(message));
});

test('a review can be stopped and go on, marks the turning points, and offers a better move to try', async () => {
  const [review, stop] = [new Review(game), new AbortController()];
  await expect(review.run('emperor', () => review.samples.length === 3 && stop.abort(), stop.signal)).rejects.toThrow();
  expect(review.progress('emperor')).toBeLessThan(1);
  await review.run('emperor', () => {});
  expect([review.progress('emperor'), review.samples.length]).toEqual([1, review.length]);
  expect(review.samples.at(-1).chances).toMatchObject({ harkonnen: 1, emperor: 0 });
  expect(turningPointsIn(review.samples)).toContainEqual(
    expect.objectContaining({ seat: 'emperor', after: expect.objectContaining({ battle: 'habbanya-sietch' }) }),
  );

  const mistake = review.mistakes('emperor').find(({ battle }) => battle === 'habbanya-sietch');
  expect([mistake.made[0].dial, mistake.answers[0].dial > 0]).toEqual([0, true]);
  const file = replay.fileFrom(mistake.move, 'emperor', 'Again');
  const tried = load(file);
  const { id } = prompts(tried, 'emperor').find(({ required }) => required);
  expect(play(tried, { seat: 'emperor', prompt: id, answer: mistake.answers[0] }).ok).toBe(true);
  expect(JSON.parse(file).table).toMatchObject({ people: ['emperor'], bots: { harkonnen: 'hard' } });
});

test('a better turn keeps the move of forces that it has just shipped', async () => {
  const review = new Review(game);
  await review.run('fremen', () => {}, new AbortController().signal);
  const { answers, reason } = review.mistakes('fremen').find(({ turn, battle }) => turn === 3 && !battle);
  expect(Object.keys(answers[1].forces)).toEqual([answers[0].to]);
  expect(answers[1].to).toContain(reason.facts.territory);
});
