// `npm run check:firefox`: one seed and one list of moves must give the same game in Node, Chromium and Firefox.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, launch } from 'puppeteer-core';
import { movesOf } from '../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { type Action, createBot, createGame, type Game, load, nextMove, play, view } from '../../src/headless.js';
import type { DuneTable } from '../../src/index.js';
import { browserFlags, ensureBrowser } from '../launch/browser.mjs';
import { serve } from './serve.js';

const SEED = 11;
const MODULES = ['leader-skills', 'homeworlds'];
const PERSON = 'atreides';

/** A person's action, and how many moves came before it. */
interface Own {
  after: number;
  action: Action;
}

const PAGE = `<!doctype html><body style="margin: 0">
  <script>localStorage.setItem('dune-table', '{ "speed": "instant" }');</script>
  <script type="module" src="/dist/dune-table.js"></script>
  <dune-table seat="${PERSON}" rules="advanced" modules="${MODULES}" seed="${SEED}"></dune-table>`;

function findFirefox(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) => ['firefox-esr', 'firefox'].map((name) => join(dir, name)));
  const found = process.env.FIREFOX_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error('Firefox was not found. Install firefox-esr, or set FIREFOX_PATH to the program.');
  return found;
}

/** A move's differences come in the order of the state's keys, which a reload changes and which means nothing. */
function recordOf(game: Game): unknown[] {
  const moves = movesOf(game).map((move) => ({
    ...move,
    difference: move.difference.toSorted((a, b) => String(a.at).localeCompare(String(b.at))),
  }));
  return JSON.parse(JSON.stringify([moves, game.position]));
}

/** The bots move until they wait for the person, whose moves another bot chooses. */
function playInNode(): { game: Game; own: Own[] } {
  const bot = createBot({ seed: SEED });
  const bots = Object.fromEntries(CLASSIC_FACTIONS.filter((seat) => seat !== PERSON).map((seat) => [seat, bot]));
  const person = createBot({ seed: 1 });
  let game = createGame({ factions: [...CLASSIC_FACTIONS], rules: 'advanced', modules: MODULES, seed: SEED });
  const own: Own[] = [];
  while (!view(game).result) {
    const action = nextMove(game, bots) ?? nextMove(game, { [PERSON]: person })!;
    if (action.seat === PERSON) own.push({ after: game.history.move.number, action });
    const outcome = play(game, action);
    assert.ok(outcome.ok);
    game = outcome.game;
  }
  return { game, own };
}

/** Runs in the page: lets the bots bring the game to that point, or with `null` to its end, and makes the move. */
async function follow(own: Own | null): Promise<unknown> {
  await customElements.whenDefined('dune-table');
  const table = document.querySelector('dune-table') as DuneTable;
  await table.ready;
  while (own ? JSON.parse(await table.exportGame()).moves.at(-1).number < own.after : !table.view()!.result) {
    table.shadowRoot!.querySelector<HTMLElement>('.go-on')?.click();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return own ? table.play(own.action) : table.exportGame();
}

async function playIn(browser: Browser, address: string, own: Own[]): Promise<Game> {
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(address);
  for (const [at, move] of own.entries()) {
    if (at === Math.floor(own.length / 2)) await page.reload();
    assert.deepEqual(await page.evaluate(follow, move), { ok: true });
  }
  const file = (await page.evaluate(follow, null)) as string;
  assert.deepEqual(errors, []);
  return load(file);
}

const { game, own } = playInNode();
const host = await serve('.');
try {
  for (const options of [
    { browser: 'firefox' as const, executablePath: findFirefox() },
    { executablePath: ensureBrowser(), args: browserFlags() },
  ]) {
    const browser = await launch(options);
    try {
      const played = await playIn(browser, host.put('/page.html', PAGE), own);
      assert.deepEqual(recordOf(played), recordOf(game));
      console.log(`${await browser.version()}: all ${movesOf(game).length} moves and the end are as in Node.`);
    } finally {
      await browser.close();
    }
  }
} finally {
  host.close();
}
