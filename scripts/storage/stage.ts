// Serves the harness page to this machine alone, and opens it in a browser.
import '../../src/packs/at-hand.js';
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium, type Page } from 'playwright-core';
import { type Game, movesOf } from '../../src/engine/game.js';
import { createGame } from '../../src/machines/create.js';
import { checkChart, play } from '../../src/machines/play.js';
import { load } from '../../src/storage/format.js';
import { browserFlags, ensureBrowser } from '../launch/browser.mjs';
import { loadData } from '../data-plugin.mjs';

export interface Stage {
  url: string;
  /** A new folder for the browser's data, so that IndexedDB is on disk. */
  profile: string;
  close(): void;
}

export async function stage(hear: (what: string, body: string) => string | void = () => {}): Promise<Stage> {
  const entryPoints = [fileURLToPath(new URL('harness.ts', import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    plugins: [loadData()],
  });
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') {
      const body = await text(request).catch(() => null);
      return response.end((body !== null && hear(request.url!.slice(1), body)) || '');
    }
    const isScript = request.url === '/harness.js';
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
    response.end(isScript ? outputFiles[0].text : '<!doctype html><script type="module" src="/harness.js"></script>');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const profile = mkdtempSync(join(tmpdir(), 'dune-table-'));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    profile,
    close() {
      server.close().closeAllConnections();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export async function withPages<Value>(work: (newPage: () => Promise<Page>) => Promise<Value>): Promise<Value> {
  const { url, profile, close } = await stage();
  try {
    const browser = await chromium.launchPersistentContext(profile, {
      executablePath: ensureBrowser(),
      args: browserFlags(),
    });
    return await work(async () => {
      const page = await browser.newPage();
      await page.goto(url);
      return page;
    }).finally(() => browser.close());
  } finally {
    close();
  }
}

/**
 * The game after each move of a file, found by playing its actions again from the deal. A move that was stored
 * twice, or out of line, is refused on the way or leads to another position.
 */
export function replayed(file: string): Game[] {
  const stored = load(file, checkChart);
  const { options, hidden } = stored.position.state;
  const games = [createGame({ ...options, seed: hidden.seed })];
  for (const { action, number } of movesOf(stored).slice(1)) {
    const outcome = play(games.at(-1)!, action!);
    assert(outcome.ok, `Stored move ${number} is refused.`);
    games.push(outcome.game);
  }
  assert.deepEqual(JSON.parse(JSON.stringify(games.at(-1)!.position)), stored.position);
  return games;
}

export function countOf(option: string, given: string): number {
  if (/^[1-9]\d*$/.test(given)) return Number(given);
  console.error(`${option} must be a whole number from 1, not "${given}".`);
  process.exit(2);
}
