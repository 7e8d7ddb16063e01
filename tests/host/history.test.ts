// A viewer's look at the past, the log's pages, and the happenings that it is told of.
import { expect, test } from 'vitest';
import { isShownTo, logOf, RECENT_ENTRIES } from '../../src/engine/view.js';
import { gameAfter } from '../storage/games.js';
import { AUCTION, bid, labelOf, openRoom, PAUSED, stagedRoom, topBid } from './room.js';

const PEOPLE = ['guild', 'fremen', 'harkonnen'];

/** Bids of 1 and 2, with the Guild's secret choice of pauses between them. */
async function afterBids(options = {}) {
  const room = await stagedRoom({ ...AUCTION, alliances: [['guild', 'harkonnen']] }, PEOPLE, options);
  const [guild, fremen, harkonnen] = PEOPLE.map(room.join);
  await guild.answer('bid', bid(1));
  await guild.answer('pledge', { amount: 2 });
  await fremen.answer('bid', bid(2));
  return { ...room, guild, fremen, harkonnen };
}

test('the history has a step for each move that its viewer saw, and takes no move while it is open', async () => {
  const { guild, fremen, harkonnen, store } = await afterBids();
  const action = { seat: 'harkonnen', prompt: harkonnen.asked()!.id, answer: bid(3) };
  await Promise.all([
    guild.seats.openHistory('guild'),
    fremen.seats.openHistory('fremen'),
    harkonnen.seats.openHistory(null),
  ]);
  expect([guild, fremen, harkonnen].map(({ seats }) => seats.history)).toEqual([
    { step: 3, steps: 4 },
    { step: 2, steps: 3 },
    { step: 2, steps: 3 },
  ]);
  harkonnen.connection.send({ type: 'act', action, id: 99 });
  expect([JSON.parse(harkonnen.heard.at(-1)![1]).outcome.ok, store.writes.length]).toEqual([false, 3]);
  harkonnen.seats.closeHistory();
  expect([harkonnen.seats.history, await harkonnen.seats.play(action)]).toEqual([null, { ok: true }]);
});

test('it steps and jumps within its ends, and past the last step it takes in what has been played since', async () => {
  const { fremen, harkonnen } = await afterBids();
  const { seats } = fremen;
  await seats.openHistory('fremen');
  expect([await seats.step(1), await seats.step(-1), topBid(fremen)]).toEqual([false, true, 1]);
  const jumps = [-5, 0.8, 99].map((step) => (seats.goTo(step), [seats.history!.step, topBid(fremen)]));
  expect(jumps).toEqual([
    [0, undefined],
    [1, 1],
    [2, 2],
  ]);
  await harkonnen.answer('bid', bid(3));
  expect([topBid(fremen), seats.lastMove('fremen')]).toEqual([2, undefined]);
  expect(await seats.takeBack('fremen'), 'the game has gone on').toMatchObject({ ok: false });
  expect([await seats.step(1), topBid(fremen), seats.history]).toEqual([true, 3, { step: 3, steps: 4 }]);
  expect([await seats.step(-1, 'turn'), seats.history!.step]).toEqual([true, 0]);
});

test('a history that is closed while it opens stays closed, and one that cannot be read says so', async () => {
  const { guild, store } = await afterBids();
  const opening = guild.seats.openHistory('guild');
  guild.seats.closeHistory();
  await opening;
  expect(guild.seats.history).toBeNull();
  await guild.seats.openHistory('guild');
  store.readHistory = () => Promise.reject(new Error('Damaged.'));
  expect([await guild.seats.openHistory('guild'), guild.seats.history]).toEqual([
    { ok: false, notice: { code: 'not-possible' } },
    null,
  ]);
});

test('a take-back that is carried out closes every history, and a vote that is refused closes none', async () => {
  const { guild, fremen, harkonnen } = await afterBids();
  await guild.seats.openHistory('guild');
  for (const agrees of [false, true]) {
    await fremen.seats.takeBack('fremen');
    await guild.seats.answerVote('guild', true);
    await harkonnen.seats.answerVote('harkonnen', agrees);
    expect(guild.seats.history === null).toBe(agrees);
  }
});

test.each([
  [false, 4],
  [true, 3],
])('with open hands, and a projector %s, the teacher has %i steps', async (isProjected, steps) => {
  const { host, join } = await afterBids();
  host.configure({ hasOpenHands: true, isProjected });
  const { seats } = join('teacher');
  await seats.openHistory(null);
  expect(seats.history!.steps).toBe(steps);
});

test('a projector shows the moment that it is given, and the present for one that the game lacks', async () => {
  const { join } = await afterBids();
  const projector = join('projector');
  const shown = [];
  for (const moment of [{ move: 1, step: Infinity }, { move: 99, step: Infinity }, { move: 1, step: Infinity }, null]) {
    await projector.connection.showMoment(moment);
    shown.push(topBid(projector));
  }
  expect(shown).toEqual([1, 2, 1, 2]);
});

test('a viewer gets the end of its log, more on request, and then only what is new', async () => {
  const game = gameAfter(200);
  const { factions } = game.position.state.options;
  const { join, store, clock } = await openRoom({ game, label: labelOf(game, factions) }, PAUSED);
  const [seat] = factions;
  const { seats, heard, answer } = join(seat);
  const publicIn = (entries) => entries.filter((entry) => isShownTo(entry, null)).length;
  const sent = JSON.parse(heard[0][1]).log;
  expect([publicIn(sent), seats.log(seat).hasEarlier]).toEqual([RECENT_ENTRIES, true]);
  expect(sent.length).toBeGreaterThan(RECENT_ENTRIES);

  let reads = 0;
  store.readHistory = async () => void reads++;
  seats.log(seat, Infinity);
  await clock.pass(0);
  expect([seats.log(seat, Infinity), reads]).toEqual([{ entries: logOf(game, seat), hasEarlier: false }, 1]);
  await answer('offer-deal', { to: null, text: 'Peace.' });
  expect(JSON.parse(heard.at(-2)![1]).log).toMatchObject([[0, logOf(game, seat).length], { code: 'bribe/to-all' }]);
});

test('the way through the chart is sent only to a viewer who asks for it', async () => {
  const { guild, fremen, clock } = await afterBids();
  guild.seats.flow('guild');
  await expect.poll(() => guild.seats.flow('guild').trail).not.toEqual([]);
  await guild.seats.openHistory('guild');
  const latest = guild.seats.flow('guild');
  guild.seats.goTo(0);
  await clock.pass(0);
  expect(guild.seats.flow('guild')).not.toEqual(latest);
  expect(fremen.heard.join()).not.toContain('trail');
});

test('all hear of each open move, each phase, a take-back and the end, and of no secret move', async () => {
  const position = { turn: 10, phase: 'shipment', factions: { guild: {}, fremen: {} }, done: ['fremen'] };
  const { join } = await stagedRoom(position, ['guild']);
  const [guild, happened] = [join('guild'), []];
  join(null).seats.happenings.add((each) => happened.push([each.type, each.seat ?? each.phase ?? each.winners]));
  await guild.answer('ship');
  await guild.seats.takeBack('guild');
  expect(happened.splice(0)).toEqual([
    ['change', 'guild'],
    ['phase', 'shipment'],
  ]);
  expect(guild.seats.isOver).toBe(false);
  while (guild.asked()) await guild.answer(guild.asked()!.kind);
  expect(happened.filter(([type]) => type !== 'change')).toEqual([
    ['phase', 'battle'],
    ['phase', 'collection'],
    ['phase', 'mentat'],
    ['end', guild.seats.view().result!.winners],
  ]);
  expect([guild.seats.isOver, guild.seats.lastMove('guild'), (await guild.seats.takeBack('guild')).ok]).toEqual([
    true,
    undefined,
    false,
  ]);
});
