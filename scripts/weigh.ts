// `npm run weigh`: what Chromium really fetches of the built page, and that a failed fetch can be tried again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { context } from 'esbuild';
import { chromium } from 'playwright-core';
import { browserFlags, ensureBrowser } from './launch/browser.mjs';
import { BUDGET, gzipped, inKilobytes } from './build/weight-plugin.mjs';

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
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await page.unrouteAll();
  await press('Try again');
  await page.locator('form[data-kind]').waitFor();
  weigh('after setup');

  await page.reload();
  await page.locator('form[data-kind]').waitFor();
  weigh('after a reload');
} finally {
  await browser.close();
  await server.dispose();
}
