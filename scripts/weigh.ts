// `npm run weigh`: what Chromium really fetches of the built page, and that a failed fetch can be tried again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { context } from 'esbuild';
import { type Browser, chromium } from 'playwright-core';
import { browserFlags, ensureBrowser } from './launch/browser.mjs';
import { BUDGET, COUNTED, gzipped, inKilobytes, LOBBY_BUDGET } from './build/weight-plugin.mjs';

/** Whether the browser asks for a module a second time, after it failed to arrive. */
async function fetchesAgain(browser: Browser, url: string): Promise<boolean> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url);
  let requests = 0;
  await page.route('**/lost.js', (route) => (requests++, route.abort()));
  await page.evaluate('import("/lost.js").catch(() => import("/lost.js")).catch(() => {})');
  await page.close();
  return requests > 1;
}

/** Passes or confirms every form, as a person could, until the game is over. It runs in the page. */
const PLAY_TO_THE_END = `(async () => {
  const root = document.querySelector('dune-table').shadowRoot;
  while (!root.querySelector('.plot')) {
    const controls = ['.go-on', '.buttons .pass', '.buttons :is([type=submit], .quick)'];
    controls.map((selector) => root.querySelector(selector)).find(Boolean)?.click();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
})()`;

const server = await context({ logLevel: 'silent' });
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: browserFlags() });
try {
  const { port } = await server.serve({ servedir: 'site', host: '127.0.0.1', port: 0 });
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));

  const fetched = () =>
    [...paths].filter((path) => path.startsWith('/dist/')).map((path) => path.replace('/dist/', ''));

  function weigh(moment: string): number {
    const files = fetched();
    const bytes = files.reduce((sum, file) => sum + gzipped(readFileSync(`dist/${file}`)), 0);
    console.log(`${inKilobytes(bytes)} gzipped in ${files.length} files: ${moment}`);
    return bytes;
  }

  async function startFromLobby(): Promise<void> {
    await page.getByLabel('Advanced').check();
    await page.getByLabel('Seed').fill('3');
    await press('Start');
  }

  await page.addInitScript(`localStorage.setItem('dune-table', '{"speed":"instant"}')`);
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.getByLabel('Seed').waitFor();
  await page.waitForLoadState('networkidle');
  assert.ok(weigh('the lobby') <= LOBBY_BUDGET, 'It is over the budget.');
  await startFromLobby();
  await page.locator('[data-kind=choose-traitor]').waitFor();
  await page.evaluate(PLAY_TO_THE_END);
  assert.ok(weigh('the whole game') <= BUDGET, 'It is over the budget.');
  const counted: string[] = JSON.parse(readFileSync(COUNTED, 'utf8'));
  const uncounted = fetched().filter((file) => !counted.includes(file));
  assert.deepEqual(uncounted, [], 'The game fetched parts that the build does not count.');

  await page.reload();
  await page.locator('.plot').first().waitFor();
  weigh('the whole game and a reload');

  // A new page in the lobby has none of the game's code.
  await press('Menu');
  await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
  await page.getByLabel('Seed').waitFor();
  await page.route('**/parts/game-*', (route) => route.abort());
  await page.reload();
  await startFromLobby();
  const tryAgain = page.getByRole('button', { name: 'Try again' });
  await page.locator('[data-code=not-fetched]').waitFor();
  await page.unrouteAll();
  if (await fetchesAgain(browser, page.url())) await tryAgain.first().click();
  else {
    console.log('This browser remembers a failed import, so the page is reloaded instead.');
    await page.reload();
    await startFromLobby();
  }
  await page.locator('form[data-kind]').waitFor();
  assert.equal(await tryAgain.count(), 0, 'A failure is still shown.');
} finally {
  await browser.close();
  await server.dispose();
}
