// The demo's service worker, against a host that stalls, answers with its home page, and gets a new build.
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { buildWorker } from '../../scripts/build/site.mjs';
import { serve } from '../../scripts/hosts/serve.js';
import { playSetup, visitor, withVisitor } from './visitor.js';

withVisitor();

/** A host with a copy of the demo, one page of which has been visited once. */
async function visited(path = '') {
  const folder = mkdtempSync(join(tmpdir(), 'dune-site-'));
  cpSync('site', folder, { recursive: true, filter: (file) => !file.endsWith('.map') });
  const host = await serve(folder);
  onTestFinished(() => (host.close(), rmSync(folder, { recursive: true })));
  const url = `http://127.0.0.1:${host.port}/`;
  await visitor.page.goto(url + path);
  await visitor.page.waitForFunction('navigator.serviceWorker.controller');
  return { folder, host, url };
}

/** Makes the folder a later build, in which every part has a new name and the play page a new title. */
async function rebuild(folder: string, title: string) {
  const parts = join(folder, 'dist/parts');
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(file, change(readFileSync(file, 'utf8')));
  const names = readdirSync(parts);
  const renamed = (text: string) => names.reduce((all, name) => all.replaceAll(`/${name}`, `/${title}-${name}`), text);
  for (const name of names) {
    edit(join(parts, name), renamed);
    renameSync(join(parts, name), join(parts, `${title}-${name}`));
  }
  edit(join(folder, 'dist/dune-table.js'), renamed);
  edit(join(folder, 'index.html'), (text) => text.replace(/<title>.*</, `<title>${title}<`));
  await buildWorker(folder);
}

/** Has the browser look for a new build, and gives the state in which that build's worker ends up. */
const update = (page: Page) =>
  page.evaluate(`(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) await new Promise((next) => (worker.onstatechange = next));
    return worker.state;
  })()`);

/** It needs a pack and the forms of the nine phases, which are fetched only now. */
async function playWith(page: Page, module: string) {
  const start = { factions: ['atreides', 'guild'], modules: [module], seed: 7 };
  await page.locator('dune-table').evaluate((table, options) => table.start(options), start);
  await playSetup(page);
}

test.each(['', 'classroom.html', 'embed.html'])(
  'a visit to /%s makes the demo work on a stalled network',
  async (path) => {
    const { host, url } = await visited(path);
    host.isStalled = true;
    await visitor.page.goto(url);
    await playWith(visitor.page, 'homeworlds');
  },
);

test('after an update, an open page gets the parts of its own build, and the new build is whole offline', async () => {
  const { page } = visitor;
  const { folder, host, url } = await visited();
  host.fallback = '/index.html';
  for (const title of ['Second', 'Third']) {
    await rebuild(folder, title);
    expect(await update(page)).toBe('activated');
  }
  await playWith(page, 'homeworlds');
  expect(await page.title()).toBe('Dune');

  await page.reload();
  await rebuild(folder, 'Fourth');
  await update(page);
  expect(await page.evaluate('caches.keys()')).toHaveLength(2);
  host.close();
  await page.goto(url);
  expect(await page.title()).toBe('Fourth');
  await playWith(page, 'tech-tokens');
});

test("a host's home page is neither stored nor served as a script", async () => {
  const { page } = visitor;
  const { folder, host } = await visited();
  host.fallback = '/index.html';
  await rebuild(folder, 'Broken');
  const part = `dist/parts/${readdirSync(join(folder, 'dist/parts')).find((name) => name.includes('homeworlds'))}`;
  rmSync(join(folder, part));
  expect(await update(page)).toBe('redundant');
  expect(await page.evaluate((path) => fetch(path).then(({ status }) => status, String), part)).toMatch(
    'Failed to fetch',
  );
  expect(visitor.errors.splice(0).join()).toMatch('ERR_FAILED');
  await page.reload();
  expect(await page.title()).toBe('Dune');
  await playWith(page, 'homeworlds');
});
