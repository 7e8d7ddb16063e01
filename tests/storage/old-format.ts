// A made-up older format, in which a field and a chart state had other names, and the migration from it.
import { differenceOf } from '../../src/engine/difference.js';
import { type Game, type History, movesOf, type Position } from '../../src/engine/game.js';
import { checkChart } from '../../src/machines/play.js';
import type { Release } from '../../src/storage/release.js';
import { gameAt, linked } from '../../src/engine/line.js';
import { MIGRATIONS } from '../../src/storage/migrations.js';

function renamed(position: object, [field, newField]: string[], [state, newState]: string[]) {
  const { chart, state: fields } = position as { chart: unknown; state: Record<string, unknown> };
  const { [field]: value, ...others } = fields;
  return {
    chart: JSON.parse(JSON.stringify(chart).replaceAll(`"${state}"`, `"${newState}"`)),
    state: { ...others, [newField]: value },
  };
}

export const nextRelease: Release = {
  checkChart,
  migrations: [...MIGRATIONS, { position: (old) => renamed(old, ['coriolis', 'storm'], ['haggling', 'bidding']) }],
};

export function inOldFormat(game: Game): Game {
  const positions: Position[] = [];
  for (let past = game, link: History | null = game.history; link; link = link.earlier) {
    past = gameAt(past, link);
    positions.unshift(renamed(past.position, ['storm', 'coriolis'], ['bidding', 'haggling']) as unknown as Position);
  }
  const moves = movesOf(game).map((move, at) => ({
    ...move,
    difference: at === 0 ? [] : differenceOf(positions[at - 1], positions[at]),
  }));
  return { position: positions.at(-1)!, history: linked(moves) };
}

/** Each move with the position after it. Differences are left out: the order of their changes may differ. */
export function wholeHistoryOf(game: Game) {
  const steps = [];
  for (let past = game, link: History | null = game.history; link; link = link.earlier) {
    past = gameAt(past, link);
    steps.push(JSON.parse(JSON.stringify({ ...link.move, difference: undefined, position: past.position })));
  }
  return steps;
}
