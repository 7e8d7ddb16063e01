// A good guest. The strict Content-Security-Policy is the guide's own, in docs.test.ts.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { asks, DUEL, pageOf, playSetup, press, SCRIPT, visit, visitor, withVisitor } from './visitor.js';

withVisitor();

const TABLE = `<dune-table ${DUEL}></dune-table>`;
const CLASSIC = '<script src="/dist/dune-table.classic.js"></script>';
const EVERYTHING = `<dune-table id="game" ${DUEL}></dune-table>
  ${['board', 'phase-track', 'log', 'seat', 'phase-chart'].map((tag) => `<dune-${tag} for="game"></dune-${tag}>`).join('')}
  <dune-lesson src="/lessons/junction.json"></dune-lesson><dune-board></dune-board>`;

async function playEverything(page: Page) {
  await playSetup(page.locator('dune-table'));
  for (const part of ['dune-lesson .column', 'dune-phase-chart[for] .column', 'dune-still .token']) {
    await page.locator(part).first().waitFor();
  }
}

test.each([
  ['module', SCRIPT],
  ['classic script', CLASSIC],
])('the %s adds no global, style or element to the page, and asks only for its own files', async (_, script) => {
  const census = `[globalThis, Symbol, Object.prototype, Array.prototype, Element.prototype, document].flatMap(Object.getOwnPropertyNames)`;
  const requests: string[] = [];
  visitor.page.on('request', (request) => requests.push(request.url()));
  const page = await visit(`<script>const before = ${census};</script>${script}${EVERYTHING}`);
  await playEverything(page);
  expect(await page.evaluate(`${census}.filter((name) => !before.includes(name))`)).toEqual([]);
  expect(await page.evaluate('document.styleSheets.length + document.adoptedStyleSheets.length')).toBe(0);
  expect(await page.evaluate('document.querySelectorAll("body *").length')).toBe(8);
  const others = requests.map((url) => url.replace(`http://127.0.0.1:${visitor.host.port}`, ''));
  expect(others.filter((path) => !path.startsWith('/dist/'))).toEqual(['/page.html', '/lessons/junction.json']);
});

test('keys are the page’s while focus is outside', async () => {
  const page = await visit(`${SCRIPT}<input autofocus><dune-table ${DUEL} open-hands></dune-table>
    <script>const taken = []; addEventListener('keydown', (event) => setTimeout(() => taken.push(event.defaultPrevented)));</script>`);
  await asks(page, 'choose-traitor');
  await page.keyboard.type('ab');
  for (const key of ['ArrowLeft', 'PageUp', 'Escape']) await page.keyboard.press(key);
  await page.keyboard.type('-');
  expect(await page.locator('body > input').inputValue()).toBe('a-b');
  await page.locator('#question').focus();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => page.evaluate('taken')).toEqual([...Array(6).fill(false), true]);
});

test('a game under way reaches its menu and its export with the connection gone', async () => {
  const page = await visit(SCRIPT + TABLE);
  await playSetup(page);
  await page.route('**/*', (route) => route.abort());
  await press(page, 'Menu');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Export/ }).click();
  expect((await download).suggestedFilename()).toMatch(/\.json$/);
});

test('two tables keep their own games, also after a reload', async () => {
  const page = await visit(SCRIPT + TABLE + TABLE);
  const [first, second] = await page.locator('dune-table').all();
  await playSetup(second);
  await page.reload();
  await asks(first, 'choose-traitor');
  await asks(second, 'storm-dial');
});

// Which copy's request is answered first is left to chance.
test('the script can be loaded twice, in both kinds', { repeats: 4 }, async () => {
  const page = await visit(
    `${SCRIPT}${SCRIPT.replace('.js', '.js?again')}${CLASSIC.replace('>', ' defer>')}${EVERYTHING}`,
  );
  await playEverything(page);
});

test('a table that is moved, or taken out for a while, goes on with its game', async () => {
  const page = await visit(`${SCRIPT}${TABLE}<section></section>`);
  await playSetup(page);
  const table = await page.locator('dune-table').elementHandle();
  await table!.evaluate((table) => document.querySelector('section')!.append(table));
  await table!.evaluate((table) => table.remove());
  await table!.evaluate((table) =>
    document.body.appendChild(document.createElement('p')).attachShadow({ mode: 'open' }).append(table),
  );
  await page.locator('[data-kind=storm-dial] [type=submit]').click();
  await asks(page, 'bid');
  await page.reload();
  await asks(page, 'bid');
});

test('it plays and saves on plain http, with its script on another origin', async () => {
  const { page, host } = visitor;
  const script = SCRIPT.replace('/dist', `http://files.test:${host.port}/dist`);
  await page.goto(host.put('/plain.html', pageOf(script + TABLE)).replace('127.0.0.1', 'school.test'));
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await playSetup(page);
  await page.reload();
  await asks(page, 'storm-dial');
});

test('in a sandboxed iframe it starts from the lobby, plays from memory and says so', async () => {
  const listener = `<script>addEventListener('dune-error', ({ detail }) => (document.body.dataset.error = detail.code));</script>`;
  visitor.host.put('/inner.html', pageOf(`${SCRIPT}<dune-table seed="7"></dune-table>${listener}`));
  const page = await visit('<iframe sandbox="allow-scripts" src="inner.html" width="1200" height="700"></iframe>');
  const frame = page.frameLocator('iframe');
  for (const faction of ['bene-gesserit', 'emperor', 'fremen', 'harkonnen'])
    await frame.locator(`[name=${faction}][value=out]`).check();
  await press(frame, 'Start');
  await playSetup(frame);
  await frame.getByRole('spinbutton').press('Enter');
  await asks(frame, 'bid');
  await frame.locator('[data-code=storage-blocked]').waitFor();
  await frame.locator('[data-error=storage-blocked]').waitFor();
});

test('a hostile reset and inherited styles change no computed style inside', async () => {
  const hostile = `
    body * { all: unset; display: revert; --accent: red; --ink: red; --body: fantasy; }
    html { font: italic 900 40px/3 fantasy; color: lime; letter-spacing: 9px; text-transform: uppercase; text-align: end;
      white-space: pre; word-break: break-all; direction: rtl; text-shadow: 2px 2px red; fill: red; stroke: red; --target: 90px; --emblem: 90px; }
    body { white-space: normal; }
    button, p, svg, h2, div { display: none !important; }`;
  const page = await visit(`${SCRIPT}<style>body { margin: 0 }</style>${EVERYTHING}`);
  await playEverything(page);
  await page.mouse.move(0, 0);
  await page.waitForFunction(`document.getElementById('game').view().asked.seats.length === 1`);
  // The log and the chart lose their heights to the reset, and grow with their content.
  const panels = page.locator('body > :not(dune-log, dune-phase-chart) .own');
  const looks = () =>
    panels.locator(':scope, *').evaluateAll((elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return [element.localName, ...[...style].map((name) => `${name}: ${style.getPropertyValue(name)}`)].join('\n');
      }),
    );
  const before = await looks();
  await page.addStyleTag({ content: hostile });
  expect(await panels.count()).toBe(6);
  for (const [at, look] of (await looks()).entries()) expect(look).toBe(before[at]);
  await page.locator('dune-table [data-kind=storm-dial] [type=submit]').click();
  await page.locator('body > dune-log').getByText('Bidding').first().waitFor();
});

test('a listener that a later script adds still hears of a mistake in the markup', async () => {
  visitor.host.put('/listener.js', `addEventListener('dune-error', ({ detail }) => (document.title += detail.code));`);
  const lesson = `<dune-lesson><script type="application/json">{ "title": "Inline" }</script></dune-lesson>`;
  const page =
    await visit(`${CLASSIC}<dune-log for="late"></dune-log>${lesson}<dune-table id="late" rules="x"></dune-table>
    <script type="module" src="listener.js"></script>`);
  await page.getByRole('heading', { name: 'Inline' }).waitFor();
  await expect.poll(() => page.title()).toBe('A hostattribute');
});

test.each([
  ['table', `<dune-table ${DUEL}></dune-table>`],
  ['lesson', '<dune-lesson src="/lessons/turn.json"></dune-lesson>'],
  ['still board', '<dune-board><script type="application/json">{"factions":["guild","fremen"]}</script></dune-board>'],
])('a %s whose parts are missing says so, and tells the page', async (_, markup) => {
  await visitor.page.route('**/parts/**', (route) => route.fulfill({ status: 404 }));
  const listener = `<script>addEventListener('dune-error', ({ detail }) => (document.title = detail.code))</script>`;
  const page = await visit(listener + SCRIPT + markup);
  await page.getByText('could not be fetched').first().waitFor();
  await page.waitForFunction('document.title === "not-fetched"');
  expect(visitor.errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
});
