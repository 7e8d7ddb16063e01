import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../scripts/hosts/serve.js';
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

test('the embedding page writes a snippet that gives the chosen game', async () => {
  const { page } = visitor;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await demo('embed.html');
  for (const name of ['Atreides', 'Bene Gesserit', 'Emperor', 'Fremen'])
    await page.getByLabel(name).selectOption('out');
  await page.getByLabel('Guild').selectOption('person');
  await page.getByLabel('Rules').selectOption('advanced');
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
