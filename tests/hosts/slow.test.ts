import { expect, test } from 'vitest';
import { createRoom } from '../../src/online.js';
import { Person, playUntil, served, withBrowser } from './people.js';

withBrowser();

async function slowGame(atLocalhost = false) {
  const server = await served();
  const position = {
    turn: 2,
    storm: 1,
    phase: 'bidding',
    factions: { guild: { spice: 9, hand: [] }, emperor: { hand: [] } },
  };
  const people = ['guild', 'emperor'];
  const { invite } = await createRoom(server.url, {
    factions: people,
    people,
    pace: 'slow',
    clock: { bank: 86_400 },
    position,
    seed: 1,
  });
  const guild = await (await Person.at('desktop', invite)).sitAs('Guild', 'Edric');
  const emperor = await (
    await Person.at('phone', atLocalhost ? invite.replace('127.0.0.1', 'localhost') : invite)
  ).sitAs('Emperor', 'Shaddam');
  return { guild, emperor };
}

test('a person leaves orders and a prepared journey, goes away, and is shown on return what they did', async () => {
  const { guild, emperor } = await slowGame();
  const choose = (label: string) => emperor.use(emperor.page.getByText(label, { exact: true }));
  await emperor.sees(/^1d \dh$/);
  const spill = () => emperor.page.locator('.track').evaluate((track) => track.scrollWidth - track.clientWidth);
  await expect.poll(spill, { message: 'the phase makes room for the clock' }).toBe(0);
  await emperor.press('Standing orders');
  await choose('In this turn');
  await emperor.page.getByLabel('Until I hold this many cards', { exact: true }).fill('9');
  await emperor.press('Prepare them');
  await emperor.sees('enter a whole number from 1 to 4');
  await emperor.page.getByLabel('Until I hold this many cards', { exact: true }).fill('1');
  await emperor.press('Prepare them');
  await emperor.choose('to', 'sietch-tabr:14');
  await emperor.count(4);
  await emperor.press('Ship 4');
  await emperor.choose('from', 'sietch-tabr');
  await emperor.choose('to', 'plastic-basin:14');
  await emperor.press('Move 4');
  await emperor.sees('Move 4 forces from Sietch Tabr to Plastic Basin');
  await emperor.press('How I am asked');
  for (const moment of ['karama', 'card'])
    await emperor.use(emperor.page.locator(`label:has([name=${moment}][value=skip])`));
  await emperor.press('Ask me this way');
  await expect.poll(() => emperor.page.locator('[data-saved=saved]').count()).toBe(1);
  const address = emperor.page.url();
  await emperor.page.goto('about:blank');

  await guild.sees('Shaddam (away)');
  await playUntil([guild], guild, 'storm-dial');
  await emperor.page.goto(address);
  await emperor.press('Show what happened');
  const missed = await emperor.page.locator('dune-missed li').allInnerTexts();
  expect(missed.join()).toMatch(
    /Emperor bought the card for 1 spice[^]*Emperor shipped 4 forces[^]*Emperor moved 4 forces/,
  );
});

test('a notice names the seat by what this device has stored, and leads to its link', async () => {
  const { emperor } = await slowGame(true);
  const { page } = emperor;
  await page.context().grantPermissions(['notifications']);
  // The browser's own push service is not reached: the subscription is made up, and the notice is handed to the worker.
  await page.evaluate(() => {
    const made = { endpoint: 'https://fcm.googleapis.com/never-posted-to', keys: { p256dh: 'none', auth: 'none' } };
    PushManager.prototype.subscribe = async () => ({ toJSON: () => made });
  });
  const devtools = await page.context().newCDPSession(page);
  const registrations = [];
  devtools.on('ServiceWorker.workerRegistrationUpdated', (update) => registrations.push(...update.registrations));
  await devtools.send('ServiceWorker.enable');
  await emperor.press('People and links');
  await emperor.use(page.getByText('Notify this device'));
  const tags = () =>
    page.evaluate(async () =>
      (await (await caches.open('dune-table-notices')).keys()).map(({ url }) => url.split('/').at(-1)),
    );
  await expect.poll(tags).toHaveLength(1);
  const { registrationId } = registrations.find(({ scopeURL }) => scopeURL.endsWith('/push/'));
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: new URL(page.url()).origin,
    registrationId,
    data: (await tags())[0],
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.getRegistration('push/')).getNotifications()).map(({ body, data }) => [
        body,
        data,
      ]),
    );
  await expect.poll(shown).toEqual([['Your game as Emperor is waiting for you.', expect.stringContaining('#room=')]]);
  await emperor.use(page.getByText('Notify this device'));
  await expect.poll(tags).toEqual([]);
});
