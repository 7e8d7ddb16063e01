import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { packsOf } from '../../src/engine/packs.js';
import { createBot, createGame, nextMove, play, save } from '../../src/headless.js';

const OPTIONS = { factions: ['atreides', 'fremen', 'guild'], rules: 'advanced', seed: 5, lastTurn: 2 };

function digestOf({ createBot, createGame, nextMove, play, save, createHash }, options) {
  let game = createGame(options);
  const bots = Object.fromEntries(options.factions.map((seat) => [seat, createBot({ seed: 1 })]));
  while (!game.position.state.result) game = play(game, nextMove(game, bots)).game;
  return createHash('sha1').update(save(game)).digest('hex');
}

/** Plays in a new process, which has loaded only these packs, in this order. */
function digestWith(packs: string[], modules: string[]): string {
  const contents = `
    import { createHash } from 'node:crypto';
    import { createBot } from './src/bots/bot.js';
    import './src/bots/medium/index.js';
    import { nextMove } from './src/machines/next-move.js';
    import { createGame } from './src/machines/create.js';
    import { play } from './src/machines/play.js';
    import { save } from './src/storage/format.js';
    ${packs.map((pack) => `import './src/engine/modules/${pack}/index.js'; import './src/bots/modules/${pack}.js';`).join('')}
    const tools = { createBot, createGame, nextMove, play, save, createHash };
    try { console.log((${digestOf})(tools, ${JSON.stringify({ ...OPTIONS, modules })})) } catch (error) { console.log(error.message) }`;
  const built = buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, platform: 'node', write: false });
  return execFileSync(process.execPath, { input: built.outputFiles[0]!.text, encoding: 'utf8' }).trim();
}

const BOTH = ['leader-skills', 'homeworlds'];

test.each([
  [[], []],
  [['homeworlds'], ['homeworlds']],
  [['leader-skills'], ['leader-skills']],
  [BOTH, BOTH],
])('with only the packs %j, loaded in this order, a game of %j is the same as with all', (packs, modules) => {
  const tools = { createBot, createGame, nextMove, play, save, createHash };
  expect(digestWith(packs, modules)).toBe(digestOf(tools, { ...OPTIONS, modules }));
});

test('a game is never dealt without one of its packs', () => {
  expect(digestWith(['homeworlds'], BOTH)).toBe('The pack "leader-skills" has not been loaded.');
});

test('packs are named in one order, and bad options name none', () => {
  expect(packsOf({ modules: BOTH.toReversed() })).toEqual(packsOf({ modules: BOTH }));
  expect(packsOf({ factions: 7, modules: [null, 'constructor'] })).toEqual([]);
});
