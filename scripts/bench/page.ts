// The built table in Chromium: how soon a person's move is painted, and whether memory grows from game to game.
import { type Browser, chromium, type Page } from 'playwright-core';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { SPEEDS } from '../../src/components/table/preferences.js';
import { serve } from '../hosts/serve.js';
import { browserFlags, ensureBrowser } from '../launch/browser.mjs';

const MOVES = 150;
const SLOWDOWN = 4;
const GAMES = 10;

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

const percentile = (values: number[], part: number): number =>
  Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * part) - 1]!);

async function timePainting(page: Page, rate: number): Promise<string> {
  const channel = await page.context().newCDPSession(page);
  const times: { drawn: number; painted: number }[] = [];
  for (let seed = 1; times.length < MOVES; seed++) {
    await start(page, ['atreides'], seed);
    while (times.length < MOVES) {
      await page.waitForFunction('isAsked()');
      // The person reads the question, while the bots finish and the pieces land.
      await page.waitForTimeout(300);
      await page.waitForFunction('isAsked() && !inTable("dune-board").shadowRoot.getAnimations().length');
      await channel.send('Emulation.setCPUThrottlingRate', { rate });
      const time = await page.evaluate<(typeof times)[number] | null>('timeMove()');
      await channel.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      if (!time) break;
      times.push(time);
    }
  }
  const [painted, drawn] = [times.map((each) => each.painted), times.map((each) => each.drawn)];
  return (
    `${MOVES} moves until painted, CPU slowed ${rate} times: ${percentile(painted, 0.95)} ms at the 95th percentile, ` +
    `median ${percentile(painted, 0.5)} ms, of which ${percentile(drawn, 0.5)} ms until saved and in the DOM`
  );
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

export async function benchPage(say: (line: string) => void): Promise<void> {
  const host = await serve('.');
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: browserFlags() });
  try {
    for (const rate of [SLOWDOWN, 1]) {
      const page = await open(browser, host.put('/timed.html', pageWith(TIMING)));
      say(await timePainting(page, rate));
      await page.close();
    }
    const instant = `localStorage.setItem('dune-table', '{ "speed": "instant" }');`;
    say(await weighMemory(await open(browser, host.put('/bots.html', pageWith(instant)))));
  } finally {
    await browser.close();
    host.close();
  }
}
