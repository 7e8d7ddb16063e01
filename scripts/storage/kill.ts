// npm run storage:kill -- [--kills 50] [--seed 1]
// Kills the browser that it started, at random moments of play, and checks what is stored when it starts again.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { roll, seeded } from '../../src/engine/chance.js';
import { differenceOf } from '../../src/engine/difference.js';
import { view } from '../../src/engine/view.js';
import { browserFlags, ensureBrowser } from '../launch/browser.mjs';
import { countOf, replayed, stage } from './stage.js';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '50' }, seed: { type: 'string', default: '1' } },
});
const [kills, seed] = [countOf('--kills', values.kills), countOf('--seed', values.seed)];
const chance = seeded(seed);
const WIPED = 'IndexedDB recovering from a corrupted';

/** By game: every view that the page has ever shown as saved, and the file that they were last found in. */
const shown = new Map<string, object[]>();
const checked = new Map<string, { file: string; views: number; moves: number }>();
const news = new EventEmitter();

const { url, profile, close } = await stage((what, body) => {
  const message = JSON.parse(body);
  if (what === 'shown') shown.set(message.id, [...(shown.get(message.id) ?? []), message.view]);
  if (what === 'failed') news.emit('error', new Error(`The page failed: ${body}`));
  news.emit(what, message);
  return String(seed);
});

function check(files: Record<string, string>, shownSoFar: Map<string, object[]>): void {
  for (const [id, views] of shownSoFar) {
    assert(id in files, `The game ${id} is lost.`);
    if (checked.get(id)?.file === files[id] && checked.get(id)?.views === views.length) continue;
    const line = replayed(files[id]).map((game) =>
      JSON.parse(JSON.stringify({ ...view(game, 'atreides'), log: null })),
    );
    let at = 0;
    for (const seen of views) {
      while (at < line.length && differenceOf(line[at], seen).length > 0) at++;
      assert(at < line.length, `A move of ${id} that was shown as saved is lost.`);
    }
    checked.set(id, { file: files[id], views: views.length, moves: line.length - 1 });
  }
}

/** Starts the browser, lets it play for a while if there are kills left, and kills all its processes at once. */
async function round(isLast: boolean): Promise<void> {
  const words = [
    '--headless',
    '--enable-logging=stderr',
    ...browserFlags(),
    `--user-data-dir=${profile}`,
    `${url}?kill`,
  ];
  const browser = spawn(ensureBrowser(), words, { detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  browser.stderr.on('data', (more) => (log += more));
  const [signal, shownSoFar] = [AbortSignal.timeout(120_000), new Map(shown)];
  const ended = once(browser, 'exit');
  let files: Record<string, string>;
  try {
    [files] = await once(news, 'stored', { signal });
    if (!isLast) {
      await once(news, 'shown', { signal });
      await Promise.race([sleep(roll(chance, 0, 1000)), once(news, 'never')]);
    }
  } finally {
    process.kill(-browser.pid!, 'SIGKILL');
    await ended;
    news.removeAllListeners();
  }
  assert(!log.includes(WIPED), 'Chromium found its own files corrupt after a kill, and dropped the database.');
  check(files, shownSoFar);
}

try {
  for (let made = 0; made <= kills; made++) {
    await round(made === kills);
    process.stdout.write('.');
  }
} finally {
  close();
}
const sum = (part: 'views' | 'moves') => [...checked.values()].reduce((total, game) => total + game[part], 0);
console.log(
  `\n${kills} kills, ${checked.size} games, ${sum('moves')} stored moves, ${sum('views')} views shown as saved.`,
);
console.log('None was lost, and no move was applied twice.');
