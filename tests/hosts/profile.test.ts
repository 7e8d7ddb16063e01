// A browser profile on disk, whose IndexedDB files are damaged between two runs of Chromium.
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../scripts/hosts/serve.js';
import { browserFlags, ensureBrowser } from '../../scripts/launch/browser.mjs';
import { save } from '../../src/storage/format.js';
import { gameAfter } from '../storage/games.js';
import { DUEL, pageOf, playSetup, press, SCRIPT } from './visitor.js';

/** The most play that a backup may lack, in milliseconds. */
const FEW_SECONDS = 3000;

async function profileAt(hostname: string, body: string) {
  const [host, profile] = [await serve('.'), mkdtempSync(join(tmpdir(), 'dune-profile-'))];
  let browser: BrowserContext;
  onTestFinished(async () => {
    await browser.close();
    host.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  host.put('/page.html', pageOf(SCRIPT + body));
  return {
    async launch(path = 'page.html') {
      const args = [...browserFlags(), '--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'];
      browser = await chromium.launchPersistentContext(profile, { executablePath: ensureBrowser(), args });
      const page = await browser.newPage();
      await page.goto(`http://${hostname}:${host.port}/${path}`);
      return page;
    },
    quit: () => browser.close(),
    /** Kills every process of this browser, so that nothing is flushed. */
    async kill() {
      const session = await browser.browser()!.newBrowserCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const closed = browser.waitForEvent('close');
      // Playwright starts the browser as the leader of a process group of its own.
      process.kill(-processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
      await closed;
    },
    damage() {
      const folder = join(profile, 'Default/IndexedDB');
      const paths = readdirSync(folder, { recursive: true }).map((path) => join(folder, String(path)));
      const files = paths.filter((path) => statSync(path).isFile());
      expect(files).not.toEqual([]);
      for (const file of files) writeFileSync(file, Buffer.alloc(statSync(file).size, 'damaged'));
    },
  };
}

const exportFrom = (page: Page, id: string) =>
  page
    .locator(`[game-id=${id}]`)
    .evaluate((table) => table.exportGame())
    .then(JSON.parse);

test.each([
  ['a secure origin', '127.0.0.1'],
  ['plain http', 'classroom.test'],
])('every game comes back on %s, and a deleted one does not', async (_, hostname) => {
  const profile = await profileAt(
    hostname,
    `<dune-table game-id="one" ${DUEL}></dune-table><dune-table game-id="two"></dune-table>`,
  );
  let page = await profile.launch();
  const second = () => page.locator('[game-id=two]');
  const row = (name: string) => second().getByRole('group', { name, exact: true });
  const openLibrary = async () => (await press(second(), 'Menu'), press(second(), 'Saved games'));
  await playSetup(page.locator('[game-id=one]'));
  for (const name of ['Deleted', 'Shelved']) {
    await second().evaluate((table, name) => table.start({ factions: ['fremen', 'emperor'], name }), name);
  }
  await second().evaluate((table, file) => table.importGame(file), save(gameAfter(200)));
  await page.waitForTimeout(FEW_SECONDS);
  await openLibrary();
  await press(row('Deleted'), 'Delete');
  await press(second().locator('.editing'), 'Delete');
  await second().locator('.editing').waitFor({ state: 'detached' });
  const files = [await exportFrom(page, 'one'), await exportFrom(page, 'two')];
  await profile.quit();
  profile.damage();

  page = await profile.launch();
  expect([await exportFrom(page, 'one'), await exportFrom(page, 'two')]).toEqual(files);
  expect(await page.locator('.trouble').first().textContent()).toMatch('restored from a backup');
  await openLibrary();
  await row('Shelved').waitFor();
  expect(await second().locator('dune-library li').count()).toBe(3);
});

test('a browser that is killed while bots play loses at most the last few seconds', async () => {
  const profile = await profileAt('127.0.0.1', '<dune-table game-id="bots" seat="none" seed="7"></dune-table>');
  let page = await profile.launch();
  await page.evaluate(`localStorage.setItem('dune-table', '{"speed":"fast"}')`);
  await page.reload();
  const movesOf = async () => (await exportFrom(page, 'bots')).moves;
  // Each command starts the bots' delay afresh, so they need a pause between two exports.
  await expect.poll(async () => (await movesOf()).length, { interval: 2000 }).toBeGreaterThan(15);
  const earlier = await movesOf();
  await page.waitForTimeout(FEW_SECONDS);
  await profile.kill();
  profile.damage();

  page = await profile.launch();
  expect((await movesOf()).slice(0, earlier.length)).toEqual(earlier);
  await page.locator('[data-code=games-restored]').waitFor();
});

test('games that were lost along with their backup are told of', async () => {
  const profile = await profileAt('classroom.test', `<dune-table ${DUEL}></dune-table>`);
  let page = await profile.launch();
  await playSetup(page);
  await page.goto(new URL('README.md', page.url()).href);
  await page.evaluate('localStorage.clear()');
  await profile.quit();
  profile.damage();
  page = await profile.launch();
  expect(await page.locator('[data-code=games-lost]').textContent()).toMatch('has lost saved games');
});

test.each(['', 'classroom.html', 'embed.html'])('Chromium finds the demo installable from /%s', async (path) => {
  const page = await (await profileAt('127.0.0.1', '')).launch(`site/${path}`);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data!).display]).toEqual([[], 'standalone']);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  for (const { src } of JSON.parse(data!).icons) {
    expect(
      await page.evaluate(
        (src) =>
          Object.assign(new Image(), { src })
            .decode()
            .then(() => true),
        src,
      ),
    ).toBe(true);
  }
});
