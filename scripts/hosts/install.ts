// `npm run check:install`: the package as a stranger gets it. The git URL gives what has been committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { browserFlags, ensureBrowser } from '../launch/browser.mjs';
import { serve } from './serve.js';

const GAME = `
  import { createBot, createGame, load, nextMove, play, save, view } from 'dune-table/engine';
  import 'dune-table';
  let game = createGame({ factions: ['atreides', 'guild'], rules: 'advanced', seed: 7 });
  const bot = createBot();
  while (!view(game).result) game = play(game, nextMove(game, { atreides: bot, guild: bot })).game;
  console.log(JSON.stringify(view(load(save(game))).result));`;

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

const scratch = mkdtempSync(join(tmpdir(), 'dune-install-'));
try {
  run('.', 'npm', 'pack', '--pack-destination', scratch);
  const packed = await check(join(scratch, 'packed'), join(scratch, readdirSync(scratch)[0]!));
  assert.equal(await check(join(scratch, 'cloned'), `git+${pathToFileURL(process.cwd())}`), packed);
} finally {
  rmSync(scratch, { recursive: true });
}
