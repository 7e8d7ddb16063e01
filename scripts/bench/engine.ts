// Whole bot games, and the loading of their files, through each build's public entry. All in CPU time.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { range, sum } from '../../src/engine/lists.js';
import type * as Headless from '../../src/headless.js';
import { compared, percentile } from './figures.js';

type Engine = typeof Headless;

const SIX = [...CLASSIC_FACTIONS];
const WARM_UP = 10;
const GAMES = 60;
/** The builds take turns of so many games, so that a busy moment of the machine falls on both. */
const TURN = 5;
const FILES = 6;
const LOADS = 7;
const USUAL_MOVES = 800;

const enginesOf = (builds: string[]): Promise<Engine[]> =>
  Promise.all(builds.map((folder) => import(pathToFileURL(resolve(folder, 'dist/lib/headless.js')).href)));

/** In seconds. It counts the garbage collector's and the compiler's threads too. */
function cpuTime(run: () => void): number {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function botGame(
  { createBot, createGame, nextMove, play, prompts }: Engine,
  seed: number,
  isMuted = false,
): Headless.Game {
  const bots = Object.fromEntries(SIX.map((seat) => [seat, createBot({ level: 'medium', seed })]));
  let game = createGame({ factions: SIX, rules: 'advanced', seed });
  const act = (action: Headless.Action): void => {
    const outcome = play(game, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    game = outcome.game;
  };
  for (const seat of isMuted ? SIX : [])
    for (const { kind, id } of prompts(game, seat))
      if (kind === 'mute-offers') act({ seat, prompt: id, answer: { muted: true } });
  while (!game.position.state.result) act(nextMove(game, bots)!);
  return game;
}

async function timeGames(builds: string[], isMuted: boolean): Promise<string> {
  const runs = (await enginesOf(builds)).map((engine) => ({ engine, seconds: 0, moves: 0 }));
  for (const { engine } of runs) for (const seed of range(1, WARM_UP)) botGame(engine, -seed, isMuted);
  for (let first = 1; first <= GAMES; first += TURN) {
    const seeds = range(first, first + TURN - 1);
    for (const run of runs) {
      run.seconds += cpuTime(() => {
        run.moves += sum(seeds.map((seed) => botGame(run.engine, seed, isMuted).history.move.number));
      });
    }
  }
  return [
    compared(
      `Games a second between medium bots${isMuted ? ', with their offers muted' : ''}`,
      runs.map(({ seconds }) => GAMES / seconds),
    ),
    compared(
      'Their moves a second',
      runs.map(({ seconds, moves }) => moves / seconds),
    ),
  ].join('\n');
}

/** Weighing offers is much of a bot's work, so the second run tells the engine's speed apart from it. */
export const benchGames = async (builds: string[]): Promise<string> =>
  `${await timeGames(builds, false)}\n${await timeGames(builds, true)}`;

/** Each build loads the files that it has saved itself. */
export async function benchLoad(builds: string[]): Promise<string> {
  const runs = (await enginesOf(builds)).map((engine) => {
    const games = range(1, FILES).map((seed) => botGame(engine, seed));
    const moves = sum(games.map(({ history }) => history.move.number));
    return { engine, files: games.map((game) => engine.save(game)), moves, times: [] as number[] };
  });
  for (let round = 0; round < LOADS; round++)
    for (const { engine, files, times } of runs) times.push(cpuTime(() => files.forEach((file) => engine.load(file))));
  const usual = runs.map(({ times, moves }) => (1000 * percentile(times, 0.5) * USUAL_MOVES) / moves);
  return compared(`Milliseconds to load a game of ${USUAL_MOVES} moves`, usual);
}
