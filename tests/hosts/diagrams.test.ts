// Diagrams in a real page, pictures as files, and the snippets of docs/positions.md.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { marked } from 'marked';
import { expect, inject, test } from 'vitest';
import { DIAGRAM_BUDGET, gzipped } from '../../scripts/build/weight-plugin.mjs';
import { project } from './project.js';
import { SNIPPETS } from './snippets.js';
import { pageOf, press, SCRIPT, visit, visitor, withVisitor } from './visitor.js';

withVisitor();

const blocks = marked.lexer(readFileSync('docs/positions.md', 'utf8')).filter(({ type }) => type === 'code');
const [MARKUP, EDITOR] = blocks
  .filter(({ lang }) => lang === 'html')
  .map(({ text }) => text.replace('"dist/', '"/dist/'));
const [GAME, PICTURE] = blocks.filter(({ lang }) => lang === 'js').map(({ text }) => text);
const [NOTATION] = blocks.filter(({ lang }) => lang === 'text').map(({ text }) => text);

test('five diagrams take one request and at most 45 KB, and nothing shifts though the script comes late', async () => {
  const { page } = visitor;
  const [head, diagram] = MARKUP.split(/(?=<dune-diagram)/);
  const body = head + `${diagram}<p>Words between.</p>`.repeat(5);
  const fetched = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await page.route('**/dune-diagram.js', (route) => setTimeout(() => route.continue(), 500));
  await page.setViewportSize({ width: 800, height: 3000 });
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
      type: 'layout-shift',
      buffered: true,
    });
  });
  await visit(body);
  await page.locator('.arrow').nth(4).waitFor();
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => window.shift)).toBe(0);
  expect(fetched.filter((path) => path !== '/favicon.ico')).toEqual(['/page.html', '/dist/dune-diagram.js']);
  expect(gzipped(pageOf(body)) + gzipped(readFileSync('dist/dune-diagram.js'))).toBeLessThanOrEqual(DIAGRAM_BUDGET);
});

test('a diagram in a German page fetches its names', async () => {
  await visit(`<div lang="de">${MARKUP}</div>`);
  await visitor.page.getByText('Polsenke').first().waitFor();
  expect(await visitor.page.locator('dune-diagram .unseen').textContent()).toMatch(/Ein Pfeil für die/);
});

test('the script holds no rules, storage or bots, and runs from disk and under a strict policy', async () => {
  const { sources } = JSON.parse(readFileSync('dist/dune-diagram.js.map', 'utf8'));
  expect(sources.filter((path) => /\/(rules|bots?|storage|machines|powers|host|xstate|idb)\//.test(path))).toEqual([]);
  const diagram = '<dune-diagram position="Guild: 5 Tuek&rsquo;s Sietch" arrows="Guild &rarr; Basin"></dune-diagram>';
  const folder = project({ 'page.html': `<script src="dune-diagram.js"></script>${diagram}` });
  cpSync('dist/dune-diagram.js', join(folder, 'dune-diagram.js'));
  const { page } = visitor;
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  await page.locator('.arrow').waitFor();

  const policy = SNIPPETS['In a strict page'][0].split(': ')[1];
  await visit(`<script type="module" src="/dist/dune-diagram.js"></script>${SCRIPT}${diagram}`, {
    'Content-Security-Policy': policy,
  });
  expect(await page.getByRole('listitem').first().textContent()).toBe("Guild: 5 forces in Tuek's Sietch.");
  await page.locator('summary').click();
  await press(page, 'Save as PNG');
  await page.getByText('This page does not allow making a PNG.').waitFor();
  expect(String(visitor.errors.splice(0))).toMatch(/data:image/);
});

test('a diagram and a game’s board are saved as SVG and as PNG', async () => {
  const { page } = visitor;
  const saved = async (name) => {
    const download = page.waitForEvent('download');
    await press(page, name);
    return readFileSync(await (await download).path());
  };
  await visit(MARKUP);
  await page.locator('summary').click();
  expect(String(await saved('Save as SVG'))).toMatch(/^<svg.*An arrow for Harkonnen/);
  const png = await saved('Save as PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1600]);

  await visit(
    `${SCRIPT}<dune-table position="turn 2; Bidding; Guild: 7 Basin; Guild hand: Lasgun; Ixians: 3 HMS"></dune-table>`,
  );
  await press(page, 'Draw, save or edit this position');
  const board = String(await saved('Save as SVG'));
  expect([/Guild: 7 forces in Basin/.test(board), /class="pointer"/.test(board), /Lasgun/.test(board)]).toEqual([
    true,
    true,
    false,
  ]);
});

test('the programs of the guide run in Node, and the picture is an image in a browser', async () => {
  const cwd = project({ 'game.js': GAME, 'picture.js': PICTURE });
  const run = (file) => execFileSync(process.execPath, [file], { cwd, encoding: 'utf8' }).trim();
  expect([run('game.js'), run('picture.js')]).toEqual([/console\.log.*\/\/ (.*)/.exec(GAME)![1], '']);
  await visitor.page.goto(pathToFileURL(join(cwd, 'opening.svg')).href);
  expect(
    await visitor.page.evaluate(() => [
      document.querySelector('parsererror'),
      document.querySelectorAll('.token').length,
    ]),
  ).toEqual([null, 2]);
});

test('the guide’s position is legal in its editor, and a link opens it on the demo’s page', async () => {
  const page = await visit(EDITOR);
  await press(page, 'Text');
  await page.getByLabel('The position as text').fill(NOTATION);
  await press(page, 'Use');
  await page.getByText('A game can start from here.').waitFor();
  const { hash } = new URL(await page.getByLabel('Link').inputValue());
  await page.goto(`${inject('demo')}editor.html${hash}`);
  await press(page, 'Text');
  expect((await page.getByLabel('The position as text').inputValue()).replaceAll('\n', '; ')).toBe(
    NOTATION.replaceAll('\n', '; '),
  );
});

test('the classroom makes a link of an opened scenario, which plays in another browser', async () => {
  const { page } = visitor;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${inject('demo')}classroom.html`);
  await page.locator('#file').setInputFiles('lessons/auction.json');
  await press(page, 'Copy a link to it');
  await page.getByText('Copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(link);
  await page.getByRole('heading', { name: JSON.parse(readFileSync('lessons/auction.json', 'utf8')).title }).waitFor();
});
