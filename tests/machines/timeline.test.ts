import { expect, test } from 'vitest';
import type { Viewer } from '../../src/engine/view.js';
import { createGame, type Game, play, prompts, view } from '../../src/headless.js';
import { Timeline } from '../../src/machines/stepping/timeline.js';
import { type Point, type Stride } from '../../src/machines/stepping/points.js';

/** The Emperor ships, and all else is left to its default until turn 4. */
function playedWith(hand: string[]): Game {
  let game = createGame({
    seed: 1,
    factions: ['emperor', 'guild', 'atreides'],
    rules: 'advanced',
    position: {
      turn: 2,
      phase: 'shipment',
      factions: { guild: { hand } },
      treacheryDeck: ['shield', 'shield', 'shield'],
    },
  });
  while (view(game).turn < 4) {
    const prompt = prompts(game).find(({ required }) => required)!;
    const ships = prompt.kind === 'ship' && prompt.seat === 'emperor';
    const answer = ships
      ? { from: 'reserves', forces: { reserves: { normal: 1 } }, to: 'carthag:11' }
      : prompt.default!;
    game = (play(game, { seat: prompt.seat, prompt: prompt.id, answer }) as { game: Game }).game;
  }
  return game;
}

function walk(game: Game, viewer: Viewer, stride: Stride) {
  const timeline = new Timeline(game, viewer);
  const seen = [];
  for (let point: Point | null = timeline.start; point; point = timeline.from(point, stride, 1)) {
    seen.push({ ...timeline.flowAt(point), view: { ...view(timeline.gameAt(point)) } });
  }
  return seen;
}

const [armed, unarmed] = [playedWith(['karama']), playedWith(['kulon'])];

test.each(['automatic', 'move', 'phase'] as const)('stepping by %s does not tell who holds a Karama', (stride) => {
  expect(armed.history.move.number).toBeGreaterThan(unarmed.history.move.number);
  expect(walk(armed, 'emperor', stride)).toEqual(walk(unarmed, 'emperor', stride));
});

test('a teacher steps through the secret passes too', () => {
  expect(walk(armed, 'teacher', 'move').length).toBeGreaterThan(walk(armed, null, 'move').length);
});

test('a phase and a turn are stepped to where they open', () => {
  expect(
    walk(armed, null, 'phase')
      .slice(1, 5)
      .map(({ turn }) => turn),
  ).toEqual(['battle', 'collection', 'mentat', 'storm'].map((phase) => `${phase}.opening`));
  expect(
    walk(armed, null, 'turn')
      .slice(1)
      .map(({ view }) => view.turn),
  ).toEqual([3, 4]);
});
