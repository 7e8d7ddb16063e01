import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../scripts/hosts/serve.js';
import '../../src/packs/index.js';
import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import { asks, playSetup, press, visit, visitor, withVisitor } from './visitor.js';

withVisitor();

const demo = (page: string, { port } = visitor.host) => visitor.page.goto(`http://127.0.0.1:${port}/site/${page}`);

test('the play page works with its host gone, after one visit, and under any path', async () => {
  const { page } = visitor;
  const host = await serve('.');
  onTestFinished(host.close);
  await demo('', host);
  await page.waitForFunction('navigator.serviceWorker.controller');
  host.close();
  await page.reload();
  await page
    .locator('dune-table')
    .evaluate((table) => table.start({ factions: ['atreides', 'guild'], modules: ['homeworlds'], seed: 7 }));
  await playSetup(page);
  await page.reload();
  await asks(page, 'storm-dial');
  await demo('classroom.html?show=auction', host);
  await page.locator('.narration').waitFor();
});

test('every page of the demo leads to the others in one press, from one line of a phone', async () => {
  const { page } = visitor;
  await page.setViewportSize({ width: 390, height: 844 });
  await demo('openings.html');
  const names = ['Puzzles', 'Replay', 'Editor', 'Classroom', 'Embed', 'Play'];
  for (const name of names) {
    await page.locator('nav').getByRole('link', { name, exact: true }).click();
    await page.locator('nav [aria-current=page]', { hasText: name }).waitFor();
    const links = await page.locator('nav a').evaluateAll((all) => all.map((link) => [link.text, link.offsetTop]));
    expect(new Map(links)).toEqual(new Map(names.map((each) => [each, links[0][1]])));
  }
});

test('the embedding page writes a snippet that gives the chosen game', async () => {
  const { page } = visitor;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await demo('embed.html');
  for (const name of ['Atreides', 'Bene Gesserit', 'Emperor', 'Fremen'])
    await page.getByRole('combobox', { name }).selectOption('out');
  await page.getByRole('combobox', { name: 'Guild' }).selectOption('person');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('advanced');
  await page.getByLabel('Seed').fill('12');
  for (const name of ['Homeworlds', 'No taking back', 'Log']) await page.getByLabel(name, { exact: true }).check();
  await press(page, 'Copy');
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  await press(page, 'Try it here');
  for (const show of [() => {}, () => visit(snippet)]) {
    await show();
    await page.locator('dune-log[for] h3').first().waitFor();
    expect(await page.locator('dune-table').evaluate((table) => [table.view('guild'), table.noTakeBack])).toMatchObject(
      [
        { seat: 'guild', options: { factions: ['guild', 'harkonnen'], rules: 'advanced', modules: ['homeworlds'] } },
        true,
      ],
    );
  }
});

test('the embedding page refuses house rules that contradict, and writes the others with a handicap', async () => {
  const { page } = visitor;
  await demo('embed.html');
  await page.getByText('House rules, handicaps and the last turn').click();
  expect(await page.locator('[name=handicap-ixians]').isVisible(), 'a faction that is out').toBe(false);
  for (const id of ['instant-bribes', 'no-bribes']) await page.locator(`[value=${id}]`).check();
  await page.getByText('Instant bribes and No bribes contradict each other.').first().waitFor();
  await page.locator('[value=no-bribes]').uncheck();
  await page.locator('[name=atreides-spice]').fill('15');
  await page.getByLabel('Last turn').fill('7');
  await press(page, 'Try it here');
  await page.locator('.game').waitFor();
  expect(await page.locator('dune-table').evaluate((table) => table.view().options)).toMatchObject({
    houseRules: ['instant-bribes'],
    handicaps: { atreides: { spice: 15 } },
    lastTurn: 7,
  });
});

test('the embedding page offers every faction and module', async () => {
  await demo('embed.html');
  const { page } = visitor;
  for (const faction of FACTIONS) expect(await page.locator(`select[name=${faction}]`).count()).toBe(1);
  expect(await page.locator('[name=modules]').count()).toBe(MODULES.length);
});

test('the classroom follows a clicker wherever the focus is, and keeps an opened scenario and its place', async () => {
  const { page } = visitor;
  await demo('classroom.html');
  await page.locator('input[type=file]').setInputFiles('lessons/auction.json');
  await page.locator('dune-lesson[src^=blob] .narration').waitFor();
  const step = (count: number) => page.getByText(`Step ${count} of`).waitFor();
  await page.locator('header').click({ position: { x: 2, y: 2 } });
  await page.keyboard.press('PageDown');
  await step(2);
  const narration = await page.locator('.narration').innerText();
  await page.reload();
  await step(2);
  expect(await page.locator('.narration').innerText()).toBe(narration);
  await page.locator('select[name=stride]').focus();
  await page.keyboard.press('PageUp');
  await step(1);
});

test('the classroom shows its chart on a projector of 1280 by 630', async () => {
  const { page } = visitor;
  await page.setViewportSize({ width: 1280, height: 630 });
  await demo('classroom.html?show=karama');
  await page.locator('dune-diagram').waitFor();
  const { y, height } = (await page.locator('dune-diagram').boundingBox())!;
  expect(Math.min(y + height, 630) - y).toBeGreaterThan(150);
});
