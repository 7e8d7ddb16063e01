import { expect, test } from 'vitest';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { createBot, type Game, nextMove, play, view } from '../../src/headless.js';
import { isWithin } from '../../src/machines/outline/outline.js';
import { type Progress, progressOf } from '../../src/machines/outline/progress.js';
import { dealWatched } from '../../src/machines/create.js';
import { stepsOf } from '../../src/machines/stepping/automatic.js';
import { flowAt } from '../../src/machines/stepping/automatic.js';
import { atPhase, shipment, type Table } from '../table.js';

const everyStepOf = (game: Game): Progress[] =>
  stepsOf(game).map((step, at) => progressOf(flowAt(game, null, at), view(step.game).stack));

const now = ({ game }: Table) => everyStepOf(game).at(-1)!;

const pileOf = ({ layers, turn }: Progress) =>
  [...layers, turn].map(({ outline, at, isSuspended }) => (at ?? `new ${outline.id}`) + (isSuspended ? ' waits' : ''));

const marked = ({ arrows }: Progress['turn']) =>
  arrows.filter(({ mark }) => mark !== 'plain').map(({ from, to, mark }) => `${from} > ${to} ${mark}`);

test('each step of a whole game goes where the chart said that it could, and is drawn once as just taken', () => {
  const bots = Object.fromEntries(CLASSIC_FACTIONS.map((seat) => [seat, createBot({ level: 'medium', seed: 3 })]));
  let game = dealWatched({ factions: [...CLASSIC_FACTIONS], rules: 'advanced', seed: 3, lastTurn: 2 });
  const steps = everyStepOf(game);
  while (!view(game).result) {
    game = (play(game, nextMove(game, bots)!) as { game: Game }).game;
    steps.push(...everyStepOf(game));
  }
  const moves = steps
    .slice(1)
    .flatMap((step, at) => (step.active === steps[at].active ? [] : { step, was: steps[at] }));
  expect(moves.length).toBeGreaterThan(300);
  for (const { step, was } of moves) {
    const from = `${was.active} > ${step.active}`;
    const hasClosed = was.layers[0]?.frame === null;
    const isForeseen = was.possible.some((state) => isWithin(step.active, state) || (state === 'idle' && hasClosed));
    expect(isForeseen, from).toBe(true);
    const marks = [step.turn, ...step.layers].flatMap(({ arrows, entrance }) => [
      entrance,
      ...arrows.map((a) => a.mark),
    ]);
    // A state that resumes is reached by no arrow.
    const isOpened = step.layers.some(({ outline }) => outline.initial === step.active);
    const isResumed = step.taken!.to === 'idle' || (step.taken!.from === 'idle' && !isOpened);
    expect(marks.filter((mark) => mark === 'taken').length, from).toBe(isResumed ? 0 : 1);
  }
});

test('a nested Karama window lies on the one that it suspends, which then resumes', () => {
  const table = atPhase('bidding', {
    rules: 'advanced',
    factions: { emperor: { hand: ['karama'] }, atreides: {}, 'bene-gesserit': { hand: ['baliset'] } },
  });
  table.play('bene-gesserit', 'karama', table.prompt('bene-gesserit', 'karama').form({ reply: 'play' }).answer);
  expect(pileOf(now(table))).toEqual(['karama.open', 'karama.open waits', 'bidding.peeking waits']);
  expect(now(table).layers.map(marked)).toEqual([
    [
      'karama.declared > karama.open taken',
      'karama.open > karama.cancelled possible',
      'karama.open > karama.allowed possible',
    ],
    [],
  ]);
  const piles = everyStepOf(table.pass().game).map(pileOf);
  expect(piles).toContainEqual(['karama.allowed', 'karama.open waits', 'bidding.peeking waits']);
  expect(piles).toContainEqual(['karama.cancelled', 'bidding.peeking waits']);
  expect(piles.at(-1)).toEqual(['bidding.bidding']);
});

test('secrecy.windows: the chart is the same whoever holds a Karama, and after a pass as if nobody did', () => {
  const twin = (holder?: string) =>
    atPhase('bidding', {
      factions: { emperor: {}, atreides: {}, guild: {}, ...(holder && { [holder]: { hand: ['karama'] } }) },
    });
  const [emperor, guild] = [twin('emperor'), twin('guild')];
  expect([emperor.waiting, guild.waiting]).toEqual([['emperor karama'], ['guild karama']]);
  expect(now(emperor)).toEqual(now(guild));
  expect(now(emperor.pass())).toEqual(now(guild.pass()));
});

test('secrecy.windows: a Guild that could not stop a shipment goes through the states of one that would not', () => {
  const shipped = (card: string) =>
    atPhase('shipment', {
      rules: 'advanced',
      done: ['guild'],
      factions: { emperor: {}, guild: { hand: [card] } },
    }).play('emperor', 'ship', shipment(2, 'arrakeen:10'));
  const [able, unable] = [shipped('karama'), shipped('lasgun')];
  expect(now(able)).toMatchObject({
    active: 'guildStop.declared',
    possible: ['guildStop.stopped', 'guildStop.allowed'],
  });
  expect(everyStepOf(unable.game).map(pileOf)).toContainEqual(pileOf(now(able)));
  const { game } = able.skipTo('emperor', 'move');
  const [one, other] = [game, unable.game].map((each) => progressOf(flowAt(each, null), view(each).stack));
  expect(marked(one.turn)).toContain('shipment.shipping > shipment.declared passed');
  expect(one).toEqual(other);
});
