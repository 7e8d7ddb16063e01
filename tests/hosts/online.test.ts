import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { load, view } from '../../src/headless.js';
import { createRoom } from '../../src/online.js';
import { Person, playUntil, served, withBrowser } from './people.js';
import { serve } from '../../scripts/hosts/serve.js';

withBrowser();

/** `TURNS=10 npm run test:hosts -- online` plays the longest game. */
const TURNS = process.env.TURNS ?? '1';
const OFFLINE = /You are offline/;

async function restart(server, people: Person[], signal: NodeJS.Signals = 'SIGKILL') {
  await server.stop(signal);
  for (const person of people) await person.sees(OFFLINE);
  await server.start();
  for (const { page } of people) await page.getByText(OFFLINE).waitFor({ state: 'detached' });
}

test(
  'three people and three bots play an Advanced game over plain http, through reloads and a restart',
  { timeout: Number(TURNS) * 300_000 },
  async () => {
    const server = await served();
    const paul = await Person.at('desktop', server.url);
    expect(await paul.page.evaluate(() => isSecureContext)).toBe(false);
    await paul.press('Play with friends');
    const form = paul.page.locator('dune-friends-lobby');
    for (const choice of ['[name=people][value="3"]', '[name=rules][value=advanced]'])
      await form.locator(choice).press('Space');
    await form.locator('.stepper input').fill(TURNS);
    await form.locator('.seed').fill('4');
    await paul.press('Get an invitation');
    const invitation = await paul.page.getByLabel('Invitation', { exact: true }).inputValue();
    await paul.sitAs('Atreides', 'Paul');
    const edric = await (await Person.at('phone', invitation)).sitAs('Guild', 'Edric');
    const feyd = await (await Person.at('desktop', invitation)).sitAs('Harkonnen', '<b>Feyd</b>');
    const people = [paul, edric, feyd];
    expect(edric.page.url(), 'no link stays in the address bar').not.toContain('#');

    await edric.press('Menu');
    await edric.press('How I am asked');
    for (const moment of ['karama', 'card'])
      await edric.use(edric.page.locator(`label:has([name=${moment}][value=skip])`));
    await edric.press('Ask me this way');

    await playUntil(people, edric, 'bid');
    await expect.poll(() => edric.page.title()).toMatch(/^● Your turn/);
    await paul.sees('Edric plays Guild.');
    await edric.page.reload();

    // A half-filled form outlasts the server.
    await playUntil(people, paul, 'ship');
    await paul.choose('to', 'carthag:11');
    await paul.count(3);
    await restart(server, people, 'SIGTERM');
    await paul.press('Ship 3');
    await feyd.sees(/Atreides shipped 3 forces/);
    await playUntil(people, feyd, 'battle-plan');
    for (const { page } of [paul, feyd]) await page.reload();

    const kinds = new Set<string>();
    await playUntil(people, edric, 'end', (person, kind) => (kinds.add(kind), person.answerPlainly(kind)));
    for (const person of [paul, feyd]) await playUntil([person], person, 'end');
    expect([...kinds]).toEqual(expect.arrayContaining(['battle-plan', 'reveal']));
    const [download] = await Promise.all([paul.page.waitForEvent('download'), paul.press('Export this game')]);
    const end = view(load(readFileSync(await download.path(), 'utf8')));
    console.log(`The game ended on turn ${end.turn}.`);
    for (const person of people) expect((await person.view()).result).toEqual(end.result);

    await edric.press('Review the game');
    expect(await edric.page.locator('[name=reviewed]').inputValue(), 'each reviews their own seat').toBe('guild');
    await edric.press('Close');

    await paul.press('Chat');
    await paul.page.getByLabel('Your message').waitFor();
    await paul.page.keyboard.type('Well played\n');
    await feyd.sees('Well played');
    await paul.press('Close');

    await edric.press('Rematch');
    await edric.sitAs('Fremen', 'Edric');
    await paul.press('Join the rematch');
    await paul.page.locator('[data-seat=fremen]', { hasText: 'Edric' }).waitFor();
    expect(server.log).not.toMatch(/"level":[456]/);
  },
);

/** Two people in a staged position, the first of them on a phone. */
async function staged(seats: Record<string, string>, options) {
  const server = await served();
  const people = Object.keys(seats);
  const { invite } = await createRoom(server.url, { factions: people, people, seed: 1, botDelay: 0, ...options });
  const both: Person[] = [];
  for (const name of Object.values(seats))
    both.push(await (await Person.at(both.length ? 'desktop' : 'phone', invite)).sitAs(name, `${name}’s player`));
  return { both, server, reconnect: () => restart(server, both) };
}

const timesLogged = async ({ page }: Person, text: string) => page.locator('dune-log').getByText(text).count();

test('skill.banker.collect-once: a payment earns the Banker spice, which outlasts a restart and is collected once', async () => {
  const atreides = { spice: 3, skill: { card: 'spice-banker', leader: 'thufir-hawat' } };
  const position = { turn: 2, storm: 1, phase: 'shipment', lastBlows: ['old-gap'], factions: { atreides } };
  const { both, reconnect } = await staged(
    { atreides: 'Atreides', harkonnen: 'Harkonnen' },
    { modules: ['leader-skills'], position },
  );
  const [banker, payer] = both;
  await playUntil(both, payer, 'ship');
  await payer.choose('to', 'sietch-tabr:14');
  await payer.count(4);
  await payer.press('Ship 4');
  await playUntil(both, payer, 'move');
  await banker.sees('The Spice Banker earned Atreides 1 spice');
  await reconnect();
  expect(await banker.view()).toMatchObject({
    players: { atreides: { spiceInFront: 1 } },
    secrets: { atreides: { spice: 3 } },
  });
  await playUntil(both, banker, 'storm-dial');
  await reconnect();
  expect(await banker.view()).toMatchObject({
    players: { atreides: { spiceInFront: 0 } },
    secrets: { atreides: { spice: 4 } },
  });
  expect(await timesLogged(payer, 'Atreides took 1 waiting spice behind the shield.')).toBe(1);
});

test.each([
  ['Allow it', { spice: 2, hand: ['karama'] }, 1],
  [/^Stop/, { spice: 5, hand: [] }, 0],
])(
  'homeworld.guild-transport.stop-self: a transport to a homeworld rests at its stop through a restart: %s',
  async (reply, secrets, landed) => {
    const guild = { spice: 5, hand: ['karama'], forces: { 'tueks-sietch:5': { normal: 5 } } };
    const position = { turn: 2, storm: 1, phase: 'shipment', done: ['atreides'], factions: { guild } };
    const { both, reconnect } = await staged(
      { guild: 'Guild', atreides: 'Atreides' },
      { rules: 'advanced', modules: ['homeworlds'], position },
    );
    const [shipper, other] = both;
    const onCaladan = () => other.page.locator('[data-world=caladan][title*="Guild: 5 forces"]').count();
    await playUntil(both, shipper, 'ship');
    await shipper.choose('from', 'tueks-sietch');
    await shipper.count(5);
    await shipper.choose('to', 'caladan');
    await shipper.press('Ship 5');
    await playUntil(both, shipper, 'guild-stop');
    await shipper.press('Wait');
    await reconnect();
    expect(await onCaladan()).toBe(0);
    await shipper.press(reply);
    await playUntil(both, shipper, landed ? 'battle-plan' : 'move');
    expect([(await shipper.view()).secrets.guild, await onCaladan()]).toMatchObject([secrets, landed]);
  },
);

test('skill.capture.card-follows: a skilled leader is captured, with a restart before the captor decides', async () => {
  const emperor = {
    forces: { 'carthag:11': { normal: 2 } },
    skill: { card: 'warmaster', leader: 'caid' },
    deadLeaders: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'],
  };
  const battle = { territory: 'carthag', aggressor: 'harkonnen', defender: 'emperor' };
  const position = { turn: 5, storm: 1, phase: 'battle', battle, factions: { emperor } };
  const { both, reconnect } = await staged(
    { harkonnen: 'Harkonnen', emperor: 'Emperor' },
    { rules: 'advanced', modules: ['leader-skills'], position },
  );
  const [captor, loser] = both;
  await playUntil(both, captor, 'battle-plan');
  await captor.use(captor.page.locator('label:has([value=feyd-rautha])'));
  await playUntil(both, captor, 'capture');
  await captor.press('Capture one');
  await playUntil(both, captor, 'captive');
  await reconnect();
  await captor.press('Keep the captive');
  await loser.sees('Warmaster: Caid, a captive of Harkonnen');
  expect(await timesLogged(loser, 'Harkonnen took Caid from Emperor')).toBe(1);
});

test('homeworld.junction.saved: a Junction offer outlasts a restart, and is taken up while the server is away', async () => {
  const atreides = { spice: 10, forces: { 'arrakeen:10': { normal: 10 } } };
  const position = { turn: 3, storm: 1, phase: 'shipment', done: ['guild'], factions: { atreides } };
  const { both, reconnect, server } = await staged(
    { guild: 'Guild', atreides: 'Atreides' },
    { modules: ['homeworlds'], position },
  );
  const [guild, shipper] = both;
  await guild.press('Half price');
  await guild.sees('Guild offers Atreides a Junction shipment at half price.');
  await reconnect();
  await guild.press('Let Atreides ship');
  await playUntil(both, shipper, 'ship');
  await shipper.press('Use the offer');
  await shipper.choose('from', 'arrakeen');
  await shipper.count(6);
  await shipper.choose('to', 'carthag:11');
  await server.stop('SIGKILL');
  await shipper.sees(OFFLINE);
  await shipper.press('Ship 6');
  await shipper.press('Ship 6');
  await shipper.sees('Your move will be sent as soon as the server is back.');
  await server.start();
  await playUntil(both, shipper, 'move');
  const { secrets, players } = await shipper.view();
  expect([secrets.atreides.spice, players.atreides.forces['carthag:11'].normal]).toEqual([7, 6]);
});

test('a table and the parts that follow it show a room on a site that is allowed, and say so on one that is not', async () => {
  const site = await serve('.');
  onTestFinished(() => site.close());
  const originOf = (name: string) => site.put('/x', '').replace(/127.0.0.1(:\d+).*/, `${name}$1`);
  const server = await served('--allow-origin', originOf('club.test'));
  const { invite, watch } = await createRoom(server.url, { factions: ['atreides', 'guild'], people: ['guild'] });
  const body = (link: string) => `<!doctype html><script type="module" src="/dist/dune-table.js"></script>
    <dune-table id="t" room="${link}"></dune-table><dune-log for="t"></dune-log>`;
  site.put('/seat.html', body(invite));
  site.put('/watch.html', body(watch));
  const stranger = await Person.at('desktop', `${originOf('other.test')}/seat.html`);
  await stranger.sees('This server does not allow games from this site.');
  const guild = await (await Person.at('desktop', `${originOf('club.test')}/seat.html`)).sitAs('Guild', 'Edric');
  await guild.page.reload();
  await playUntil([guild], guild, 'storm-dial');
  const spectator = await Person.at('phone', `${originOf('club.test')}/watch.html`);
  await spectator.sees('Edric plays Guild.');
  const logOf = ({ page }: Person) => page.locator('body > dune-log .secret').count();
  expect([(await logOf(guild)) > 0, await logOf(spectator)]).toEqual([true, 0]);
});

test('each seat of a room reads its own language', async () => {
  const paul = await Person.at('desktop', (await served()).url);
  await paul.press('Play with friends');
  await paul.page.locator('dune-friends-lobby [name=people][value="2"]').press('Space');
  await paul.press('Get an invitation');
  const invitation = await paul.page.getByLabel('Invitation', { exact: true }).inputValue();
  await paul.sitAs('Atreides', 'Paul');
  await paul.choose('language', 'de');
  await paul.sees('Paul (du)');
  const edric = await Person.at('phone', invitation);
  await edric.page.getByLabel('Your name').fill('Edric');
  await edric.press('Play Guild');
  await playUntil([paul, edric], paul, 'bid');
  await paul.sees(/Die Fremen stellen \d+ Truppen/);
  await edric.sees(/Fremen placed \d+ forces/);
  expect(await edric.page.getByText(/Truppen/).count()).toBe(0);
});
