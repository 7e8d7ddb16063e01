import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, onTestFinished, test } from 'vitest';
import { serve } from '../../scripts/hosts/serve.js';
import { served } from './people.js';
import { project } from './project.js';
import { SNIPPETS } from './snippets.js';
import { asks, DUEL, pageOf, playSetup, press, SCRIPT, visit, visitor, withVisitor } from './visitor.js';

withVisitor();

const taken = new Set<string>();

/** A test of the snippets under a heading. It gets as many as it has parameters, which must be all. */
function snippets(heading: string, check: (...texts: string[]) => unknown) {
  taken.add(heading);
  test(`the snippets under "${heading}" work`, async () => {
    expect(SNIPPETS[heading]).toHaveLength(check.length);
    await check(...SNIPPETS[heading]);
  });
}

const moduleOf = (code: string) => `<script type="module">${code}</script>`;
const promisedBy = (code: string) => /console\.log.*\/\/ (.*)/.exec(code)![1];

async function expectLogged(body: string, code: string) {
  const logged = visitor.page.waitForEvent('console', (line) => line.type() === 'log');
  await visit(SCRIPT + body + moduleOf(`${code}; document.body.dataset.done = 'yes';`));
  expect((await logged).text()).toBe(promisedBy(code));
  await visitor.page.locator('[data-done]').waitFor();
}

async function expectAppWorks(files: Record<string, string>) {
  const folder = project({
    'index.html': pageOf('<div id="app"></div><script type="module" src="./main.js"></script>'),
    ...files,
  });
  execFileSync(process.execPath, [resolve('node_modules/vite/bin/vite.js'), 'build', '--logLevel=error'], {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const host = await serve(join(folder, 'dist'));
  onTestFinished(host.close);
  const { page } = visitor;
  await page.goto(`http://127.0.0.1:${host.port}/`);
  await page.getByRole('heading', { name: 'Phase: setup' }).waitFor();
  await playSetup(page);
  await page.getByRole('heading', { name: 'Phase: storm' }).waitFor();
}

// The suite's setup has run `npm start`, and `npm test` cannot run inside a test.
snippets('dune-table', async (commands) => {
  expect(commands.split('\n').map((line) => line.split('#')[0].trim())).toEqual(['npm start', 'npm test']);
  expect(readFileSync('.ci/run', 'utf8')).toMatch(/^npm test$/m);
  await visitor.page.goto(inject('demo'));
  await visitor.page.locator('.first-game').click();
  await asks(visitor.page, 'choose-traitor');
});

snippets('In a page', async (markup) => asks(await visit(markup), 'choose-traitor'));

snippets('In Node', (code) => {
  const printed = execFileSync(process.execPath, ['game.js'], { cwd: project({ 'game.js': code }), encoding: 'utf8' });
  expect(printed).toMatch(/^\[ .*(atreides|guild).* \]/);
});

snippets('Load it', async (markup) => {
  const folder = project({ 'page.html': markup });
  cpSync('dist/dune-table.classic.js', join(folder, 'dist/dune-table.classic.js'));
  const { page } = visitor;
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  await page.getByLabel('Homeworlds').check();
  await page.getByLabel('Seed').fill('3');
  await press(page, 'Start');
  await asks(page, 'choose-traitor');
  await page.reload();
  await asks(page, 'choose-traitor');
  await press(page, 'Menu');
  await press(page, 'Rule guide');
  await page.locator('[type=search]').fill('lasgun');
  await page.getByText('Treachery cards › Battle cards').first().waitFor();
});

snippets('Choose the game', async (markup, club) => {
  const table = (await visit(SCRIPT + markup)).locator('dune-table');
  const view = await table.evaluate((table) => table.ready.then(() => table.view('fremen')));
  expect(view).toMatchObject({
    seat: 'fremen',
    options: { factions: ['fremen', 'bene-gesserit'], modules: ['leader-skills'] },
  });

  const page = await visit(SCRIPT + club);
  await page.locator('.game').waitFor();
  expect(await page.locator('dune-table').evaluate((table) => table.view().options)).toMatchObject({
    houseRules: ['instant-bribes', 'shield-wall-stronghold'],
    handicaps: { emperor: { spice: 15, forces: 4 }, harkonnen: { tanks: 5 } },
    lastTurn: 8,
  });
});

snippets('Parts', async (parts, still) => {
  const page = await visit(SCRIPT + parts);
  const shows = { 'phase-track': '.turn', board: '.token', seat: '.purse', log: 'h3', 'phase-chart': '[aria-current]' };
  for (const [tag, selector] of Object.entries(shows))
    await page.locator(`body > dune-${tag} ${selector}`).first().waitFor();
  await visit(SCRIPT + still);
  await expect.poll(() => page.locator('tr', { hasText: 'The Great Flat' }).textContent()).toMatch(/Fremen: 6 forces/);
});

snippets('Control it', async (code) => {
  await expectLogged('<dune-table></dune-table>', code);
  await expect.poll(() => visitor.page.title()).toBe('Turn 1: storm');
});

snippets('React', (component) =>
  expectAppWorks({
    'Dune.jsx': component,
    'main.js': `import { createElement } from 'react'; import { createRoot } from 'react-dom/client'; import Dune from './Dune.jsx';
      createRoot(document.getElementById('app')).render(createElement(Dune));`,
  }),
);

snippets('Vue', (component, config) =>
  expectAppWorks({
    'Dune.vue': component,
    'vite.config.js': config,
    'main.js': `import { createApp } from 'vue'; import Dune from './Dune.vue'; createApp(Dune).mount('#app');`,
  }),
);

snippets('Size and look', async (styles) => {
  const page = await visit(`${SCRIPT}<style>${styles}</style><dune-table ${DUEL}></dune-table>`);
  const styleOf = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((each) => ({ ...getComputedStyle(each) }));
  expect((await styleOf('.primary')).backgroundColor).toBe('rgb(0, 95, 115)');
  expect((await styleOf('.table')).height).toBe('640px');
  expect((await styleOf('.scroller')).fontStyle).toBe('italic');
});

snippets('Texts', async (code) => {
  await expectLogged(`<dune-table ${DUEL}></dune-table>`, code);
  await visitor.page.getByRole('button', { name: 'Menü' }).waitFor();
});

snippets('In a strict page', async (header) => {
  const page = await visit(
    `${SCRIPT}<dune-table id="game" ${DUEL}></dune-table><dune-phase-chart for="game"></dune-phase-chart>
     <dune-lesson src="/lessons/junction.json"></dune-lesson><dune-board></dune-board>
     <script src="/dist/dune-table.classic.js" defer></script>`,
    Object.fromEntries([header.split(/: (.*)/)]),
  );
  const table = page.locator('dune-table');
  await playSetup(table);
  await page.locator('body > dune-phase-chart .column').first().waitFor();
  await page.locator('body > dune-board .token').first().waitFor();
  expect(await page.locator('.worlds').evaluate((each) => getComputedStyle(each).display)).toBe('flex');
  await press(table, 'Menu');
  await press(table, 'Rule guide');
  await table.locator('[type=search]').waitFor();
  // The policy was in force.
  await expect(page.evaluate(() => (document.body.innerHTML = '<p>'))).rejects.toThrow('TrustedHTML');
  await expect.poll(() => visitor.errors.length).toBe(1);
  expect(visitor.errors.pop()).toMatch('TrustedHTML');
});

snippets('In your own page', async (markup) => {
  const server = await served('--allow-origin', `http://127.0.0.1:${visitor.host.port}`);
  const policy = `default-src 'none'; script-src 'self'; connect-src ${server.url} ${server.url.replace('http', 'ws')}; require-trusted-types-for 'script'`;
  const page = await visit(SCRIPT + markup.replace('https://dune.example.org', server.url), {
    'Content-Security-Policy': policy,
  });
  await press(page, 'Play with friends');
  await press(page, 'Get an invitation');
  expect(await page.getByLabel('Invitation', { exact: true }).inputValue()).toContain(`${server.url}#room=`);
});

snippets('From a program', async (code) => {
  const cwd = project({ 'room.js': code.replace('http://localhost:8080', (await served()).url) });
  expect(execFileSync(process.execPath, ['room.js'], { cwd, encoding: 'utf8' }).trim()).toBe(promisedBy(code));
});

test('no snippet is left without a test', () => expect(Object.keys(SNIPPETS)).toEqual([...taken]));
