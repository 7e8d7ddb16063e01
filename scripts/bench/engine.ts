// Whole bot games, and their moves again through `play`, beside the bare chart. All in CPU time.
import { movesOf } from '../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { sum } from '../../src/engine/lists.js';
import { type Action, createBot, createGame, type Game, nextMove, play } from '../../src/headless.js';
import { playBare, tapeOf } from './bare-chart.js';

const SIX = [...CLASSIC_FACTIONS];
const WARM_UP = 4;
const ROUNDS = 3;

/** In seconds. It counts the garbage collector's and the compiler's threads too. */
function cpuTime(run: () => void): number {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;

const dealt = (seed: number): Game => createGame({ factions: SIX, rules: 'advanced', seed });

function played(game: Game, action: Action): Game {
  const outcome = play(game, action);
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  return outcome.game;
}

function botGame(seed: number): Action[] {
  const bots = Object.fromEntries(SIX.map((seat) => [seat, createBot({ level: 'medium', seed })]));
  let game = dealt(seed);
  while (!game.position.state.result) game = played(game, nextMove(game, bots)!);
  return movesOf(game).flatMap(({ action }) => action ?? []);
}

export function benchEngine(games: number): string[] {
  for (let seed = 1; seed <= WARM_UP; seed++) botGame(-seed);
  const records: Action[][] = [];
  const botTime = cpuTime(() => {
    for (let seed = 1; seed <= games; seed++) records.push(botGame(seed));
  });
  const deals = records.map((_, at) => dealt(at + 1));
  const tapes = records.map((actions, at) => tapeOf(deals[at]!, actions));
  const [moves, steps] = [sum(records.map(({ length }) => length)), sum(tapes.map((tape) => tape.steps))];

  const halves = [0, 0];
  const replay = (): void =>
    records.forEach((actions, at) => {
      let game = deals[at]!;
      const middle = actions.length >> 1;
      for (const [half, part] of [actions.slice(0, middle), actions.slice(middle)].entries()) {
        halves[half]! += cpuTime(() => (game = part.reduce(played, game)));
      }
    });
  const rounds = Array.from(
    { length: ROUNDS },
    () => [cpuTime(replay), cpuTime(() => tapes.forEach(playBare))] as const,
  );
  const [full, bare] = [median(rounds.map(([time]) => time)), median(rounds.map(([, time]) => time))];
  const micros = (seconds: number, count: number): string => `${Math.round((seconds * 1e6) / count)} µs`;
  return [
    `${games} games of ${Math.round(moves / games)} moves, with ${(steps / moves).toFixed(1)} chart steps a move`,
    `Bot games a second (medium): ${(games / botTime).toFixed(1)}`,
    `Recorded moves a second, through play: ${Math.round(moves / full)}, or ${micros(full, moves)} a move`,
    `The bare chart on the same steps: ${micros(bare, steps)} a step, or ${micros(bare, moves)} a move`,
    `play takes ${(full / bare).toFixed(2)} times the bare chart's time`,
    `A move in a game's first half: ${micros(halves[0]! / ROUNDS, moves / 2)}; in its second: ${micros(halves[1]! / ROUNDS, moves / 2)}`,
  ];
}
