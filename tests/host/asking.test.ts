import { expect, test } from 'vitest';
import { movesOf } from '../../src/engine/game.js';
import { BEAT, EXTENSION } from '../../src/host/asking.js';
import { REPLY_DELAY } from '../../src/host/bots.js';
import { sleep } from '../../src/host/surroundings.js';
import { SimulatedClock, stagedRoom } from './room.js';

const PEOPLE = ['emperor', 'fremen', 'harkonnen'] as const;
const STOP = { karama: 'stop', card: 'stop', traitor: 'stop', other: 'stop', callsTraitor: false };

/** The Atreides are about to look at the card on auction, which any other holder of a card might cancel. */
async function atKaramaWindow(asking = {}, hand = ['karama'], options = {}) {
  const factions = { atreides: {}, emperor: { hand }, fremen: { hand: ['lasgun'] }, harkonnen: {} };
  const room = await stagedRoom({ phase: 'bidding', factions }, ['atreides', ...PEOPLE], options, { asking });
  const [emperor, fremen, watcher] = [room.join('emperor'), room.join('fremen'), room.join(null)];
  const isOpen = () => watcher.seats.view().stack.length > 0;
  expect([emperor.asked()?.kind, fremen.asked()?.kind]).toEqual(['karama', 'karama']);
  return { ...room, emperor, fremen, watcher, isOpen };
}

test('a short beat asks everyone who holds a card, names nobody, and ends in unlogged passes', async () => {
  const { clock, store, emperor, watcher, isOpen } = await atKaramaWindow();
  expect(emperor.seats.asking('emperor')!.isOnBeat).toBe(true);
  await clock.pass(BEAT - 1);
  expect([isOpen(), watcher.heard.length]).toEqual([true, 1]);
  await clock.pass(1);
  expect([isOpen(), watcher.heard.length]).toEqual([false, 2]);
  expect(watcher.heard[1][1]).not.toMatch(/"type":"change"/);
  const passes = movesOf(store.hosted.game).slice(1);
  expect(passes.map(({ action, audience, isAutomatic }) => [action!.answer.reply, audience, isAutomatic])).toEqual([
    ['pass', ['emperor'], true],
    ['pass', ['fremen'], true],
  ]);
});

test('Wait puts the one deadline off for all, as often as it is said, and the others hear nothing of it', async () => {
  const { clock, emperor, fremen, isOpen, join } = await atKaramaWindow();
  await clock.pass(BEAT - 1);
  expect(await fremen.seats.wait('fremen')).toEqual({ ok: true });
  await clock.pass(EXTENSION - 1);
  await fremen.seats.wait('fremen');
  await clock.pass(EXTENSION - 1);
  expect([emperor.asked()!.kind, emperor.heard.length]).toEqual(['karama', 1]);
  expect(await join('harkonnen').seats.wait('harkonnen'), 'a seat that is not asked').toMatchObject({ ok: false });
  await clock.pass(1);
  expect(isOpen()).toBe(false);
});

test('a Karama can be played within the beat', async () => {
  const { clock, emperor } = await atKaramaWindow();
  await clock.pass(BEAT - 1);
  expect(await emperor.answer('karama', { reply: 'play', advantage: null })).toEqual({ ok: true });
  expect(emperor.seats.view('emperor').secrets.emperor!.hand).toEqual([]);
});

test('the game waits for whoever stops, with any hand, though the beat is over for the rest', async () => {
  const { clock, emperor, fremen, isOpen } = await atKaramaWindow({ fremen: STOP });
  await clock.pass(100 * BEAT);
  expect([isOpen(), emperor.asked(), fremen.seats.asking('fremen')!.isOnBeat]).toEqual([true, undefined, false]);
  await fremen.answer('karama');
  expect(isOpen()).toBe(false);
});

test('whoever skips is not asked again, and the choice is stored and told to nobody', async () => {
  const { store, emperor, fremen, watcher } = await atKaramaWindow({ fremen: STOP });
  await emperor.seats.setAsking('emperor', { ...STOP, karama: 'skip' });
  expect([emperor.asked(), fremen.heard.length, watcher.heard.length]).toEqual([undefined, 1, 1]);
  expect(store.hosted.label.asking!.emperor!.karama).toBe('skip');
  expect(await emperor.seats.setAsking('emperor', { ...STOP, karama: 'never' })).toMatchObject({ ok: false });
});

test('at one screen nobody is timed', async () => {
  const asking = { emperor: { ...STOP, karama: 'beat' } };
  const { clock, emperor, fremen } = await atKaramaWindow(asking, ['karama'], { settings: { isOneScreen: true } });
  await clock.pass(100 * BEAT);
  expect([emperor.asked()?.kind, fremen.asked()?.kind]).toEqual(['karama', 'karama']);
});

test('a forced play is made for a person who skips', async () => {
  const factions = { guild: { hand: ['karama'], spice: 1 }, fremen: { spice: 5 } };
  const asking = { guild: { ...STOP, card: 'skip' } };
  const { join } = await stagedRoom({ phase: 'bidding', factions }, ['guild', 'fremen'], {}, { asking });
  const [guild, fremen] = [join('guild'), join('fremen')];
  await guild.answer('bid', { do: 'bid', amount: 9 });
  await fremen.answer('bid');
  expect(fremen.seats.view().log.map(({ code }) => code)).toContain('karama/played');
  expect(guild.seats.view('guild').secrets.guild).toMatchObject({ spice: 1, hand: [expect.any(String)] });
});

test.each([
  [['burseg'], 'guild'],
  [['caid'], 'emperor'],
])(
  'the preset traitor call is made if it can be, and the game does not wait either way: %s',
  async (traitors, winner) => {
    const forces = (normal) => ({ 'tueks-sietch:5': { normal } });
    const factions = { emperor: { forces: forces(9) }, guild: { forces: forces(2), traitors } };
    const preset = { ...STOP, callsTraitor: true };
    const { join } = await stagedRoom(
      { phase: 'battle', factions },
      ['emperor', 'guild'],
      {},
      { asking: { guild: preset, emperor: preset } },
    );
    const [emperor, guild] = [join('emperor'), join('guild')];
    await emperor.answer('battle-plan', { ...emperor.asked()!.default, leader: 'burseg', dial: 8 });
    await guild.answer('battle-plan');
    const over = emperor.seats.view().log.find(({ code }) => code === 'battle/over');
    expect(over?.facts.report!.winner).toBe(winner);
  },
);

/** A person's bid wins the card, and then a bot's Karama could cancel the Emperor's income. */
async function timeToShow(people, hand, thinking: number) {
  const clock = new SimulatedClock();
  const think = async (_, __, { seat, id, secret }) => {
    await sleep(clock, secret ? thinking : 0);
    return secret ? { seat, prompt: id, answer: { reply: 'pass' } } : null;
  };
  const factions = { fremen: { spice: 5 }, guild: { hand, spice: 5 }, emperor: {} };
  const { join } = await stagedRoom({ phase: 'bidding', factions }, people, { clock, think });
  const seats = people.map(join);
  await seats[0].answer('bid', { do: 'bid', amount: 1 });
  await clock.pass(1000);
  const lastPass = clock.now() + (people.length > 1 ? 0 : 1000);
  if (people.length > 1) void seats[1].answer('bid');
  await clock.pass(60_000, () => seats[0].seats.view().log.some(({ code }) => code === 'auction/sold'));
  return clock.now() - lastPass;
}

test('with several people, bots answer a window in a fixed time, whatever they hold and however long they think', async () => {
  const times = [];
  for (const [card, thinking] of [
    ['lasgun', 0],
    ['karama', 0],
    ['karama', 90],
    ['karama', 9000],
  ] as const)
    times.push(await timeToShow(['fremen', 'emperor'], [card], thinking));
  expect(times).toEqual(times.map(() => REPLY_DELAY));
});

test('against bots alone, a person is asked only when they can answer, and nothing is timed or delayed', async () => {
  expect(await timeToShow(['fremen'], ['karama'], 0)).toBe(0);
  for (const [card, kind] of [
    ['karama', 'karama'],
    ['lasgun', undefined],
  ]) {
    const factions = { atreides: {}, emperor: { hand: [card] } };
    const { clock, join } = await stagedRoom({ phase: 'bidding', factions }, ['emperor'], {
      pace: { delay: 0, isPaused: true },
    });
    const emperor = join('emperor');
    await clock.pass(100 * BEAT);
    expect([emperor.asked()?.kind, emperor.seats.asking('emperor')!.asking]).toEqual([kind, null]);
  }
});

test('a preset traitor call answers no other window, and the way for cards is not that for traitors', async () => {
  const { emperor } = await atKaramaWindow({ emperor: { ...STOP, callsTraitor: true }, fremen: STOP });
  await emperor.seats.setAsking('emperor', { ...STOP, karama: 'skip', callsTraitor: true });
  expect([emperor.asked(), emperor.seats.view('emperor').secrets.emperor!.hand]).toEqual([undefined, ['karama']]);
});

test('whoever stops only for their own affairs is asked in their own battle, and not in another’s', async () => {
  const forces = { 'carthag:11': { normal: 2 } };
  const factions = { atreides: { forces }, guild: { forces, hand: ['lasgun'] }, emperor: { hand: ['shield'] } };
  const mine = { ...STOP, karama: 'mine', card: 'skip' };
  const asking = { guild: mine, emperor: mine };
  const { join } = await stagedRoom({ phase: 'battle', factions }, Object.keys(factions), {}, { asking });
  await join('atreides').answer('prescience', { element: 'dial' });
  expect([join('guild').asked()?.kind, join('emperor').asked()]).toEqual(['karama', undefined]);
});

test('a preset traitor call leaves the person to answer a Karama’s window, and without it a traitor’s has its own way', async () => {
  const { emperor } = await atKaramaWindow({ emperor: { ...STOP, callsTraitor: true } });
  await emperor.seats.setAsking('emperor', { ...STOP, callsTraitor: true });
  expect(emperor.asked()?.kind).toBe('karama');

  const forces = { 'tueks-sietch:5': { normal: 2 } };
  const factions = { emperor: { forces }, guild: { forces } };
  const asking = { guild: { ...STOP, other: 'skip', card: 'skip' }, emperor: { ...STOP, traitor: 'skip' } };
  const { join } = await stagedRoom({ phase: 'battle', factions }, ['emperor', 'guild'], {}, { asking });
  const sides = ['emperor', 'guild'].map(join);
  for (const side of sides) await side.answer('battle-plan');
  expect(sides.map(({ asked }) => asked()?.kind)).toEqual([undefined, 'traitor']);
});

test('at one screen a person can still skip', async () => {
  const { emperor } = await atKaramaWindow({}, ['karama'], { settings: { isOneScreen: true } });
  await emperor.seats.setAsking('emperor', { ...STOP, karama: 'skip' });
  expect(emperor.asked()).toBeUndefined();
});

test('a private change neither ends the beat nor begins it anew', async () => {
  const { clock, fremen, emperor, isOpen } = await atKaramaWindow();
  await clock.pass(BEAT - 1);
  await fremen.seats.setAsking('fremen', { ...STOP, karama: 'skip' });
  expect(emperor.asked()?.kind).toBe('karama');
  await clock.pass(1);
  expect(isOpen()).toBe(false);
});

test('a Wait that is still being stored as the beat ends puts the deadline off all the same', async () => {
  const { clock, store, fremen, isOpen } = await atKaramaWindow();
  const { save } = store;
  store.save = async (...given) => (await sleep(clock, 10), save(...given));
  await clock.pass(BEAT - 1);
  void fremen.seats.wait('fremen');
  await clock.pass(BEAT);
  expect(isOpen()).toBe(true);
});
