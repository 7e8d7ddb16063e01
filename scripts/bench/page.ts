// The built table in Chromium: how soon a person's move is painted, and whether memory grows from game to game.
import { type Browser, chromium, type Page } from 'playwright-core';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { SPEEDS } from '../../src/components/table/preferences.js';
import { serve } from '../hosts/serve.js';
import { browserFlags, ensureBrowser } from '../launch/browser.mjs';
import { compared, percentile } from './figures.js';

const MOVES = 150;
const SLOWDOWN = 4;
const GAMES = 10;

interface Times {
  drawn: number;
  painted: number;
}

const IS_AT_REST = 'isAsked() && !inTable("dune-board").shadowRoot.getAnimations().length';

/**
 * A person plays at the usual speed, at which the bots wait until a move has long been painted. To save time, their
 * wait here lasts only as long as a move is being timed.
 */
const TIMING = `
  let timing = Promise.resolve();
  const wait = setTimeout;
  setTimeout = (run, delay) => wait(delay === ${SPEEDS.normal} ? () => timing.then(run) : run, delay === ${SPEEDS.normal} ? 0 : delay);
  const inTable = (selector) => document.querySelector('dune-table').shadowRoot.querySelector(selector);
  const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })));
  function isAsked() {
    inTable('.go-on')?.click();
    return inTable('form[data-kind], .plot');
  }
  async function timed() {
    const form = inTable('form[data-kind]');
    if (!form) return null;
    const gone = new Promise((resolve) => new MutationObserver(() => form.isConnected || resolve()).observe(form.parentNode, { childList: true }));
    const start = performance.now();
    (form.querySelector('.buttons .pass') ?? form.querySelector('.buttons :is([type=submit], .quick)')).click();
    await gone;
    const drawn = performance.now() - start;
    await afterPaint();
    return { drawn, painted: performance.now() - start };
  }
  const timeMove = () => (timing = timed());`;

const pageWith = (script: string): string => `<!doctype html><body style="margin: 0"><script>${script}</script>
  <script type="module" src="/dist/dune-table.js"></script><dune-table></dune-table>`;

async function open(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(address);
  return page;
}

const start = (page: Page, people: string[], seed: number): Promise<void> =>
  page.evaluate(
    `document.querySelector('dune-table').start(${JSON.stringify({ factions: CLASSIC_FACTIONS, rules: 'advanced', people, seed })})`,
  );

/** Gives a function that times the person's next move on this page, with a new game whenever one has ended. */
async function moveTimer(page: Page): Promise<() => Promise<Times>> {
  const channel = await page.context().newCDPSession(page);
  let seed = 1;
  await start(page, ['atreides'], seed);
  return async function timeMove(): Promise<Times> {
    await page.bringToFront();
    await page.waitForFunction('isAsked()');
    // The person reads the question, while the bots finish and the pieces land.
    await page.waitForTimeout(300);
    await page.waitForFunction(IS_AT_REST);
    await channel.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const times = await page.evaluate<Times | null>('timeMove()');
    await channel.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    if (!times) await start(page, ['atreides'], ++seed);
    // The bots must not play on while the other build is being timed.
    await page.waitForFunction(IS_AT_REST);
    return times ?? timeMove();
  };
}

async function weighMemory(page: Page): Promise<string> {
  const channel = await page.context().newCDPSession(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const heaps: string[] = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    await start(page, [], seed);
    await page.locator('.plot').first().waitFor({ timeout: 0 });
    // Weighed with a new game on the table, since finished ones differ in length.
    await start(page, ['atreides'], 1);
    await page.locator('form[data-kind]').waitFor();
    // The first collection frees the scripts' objects, and the second the nodes that those held.
    await channel.send('HeapProfiler.collectGarbage');
    await channel.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes }] = [
      await channel.send('Runtime.getHeapUsage'),
      await channel.send('Memory.getDOMCounters'),
    ];
    heaps.push(`${(usedSize / 1e6).toFixed(1)} (${nodes})`);
  }
  return `The heap in MB (and DOM nodes) after each of ${GAMES} games: ${heaps.join(', ')}`;
}

async function withPages<Result>(
  builds: string[],
  script: string,
  use: (pages: Page[]) => Promise<Result>,
): Promise<Result> {
  const hosts = await Promise.all(builds.map((folder) => serve(folder)));
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: browserFlags() });
  try {
    return await use(await Promise.all(hosts.map((host) => open(browser, host.put('/bench.html', pageWith(script))))));
  } finally {
    await browser.close();
    for (const host of hosts) host.close();
  }
}

export const benchPainting = (builds: string[]): Promise<string> =>
  withPages(builds, TIMING, async (pages) => {
    const runs = await Promise.all(
      pages.map(async (page) => ({ timeMove: await moveTimer(page), times: [] as Times[] })),
    );
    for (let move = 0; move < MOVES; move++) for (const { timeMove, times } of runs) times.push(await timeMove());
    const at = (part: number, end: keyof Times): number[] =>
      runs.map(({ times }) =>
        percentile(
          times.map((each) => each[end]),
          part,
        ),
      );
    return [
      compared(
        `Milliseconds until a move is painted, CPU slowed ${SLOWDOWN} times, 95th percentile`,
        at(0.95, 'painted'),
      ),
      compared('The median', at(0.5, 'painted')),
      compared('The median until it is saved and in the DOM', at(0.5, 'drawn')),
    ].join('\n');
  });

export const benchMemory = (): Promise<string> =>
  withPages(['.'], `localStorage.setItem('dune-table', '{ "speed": "instant" }');`, ([page]) => weighMemory(page!));
