import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { PAGE, packsPage } from '../../scripts/packs/page.js';
import { packsOf } from '../../src/engine/packs/box.js';
import { powersOf } from '../../src/engine/powers/power.js';
import { keepFace, faceWith } from '../../src/engine/packs/faces.js';
import { createBot, createGame, nextMove, play, save } from '../../src/headless.js';

const OPTIONS = { factions: ['atreides', 'ixians', 'guild'], rules: 'advanced', seed: 5, lastTurn: 2 };

function playedOut({ createBot, createGame, nextMove, play }, options) {
  let game = createGame(options);
  const bots = Object.fromEntries(options.factions.map((seat) => [seat, createBot({ seed: 1 })]));
  while (!game.position.state.result) game = play(game, nextMove(game, bots)).game;
  return game;
}

/** Runs the body in a new process, which has the manifests and no pack's code, and gives what it returns. */
function alone(body: string) {
  const contents = `
    import './src/packs/index.js';
    import { createHash } from 'node:crypto';
    import { createBot } from './src/bots/create.js';
    import { addPacks, PACKS } from './src/engine/packs/box.js';
    import { faceWith, loadersOf } from './src/engine/packs/faces.js';
    import { quote } from './src/engine/prompts/check.js';
    import { logOf, prompts, view } from './src/engine/view.js';
    import { readScenario } from './src/lessons/scenario.js';
    import { loadPacks } from './src/loading/load.js';
    import { createGame } from './src/machines/create.js';
    import { nextMove } from './src/machines/next-move.js';
    import { checkChart, play } from './src/machines/play.js';
    import { load, save } from './src/storage/format.js';
    import { smugglers } from './tests/smugglers/index.js';
    const playOut = (options) => (${playedOut})({ createBot, createGame, nextMove, play }, options);
    console.log(JSON.stringify(await (async () => { ${body} })().catch((error) => error.message)));`;
  const how = {
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    format: 'esm',
    external: ['./ui/index.js'],
    write: false,
  } as const;
  const [{ text }] = buildSync({ stdin: { contents, resolveDir: '.' }, ...how }).outputFiles;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module'], { input: text, encoding: 'utf8' }));
}

test.each([
  [[], ['ixians', 'ix-treachery', 'choam-treachery']],
  [
    ['homeworlds', 'no-ix-treachery'],
    ['ixians', 'homeworlds', 'ixians+homeworlds'],
  ],
  [
    ['nexus-cards', 'leader-skills', 'no-ix-treachery'],
    ['ixians', 'leader-skills', 'nexus-cards', 'ixians+nexus-cards'],
  ],
])('a game with %j loads only %j, and is the same as with all packs at hand', (modules, expected) => {
  const options = JSON.stringify({ ...OPTIONS, modules });
  const [loaded, digest] = alone(`
    await loadPacks(${options});
    const keys = loadersOf(PACKS.filter(({ number }) => number >= 10), 'rules').map(({ key }) => key);
    return [keys.filter((key) => faceWith(key, 'rules')), createHash('sha1').update(save(playOut(${options}))).digest('hex')];`);
  const game = playedOut({ createBot, createGame, nextMove, play }, JSON.parse(options));
  expect([loaded, digest]).toEqual([expected, createHash('sha1').update(save(game)).digest('hex')]);
});

test('a scenario that names no factions gets the rules of the classic six', () => {
  expect(alone(`return (await readScenario('{}')).game.position.state.options.factions.length`)).toBe(6);
});

test('a game is never dealt without one of its packs', () => {
  expect(
    alone(`await loadPacks({ factions: ['atreides', 'guild'] }); return createGame(${JSON.stringify(OPTIONS)})`),
  ).toBe('The pack "ixians" has not been loaded.');
});

test('a thirteenth faction, from a folder of its own, plays a whole game with every module', () => {
  const outcome = alone(`
    addPacks([smugglers]);
    const modules = PACKS.filter(({ kind }) => kind === 'module').map(({ id }) => id);
    const options = { factions: ['smugglers', 'ecaz', 'guild', 'emperor'], rules: 'advanced', modules, seed: 2 };
    await loadPacks(options);
    const game = load(save(playOut(options)), checkChart);
    const staged = createGame({ factions: ['smugglers', 'emperor'], position: { phase: 'shipment', storm: 18, factions: { emperor: { spice: 0 } } } });
    const { id } = prompts(staged, 'smugglers').find(({ kind }) => kind === 'ship');
    const priceTo = (to) => quote(view(staged, 'smugglers'), { seat: 'smugglers', prompt: id, answer: { forces: { reserves: { normal: 3 } }, to } }).price;
    return {
      isOver: view(game).result !== null,
      hasSkimmed: logOf(game, null).some(({ code }) => code === 'smugglers/skimmed'),
      prices: ['arrakeen:10', 'red-chasm:7'].map(priceTo),
    };`);
  expect(outcome).toEqual({ isOver: true, hasSkimmed: true, prices: [3, 3] });
});

test('any option can decide whether a power is in a game', () => {
  const [part, rules] = [{ key: 'tech-tokens', face: 'rules' }, faceWith('tech-tokens', 'rules')];
  const short = { isIn: ({ lastTurn }) => lastTurn < 5 };
  keepFace(part, { rules: { ...rules, deals: [short] } });
  const has = (lastTurn: number) =>
    powersOf({ options: { ...OPTIONS, modules: ['tech-tokens'], lastTurn } }).includes(short);
  const found = [4, 10, 3].map(has);
  keepFace(part, { rules });
  expect(found).toEqual([true, false, true]);
});

test('packs are named in one order, with those that they need, and bad options name none', () => {
  const idsOf = (options) => packsOf(options).map(({ id }) => id);
  expect(idsOf({ factions: ['moritani', 'guild'], modules: ['homeworlds', 'leader-skills'] })).toEqual([
    'classic',
    'guild',
    'duke',
    'moritani',
    'leader-skills',
    'homeworlds',
  ]);
  expect(idsOf({ factions: 7, modules: [null, 'constructor'] })).toEqual(['classic']);
});

test('docs/packs.md is what `npm run packs` writes', async () => {
  expect(readFileSync(PAGE, 'utf8')).toBe(await packsPage());
});
