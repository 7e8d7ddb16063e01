// `npm run weigh`: what Chromium really fetches of the built page, and that a failed fetch can be tried again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { context } from 'esbuild';
import { type Browser, chromium } from 'playwright-core';
import { browserFlags, ensureBrowser } from './launch/browser.mjs';
import { BUDGET, gzipped, inKilobytes } from './build/weight-plugin.mjs';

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

const server = await context({ logLevel: 'silent' });
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: browserFlags() });
try {
  const { port } = await server.serve({ servedir: 'site', host: '127.0.0.1', port: 0 });
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));

  function weigh(moment: string): number {
    const files = [...paths].filter((path) => path.startsWith('/dist/'));
    const bytes = files.reduce((sum, path) => sum + gzipped(readFileSync(`.${path}`)), 0);
    console.log(`${inKilobytes(bytes)} gzipped in ${files.length} files: ${moment}`);
    return bytes;
  }

  await page.goto(`http://127.0.0.1:${port}/`);
  await page.getByLabel('Advanced').check();
  await page.getByLabel('Seed').fill('3');
  await press('Start');
  await page.locator('[data-kind=choose-traitor]').waitFor();
  await page.waitForLoadState('networkidle');
  assert.ok(weigh('the first question of a classic game, by way of the lobby') <= BUDGET, 'It is over the budget.');

  await page.route('**/parts/*', (route) => route.abort());
  await page.locator('[data-kind=choose-traitor] .buttons .primary').first().click();
  const tryAgain = page.getByRole('button', { name: 'Try again' });
  await page.locator('[data-code=not-fetched]').waitFor();
  await page.unrouteAll();
  if (await fetchesAgain(browser, page.url())) await tryAgain.first().click();
  else {
    console.log('This browser remembers a failed import, so the page is reloaded instead.');
    await page.reload();
  }
  await page.locator('form[data-kind]').waitFor();
  assert.equal(await tryAgain.count(), 0, 'A failure is still shown.');
  weigh('after setup');

  await page.reload();
  await page.locator('form[data-kind]').waitFor();
  weigh('after a reload');
} finally {
  await browser.close();
  await server.dispose();
}
