// When the bots move, and who answers for a person whose time has run out.
import { expect, test } from 'vitest';
import { movesOf } from '../../src/engine/game.js';
import { createBot } from '../../src/headless.js';
import { MOMENT, REPLY_DELAY } from '../../src/host/bots.js';
import { sleep } from '../../src/host/surroundings.js';
import { AUCTION, bid, PAUSED, SimulatedClock, stagedRoom } from './room.js';

const timesOf = ({ writes }) => writes.map(([time]) => time);
const lastAction = ({ hosted }) => hosted.game.history.move.action;

/** Bots that take this long over a question that the game waits for, and make no offer. */
function slowBots(thinking: number) {
  const clock = new SimulatedClock();
  const think = async ({ level, seed }, view, prompt) => {
    if (!prompt.required) return null;
    await sleep(clock, thinking);
    return createBot({ level, seed }).choose(view, prompt);
  };
  return { clock, think };
}

test.each([
  [['harkonnen'], 300, 1300],
  [['fremen', 'harkonnen'], 300, 1000],
  [['fremen', 'harkonnen'], 1200, 2000],
])('with the people %j, a bot that thinks for %i ms moves after %i', async (people, thinking, time) => {
  const bots = slowBots(thinking);
  await bots.clock.pass(50);
  const { clock, store } = await stagedRoom(AUCTION, people, bots);
  await clock.pass(time);
  expect(timesOf(store)).toEqual([50 + time]);
});

test('a person’s private change neither puts a bot’s move off nor has it think again', async () => {
  const { clock, store, join } = await stagedRoom(AUCTION, ['fremen', 'harkonnen'], slowBots(800));
  await clock.pass(700);
  await join('fremen').seats.setOrders('fremen', { usual: {}, journey: [] });
  await clock.pass(300);
  expect([timesOf(store), lastAction(store).seat]).toEqual([[700, 1000], 'guild']);
});

test('a step lets paused bots make one move at once, and says when they have none', async () => {
  const { host, clock, store } = await stagedRoom(AUCTION, ['harkonnen'], { ...PAUSED, ...slowBots(0) });
  const stepped = async () => {
    const step = host.step();
    await clock.pass(5000);
    return [await step, store.writes.length];
  };
  expect([await stepped(), await stepped(), await stepped()]).toEqual([
    [true, 1],
    [true, 2],
    [false, 2],
  ]);
  expect(timesOf(store)).toEqual([0, 5000]);
});

test('what is on the screen is painted before the bots think, unless they are instant', async () => {
  for (const [delay, writes] of [
    [1000, 0],
    [0, 2],
  ]) {
    const options = { pace: { delay, isPaused: false }, painted: () => new Promise(() => {}), ...slowBots(0) };
    const { clock, store } = await stagedRoom(AUCTION, ['harkonnen'], options);
    await clock.pass(5000);
    expect(store.writes).toHaveLength(writes);
  }
});

test('a bot that throws, or answers another question, gives the default', async () => {
  const answers = [
    () => Promise.reject(new Error('Injected.')),
    async (_, __, { seat }) => ({ seat, prompt: 'other', answer: bid(1) }),
  ];
  for (const think of answers) {
    const { clock, store, faults } = await stagedRoom(AUCTION, ['fremen'], { think });
    await clock.pass(1000);
    expect([lastAction(store).answer.do, faults]).toEqual(['pass', []]);
  }
});

test('a pledge to one of several people comes on the step, however long the bots thought', async () => {
  const clock = new SimulatedClock();
  const think = async (_, view, { seat, id, kind }) => {
    if (kind !== 'pledge' || view.secrets[seat].pledged > 0) return null;
    await sleep(clock, 250);
    return { seat, prompt: id, answer: { amount: 2 } };
  };
  const position = { ...AUCTION, alliances: [['guild', 'harkonnen']] };
  const { store } = await stagedRoom(position, ['guild', 'fremen'], { clock, think });
  await clock.pass(1000);
  expect(timesOf(store)).toEqual([2 * REPLY_DELAY]);
});

test('the bots wait for no answer from a person who has muted them', async () => {
  const position = { phase: 'bidding', factions: { atreides: {}, guild: {}, emperor: {} } };
  const { host, clock, join } = await stagedRoom(position, ['emperor'], PAUSED);
  const emperor = join('emperor');
  await emperor.answer('mute-offers', { muted: true });
  host.setPace({ delay: 1000, isPaused: false });
  await clock.pass(MOMENT - 1);
  expect(emperor.asked()?.kind).toBe('bid');
});

test('play.clock: a bot answers the questions that have run out, and the log says whose time it was', async () => {
  const { host, store, join } = await stagedRoom(AUCTION, ['guild', 'fremen'], PAUSED);
  const guild = join('guild');
  await host.command({ type: 'timeOut', prompts: ['guild/bid/0'] });
  expect(store.writes).toEqual([]);
  await host.command({ type: 'timeOut', prompts: [guild.asked()!.id] });
  const { action, log, isAutomatic } = store.hosted.game.history.move;
  expect([action!.answer.do, isAutomatic]).toEqual(['bid', true]);
  expect(log).toMatchObject([
    { rule: 'play.clock', facts: { seat: 'guild' }, turn: 2, phase: 'bidding' },
    { code: 'bid/made' },
  ]);
});

test('play.clock: a secret window that runs out is passed, and nothing is logged of it', async () => {
  const factions = { atreides: {}, emperor: { hand: ['karama'] } };
  const { host, store, join } = await stagedRoom({ phase: 'bidding', factions }, ['atreides', 'emperor'], PAUSED);
  await host.command({ type: 'timeOut', prompts: [join('emperor').asked('karama')!.id] });
  const { action, log } = movesOf(store.hosted.game)[1];
  expect([action!.answer.reply, log.filter(({ rule }) => rule === 'play.clock')]).toEqual(['pass', []]);
});

test('a bot’s move that comes while a take-back is being stored is dropped', async () => {
  const { clock, store, faults, join } = await stagedRoom(AUCTION, ['guild']);
  const [guild, { save }] = [join('guild'), store];
  await guild.answer('bid', bid(1));
  await clock.pass(999);
  store.save = async (...given) => (await sleep(clock, 10), save(...given));
  void guild.seats.takeBack('guild');
  await clock.pass(5000);
  expect([lastAction(store), faults]).toEqual([null, []]);
});
