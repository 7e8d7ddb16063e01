// npm run storage:benchmark
import { cpus, loadavg } from 'node:os';
import type { Game } from '../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { save } from '../../src/storage/format.js';
import { gameAfter } from '../../tests/storage/games.js';
import { timeFirstMoves } from './first-move.js';
import type { harness as inPage } from './harness.js';
import { withPages } from './stage.js';

declare const harness: typeof inPage;

const TARGETS = { opening: 20, step: 5, bytes: 2_000_000, firstMove: 1.25 };
const SEEDS = 20;
const RUNS = 21;

const sizeOf = (game: Game) => Buffer.byteLength(save(game));
const lengthOf = (game: Game) => game.history.move.number;
const quantile = (times: number[], part: number) =>
  Number(times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * part)].toFixed(1));

const finished = (['basic', 'advanced'] as const).flatMap((rules) =>
  Array.from({ length: SEEDS }, (_, seed) => gameAfter(Infinity, { factions: [...CLASSIC_FACTIONS], rules, seed })),
);
const longest = finished.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
const { options, hidden } = longest.position.state;
const games = [...[100, 400].map((moves) => gameAfter(moves, { ...options, seed: hidden.seed })), longest];
const sizes = finished.map(sizeOf);

await withPages(async (newPage) => {
  const page = await newPage();
  const store = (name: string, game: Game, copies: number) =>
    page.evaluate(({ name, text, copies }) => harness.store(name, text, copies), { name, text: save(game), copies });
  const open = (name: string) => page.evaluate((name) => harness.timeOpening(name), name);

  const none = () => ({ cold: [] as number[], warm: [] as number[], whole: [] as number[], steps: [] as number[] });
  const times = games.map((game) => ({ game, name: `game-${lengthOf(game)}`, ...none() }));
  for (const { name, game } of times) await store(name, game, 1);
  // The games take turns, so that a busy moment of the machine does not pass for an effect of their length.
  for (let run = 0; run < RUNS; run++) {
    for (const { name, cold, warm, whole, steps } of times) {
      await page.reload();
      cold.push((await open(name)).shown);
      const again = await open(name);
      warm.push(again.shown);
      whole.push(again.whole);
      steps.push(...(await page.evaluate(() => harness.timeSteps(60))));
    }
  }
  const rows = times.map(({ game, cold, warm, whole, steps }) => ({
    moves: lengthOf(game),
    'open ms': quantile(warm, 0.5),
    'open after reload ms': quantile(cold, 0.5),
    'whole history ms': quantile(whole, 0.5),
    'step back ms': quantile(steps, 0.5),
    'step back p95 ms': quantile(steps, 0.95),
  }));
  const firstMoves = (await timeFirstMoves(page, RUNS)).map(({ length, opening, atOnce, later }) => ({
    moves: length,
    'open after reload ms': quantile(opening, 0.5),
    'first move at once ms': quantile(atOnce, 0.5),
    'first move 30 ms later ms': quantile(later, 0.5),
  }));
  const [short, long] = firstMoves;
  await store('many', gameAfter(20, { factions: [...CLASSIC_FACTIONS] }), 500 - games.length - firstMoves.length);
  const listings = [];
  for (let run = 0; run < RUNS; run++) listings.push(await page.evaluate(() => harness.timeListing()));

  console.log(`${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
  console.log(`Chromium ${page.context().browser()?.version()}. Medians of ${RUNS} runs.`);
  console.table(rows);
  console.table(firstMoves);
  console.log(
    `Listing ${listings[0].games} games: ${quantile(
      listings.map(({ time }) => time),
      0.5,
    )} ms`,
  );
  console.log(`${sizes.length} finished games: median ${quantile(sizes, 0.5)} bytes, largest ${Math.max(...sizes)}`);

  const missed = [
    rows.some((row) => Math.max(row['open ms'], row['open after reload ms']) > TARGETS.opening) &&
      `opening in ${TARGETS.opening} ms`,
    rows.some((row) => row['step back p95 ms'] > TARGETS.step) && `a step back in ${TARGETS.step} ms`,
    (['first move at once ms', 'first move 30 ms later ms'] as const).some(
      (column) => long[column] > short[column] * TARGETS.firstMove,
    ) && `a first move in a long game within ${TARGETS.firstMove} times that in a short one`,
    Math.max(...sizes) >= TARGETS.bytes && `under ${TARGETS.bytes} bytes`,
  ].filter(Boolean);
  console.log(missed.length > 0 ? `Targets missed: ${missed.join('; ')}.` : 'All targets are met.');
  process.exitCode = missed.length > 0 ? 1 : 0;
});
