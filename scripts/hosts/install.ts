// `npm run check:install`: the packages as a stranger gets them. The git URL gives what has been committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { browserFlags, ensureBrowser } from '../launch/browser.mjs';
import { ServerProcess } from '../server/process.js';
import { serve } from './serve.js';

const GAME = `
  import { createBot, createGame, load, nextMove, play, save, view } from 'dune-table/engine';
  import 'dune-table';
  let game = createGame({ factions: ['atreides', 'guild'], rules: 'advanced', seed: 7 });
  const bot = createBot();
  while (!view(game).result) game = play(game, nextMove(game, { atreides: bot, guild: bot })).game;
  console.log(JSON.stringify(view(load(save(game))).result));`;

const ROOM = `
  import { createBot } from 'dune-table/engine';
  import { createRoom, joinRoom } from 'dune-table/online';
  const [people, bot] = [['atreides', 'guild'], createBot()];
  const { invite } = await createRoom(process.argv[2], { factions: [...people, 'ixians'], people, rules: 'advanced', botDelay: 0 });
  const seats = await Promise.all(people.map((seat) => joinRoom(invite, { seat, name: seat })));
  while (!seats[0].view()?.result) {
    for (const seat of seats) {
      const prompt = seat.prompts().find(({ required }) => required);
      await (prompt ? seat.play(bot.choose(seat.view(), prompt)) : new Promise((wake) => setTimeout(wake, 5)));
    }
  }
  console.log(JSON.stringify(seats[0].view().result));
  for (const seat of seats) seat.close();`;

const PAGE = `<!doctype html>
  <script type="module" src="node_modules/dune-table/dist/dune-table.js"></script>
  <dune-table seat="atreides" modules="homeworlds" seed="3"></dune-table>`;

const run = (cwd: string, program: string, ...words: string[]): string =>
  execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

async function startInPage(folder: string): Promise<void> {
  const host = await serve(folder);
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: browserFlags() });
  try {
    const page = await browser.newPage();
    await page.goto(host.put('/page.html', PAGE));
    await page.locator('form[data-kind=choose-traitor]').waitFor();
  } finally {
    await browser.close();
    host.close();
  }
}

async function check(folder: string, source: string): Promise<string> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'game.js'), GAME);
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  const result = run(folder, process.execPath, 'game.js');
  assert.ok(JSON.parse(result).winners.length > 0);
  await startInPage(folder);
  console.log(`From ${source}: Node played to ${result}, and a page asked its first question.`);
  return result;
}

/** The server's package, with no install script run and so with no compiler, hosts a game for the packed `dune-table`. */
async function checkServer(folder: string, tarball: string, client: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--ignore-scripts', tarball);
  const server = await new ServerProcess([], join(folder, 'node_modules/.bin/dune-table-server')).start();
  try {
    assert.match(await (await fetch(server.url)).text(), /<dune-table server=/);
    writeFileSync(join(client, 'room.js'), ROOM);
    console.log(`From ${tarball}: a room played to ${run(client, process.execPath, 'room.js', server.url)}.`);
    assert.equal(await server.stop(), 0);
  } finally {
    await server.remove();
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'dune-install-'));
try {
  run('.', 'npm', 'pack', '--pack-destination', scratch);
  const packed = await check(join(scratch, 'packed'), join(scratch, readdirSync(scratch)[0]!));
  run('.', 'npm', 'pack', '--workspace', 'server', '--pack-destination', scratch);
  const tarball = readdirSync(scratch).find((name) => name.startsWith('dune-table-server'))!;
  await checkServer(join(scratch, 'server'), join(scratch, tarball), join(scratch, 'packed'));
  assert.equal(await check(join(scratch, 'cloned'), `git+${pathToFileURL(process.cwd())}`), packed);
} finally {
  rmSync(scratch, { recursive: true });
}
