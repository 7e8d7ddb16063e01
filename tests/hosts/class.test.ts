import { expect, onTestFinished, test } from 'vitest';
import { playOut } from '../../scripts/server/playing.js';
import { joinRoom } from '../../src/online.js';
import { linkTo, newToken } from '../../src/online/links.js';
import { requestOfClass } from '../../src/online/requests.js';
import { Person, playUntil, served, withBrowser } from './people.js';

withBrowser();

async function teaching(choose: (form) => Promise<unknown>) {
  const server = await served();
  const teacher = await Person.at('desktop', server.url);
  for (const name of ['Play with friends', 'Teach a class']) await teacher.press(name);
  await choose(teacher.page.locator('dune-class-form'));
  await teacher.press('Make the class');
  return { server, teacher, code: (await teacher.page.locator('.written').textContent())! };
}

test(
  'a teacher runs a class of 24 scripted pupils and one on a phone, from its code to its end',
  { timeout: 300_000 },
  async () => {
    const { server, teacher, code } = await teaching(async (form) => {
      await form.locator('[name=people][value="5"]').press('Space');
      await form.getByLabel('I can see their hands').press('Space');
      await form.locator('.stepper input').fill('1');
    });
    const chani = await Person.at('phone', server.url);
    for (const name of ['Play with friends', 'Join a class']) await chani.press(name);
    await chani.page.getByLabel('Class code').fill(` ${code.toLowerCase().replace('-', ' ')}`);
    await chani.press('Find the class');
    await chani.sees('your teacher can see every player’s cards');
    await chani.page.getByLabel('Your name').fill('Chani');
    await chani.press('Join');
    await chani.sees('Your teacher starts the game.');

    const pupils = await Promise.all(
      Array.from({ length: 24 }, async (_, at) => {
        const token = newToken();
        await requestOfClass(server.url, { type: 'join', code, name: `Pupil ${at + 1}`, token });
        return joinRoom(linkTo(server.url, token));
      }),
    );
    onTestFinished(() => pupils.forEach((pupil) => pupil.close()));
    await teacher.sees('Pupils: 25. Tables: 5.');
    await teacher.press('Start the games');
    const results = Promise.all(pupils.map((pupil) => playOut(pupil)));
    await teacher.page
      .locator('[data-table="1"]')
      .getByText(/Waiting for Chani|A secret window/)
      .waitFor();

    await teacher.press('Pause all tables');
    await chani.sees('Your teacher has paused the game.');
    await expect.poll(() => pupils.flatMap((pupil) => pupil.prompts())).toEqual([]);
    await teacher.page.reload();
    await teacher.press(/^Chani, /);
    await teacher.press(/^Bot, .* at table 2$/);
    await chani.sees('Your teacher has moved you');
    await teacher.press('Let all play on');

    const [projector] = await Promise.all([teacher.page.waitForEvent('popup'), teacher.press('Projector: table 2')]);
    await projector.locator('dune-phase-chart [aria-current]').first().waitFor();
    await projector.locator('.person', { hasText: 'Chani' }).waitFor({ state: 'attached' });
    expect(await projector.locator('.open-hand').count()).toBe(0);
    await teacher.press('Projector: table 3');
    await projector.getByText('Table 3').waitFor({ state: 'attached' });
    const [hands] = await Promise.all([teacher.page.waitForEvent('popup'), teacher.press('See hands: table 2')]);
    await hands.locator('.open-hand').first().waitFor({ state: 'attached' });
    for (const window of [projector, hands]) await window.close();

    await playUntil([chani], chani, 'end');
    expect((await results).every((result) => result!.winners.length > 0)).toBe(true);
    await expect.poll(() => teacher.page.locator('.standing').allInnerTexts()).toEqual(Array(5).fill('Over'));
    await teacher.use(teacher.page.getByText('End the class'));
    await teacher.press('End, and delete everything');
    await teacher.sees('for good');
    await teacher.press('End, and delete everything');
    await chani.sees('This link opens no room.');
    expect(server.log).not.toMatch(/"level":[456]/);
  },
);

test('a class is made from a scenario file, and a file that is none says why', async () => {
  const { server, teacher, code } = await teaching(async (form) => {
    await form
      .locator('[type=file]')
      .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Homework') });
    await form.getByText(/^notes.txt: /).waitFor();
    await form.locator('[type=file]').setInputFiles('lessons/auction.json');
    await form.getByText('Every table starts from').waitFor();
  });
  const pupil = await Person.at('phone', `${server.url}#class=${code}`);
  await pupil.page.getByLabel('Your name').fill('Leto');
  await pupil.press('Join');
  await teacher.press('Start the games');
  await teacher.sees(/Turn \d+, Bidding/);
  // The class's link leads this device back to its seat.
  await pupil.page.goto(`${pupil.page.url()}#class=${code}`);
  await pupil.page.locator('.game').waitFor();
});
