// Who may see and do what: people, bots in their seats, teachers and projectors.
import { expect, test } from 'vitest';
import { createGame } from '../../src/headless.js';
import { seatedAt } from '../../src/host/deal.js';
import { AUCTION, bid, labelOf, openRoom, PAUSED, stagedRoom, topBid } from './room.js';

const STOP = { karama: 'stop', card: 'stop', traitor: 'stop', other: 'stop', callsTraitor: false };
const ALL = ['guild', 'fremen', 'harkonnen'];

test('every seat that is no person’s gets a bot, of its own level or medium, and the game’s seed', () => {
  const game = createGame({ factions: ALL, seed: 1 });
  expect(seatedAt(game, { people: ['guild'], bots: { fremen: 'easy' }, seed: 5 }).label).toEqual({
    name: '',
    people: ['guild'],
    bots: { fremen: 'easy', harkonnen: 'medium' },
    botSeed: 5,
  });
});

test('alone against bots, a person hands their seat over and takes it back, and nobody is asked', async () => {
  const loaded = [];
  const loadPacks = async ({ bots }) => void loaded.push(bots);
  const { join } = await stagedRoom(AUCTION, ['guild'], { ...PAUSED, loadPacks });
  const { seats, asked } = join('guild');
  expect((await seats.takeOver('guild', 'wizard')).ok).toBe(false);
  await seats.openHistory('guild');
  await seats.takeOver('guild', 'hard');
  expect([seats.vote, seats.history?.step]).toEqual([null, 0]);
  seats.closeHistory();
  expect([seats.bots, asked()]).toEqual([{ guild: 'hard', fremen: 'medium', harkonnen: 'medium' }, undefined]);
  await seats.handBack('guild');
  expect([asked()!.kind, loaded]).toEqual(['bid', [{ fremen: 'medium', harkonnen: 'medium' }, 'hard', null]]);
});

test('with several people a bot needs the word of those who are playing, and taking the seat back needs nobody’s', async () => {
  const { join } = await stagedRoom(AUCTION, ALL, PAUSED);
  const [guild, fremen, harkonnen] = ALL.map(join);
  await harkonnen.seats.takeOver('harkonnen');
  expect([guild.seats.bots, guild.seats.vote]).toMatchObject([{}, { deed: 'take-over', people: ALL }]);
  for (const [seat, { seats }] of Object.entries({ guild, fremen })) await seats.answerVote(seat, true);
  await fremen.seats.takeOver('fremen');
  expect([guild.seats.bots, guild.seats.vote!.people]).toEqual([{ harkonnen: 'medium' }, ['guild', 'fremen']]);
  await guild.seats.answerVote('guild', false);
  await harkonnen.seats.takeOver('harkonnen', 'easy');
  expect(guild.seats.vote!.people, 'whoever asks has a voice').toEqual(ALL);
  await harkonnen.seats.handBack('harkonnen');
  expect([guild.seats.bots, guild.seats.vote]).toEqual([{}, null]);
});

test('a vote outlasts a private change, and an answer that changes nothing is not stored', async () => {
  const { join, store, host } = await stagedRoom(AUCTION, ALL, PAUSED);
  const [guild, fremen] = ALL.map(join);
  await guild.seats.answerVote('guild', true);
  await guild.seats.takeOver('guild');
  await guild.seats.answerVote('guild', true);
  expect(store.writes).toHaveLength(1);
  await fremen.seats.setAsking('fremen', STOP);
  host.configure({ forbidsTakeBack: true });
  await host.idle();
  expect(fremen.seats.vote).toMatchObject({ agreed: ['guild'], outcome: null });
});

test('a teacher with open hands sees and plays every seat, and one without only sees', async () => {
  const { host, join } = await stagedRoom(AUCTION, ['fremen', 'harkonnen'], PAUSED);
  const { seats } = join('teacher');
  expect([
    Object.keys(seats.view('guild').secrets),
    seats.people,
    seats.prompts('guild'),
    seats.prompts('fremen'),
  ]).toEqual([ALL, [], [], []]);
  host.configure({ hasOpenHands: true });
  const [{ id }] = seats.prompts('guild');
  expect(await seats.play({ seat: 'guild', prompt: id, answer: bid(1) })).toEqual({ ok: true });
  expect([seats.people, seats.prompts('fremen')[0].kind]).toEqual([['fremen', 'harkonnen'], 'bid']);
  expect(await seats.setAsking('fremen', STOP), 'a teacher has no seat of their own').toMatchObject({ ok: false });
});

test('a person cannot play a bot’s seat, and nobody can act while the table is read-only', async () => {
  const { host, join, store, clock, step } = await stagedRoom(AUCTION, ['fremen'], PAUSED);
  const fremen = join('fremen');
  fremen.connection.send({ type: 'act', id: 9, action: { seat: 'guild', prompt: 'guild/bid/1', answer: bid(1) } });
  await host.idle();
  expect(JSON.parse(fremen.heard.at(-1)![1]).outcome).toEqual({ ok: false, notice: { code: 'not-possible' } });
  await step();
  await fremen.answer('bid', bid(9));
  host.configure({ isReadOnly: true });
  host.setPace({ delay: 1, isPaused: false });
  await clock.pass(1000);
  const tried = [await fremen.seats.setAsking('fremen', STOP), await fremen.seats.takeBack('fremen')];
  expect([tried.map(({ ok }) => ok), fremen.seats.prompts('fremen'), await host.step(), store.writes.length]).toEqual([
    [false, false],
    [],
    false,
    2,
  ]);
});

test('a projector has no secrets, and does not rest in a window that only one person could answer', async () => {
  const factions = { atreides: {}, emperor: { hand: ['karama'] } };
  const { join } = await stagedRoom({ phase: 'bidding', factions }, ['emperor'], PAUSED);
  const [projector, emperor] = [join('projector').seats, join('emperor').seats];
  expect([projector.view().stack.length, projector.view().secrets, emperor.view().stack.length]).toEqual([0, {}, 1]);
});

test('a game that began elsewhere asks every seat in its windows, from its first move among several people', async () => {
  for (const [people, sharedScreen] of [
    [['guild'], ['guild']],
    [['guild', 'fremen'], ALL],
  ]) {
    const game = createGame({
      factions: ALL,
      seed: 1,
      sharedScreen: ['guild'],
      position: { turn: 2, storm: 1, ...AUCTION },
    });
    const { join, store } = await openRoom({ game, label: labelOf(game, people) }, PAUSED);
    await join('guild').answer('bid', bid(1));
    expect(store.hosted.game.position.state.options.sharedScreen).toEqual(sharedScreen);
  }
});

test('a viewer who has left is sent no more, and a host that has stopped refuses what it is asked', async () => {
  const { host, join } = await stagedRoom(AUCTION, ALL, PAUSED);
  const [guild, fremen, harkonnen] = ALL.map(join);
  harkonnen.seats.close();
  await guild.answer('bid', bid(1));
  expect([harkonnen.heard.length, topBid(fremen)]).toEqual([1, 1]);
  const [underWay, idle] = [fremen.answer('bid', bid(2)), host.idle()];
  host.stop();
  await idle;
  expect([(await underWay).ok, (await fremen.answer('bid', bid(2))).ok, await host.step()]).toEqual([
    false,
    false,
    false,
  ]);
});
