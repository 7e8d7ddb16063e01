import { expect, test } from 'vitest';
import { clocksAfter, latePrompts, NO_CLOCKS, shownClocks } from '../../server/src/rooms/clocks.js';
import { timeAfter, timeBetween } from '../../server/src/rooms/quiet-hours.js';
import { statusByLink } from '../../server/src/rooms/status.js';
import { deal, termsOf } from '../../server/src/rooms/terms.js';
import { load, play, prompts } from '../../src/headless.js';
import { createRoom } from '../../src/online.js';
import { partsOf } from '../../src/online/links.js';
import { AUCTION, bid, eventually, seated, serving, visit } from './serving.js';

const HOUR = 3_600_000;
const NIGHT = { from: 22, to: 8, timeZone: 'Europe/Berlin' };
const at = (time: string) => Date.parse(time);
const lateIn = ({ seats }) =>
  seats.view().log.flatMap(({ code, facts }) => (code === 'clock/ran-out' ? facts.seat : []));

test.each([
  ['by day', '2027-01-04T10:07+01:00', 2, '2027-01-04T12:07+01:00'],
  ['into the night', '2027-01-04T21:30+01:00', 2, '2027-01-05T09:30+01:00'],
  ['from within the night', '2027-01-04T03:00+01:00', 1, '2027-01-04T09:00+01:00'],
  ['over a change of the clocks', '2027-03-27T21:00+01:00', 29, '2027-03-30T08:00+02:00'],
])('quiet hours do not count: %s', (_, start, hours, end) => {
  expect(timeAfter(at(start), hours * HOUR, NIGHT)).toBe(at(end));
  expect(timeBetween(at(start), at(end), Infinity, NIGHT)).toBe(hours * HOUR);
});

function timed(position, people: string[]) {
  const terms = termsOf({ factions: people, position, seed: 1, pace: 'slow', clock: { limit: 10, bank: 100 } });
  let hosted = deal(terms, people);
  let clocks = clocksAfter(NO_CLOCKS, hosted, terms.game, 0);
  return {
    shown: () => shownClocks(clocks, people, terms.game),
    late: (second: number) => latePrompts(clocks, hosted, second * 1000).map((id) => id.split('/')[0]),
    answer(second: number, seat: string, answer?: object, kind?: string) {
      const prompt = prompts(hosted.game, seat).find((each) => !kind || each.kind === kind)!;
      hosted = {
        ...hosted,
        game: play(hosted.game, { seat, prompt: prompt.id, answer: answer ?? prompt.default }).game,
      };
      clocks = clocksAfter(clocks, hosted, terms.game, second * 1000);
    },
  };
}

test('play.clock: the bank pays for what passes the limit, and a bribe does not start the clock again', () => {
  const table = timed(AUCTION, ['guild', 'fremen']);
  table.answer(20, 'guild', { to: 'fremen', amount: 1, text: 'Peace' }, 'bribe');
  expect(table.shown().guild).toEqual({ endsAt: 110_000, bank: 100_000 });
  table.answer(40, 'guild', bid(1));
  table.answer(45, 'fremen', bid(2));
  expect(table.shown()).toEqual({ guild: { endsAt: 125_000, bank: 70_000 }, fremen: { endsAt: null, bank: 100_000 } });
  expect([table.late(124), table.late(125)]).toEqual([[], ['guild']]);
});

test('play.clock: a secret window has one deadline, which no answer moves, and drains no bank', () => {
  const position = { ...AUCTION, factions: { guild: { hand: ['karama'] }, fremen: { hand: ['kulon'] } } };
  const table = timed(position, ['guild', 'fremen', 'atreides']);
  const before = table.shown();
  expect([table.late(9), table.late(10)]).toEqual([[], ['guild', 'fremen']]);
  table.answer(8, 'fremen');
  expect([table.late(10), table.shown(), before.guild.endsAt]).toEqual([['guild'], before, null]);
  table.answer(500, 'guild');
  expect(Object.values(table.shown()).map(({ bank }) => bank)).toEqual([100_000, 100_000, 100_000]);
});

test('play.clock: when time runs out a bot answers that one question, and the log and the exported game say so', async () => {
  const position = { turn: 1, storm: 1, phase: 'shipment', done: ['fremen'] };
  const { guild, fremen } = await seated(await serving(), { clock: { limit: 1 }, position, lastTurn: 1 });
  expect(fremen.room.clocks.guild.endsAt).toBeGreaterThan(0);
  await eventually(() => lateIn(fremen)[0]).toBe('guild');
  expect(guild.seats.bots).toEqual({});
  await eventually(() => fremen.seats.isOver).toBe(true);
  const { text } = await guild.request({ type: 'export' });
  expect([text.includes('clock/ran-out'), prompts(load(text))]).toEqual([true, []]);
});

test('play.clock: a secret window that runs out just passes', async () => {
  const position = { ...AUCTION, factions: { guild: { hand: ['karama'] } } };
  const { guild, atreides } = await seated(await serving(), { pace: 'slow', clock: { limit: 1 }, position }, [
    'guild',
    'atreides',
  ]);
  await eventually(() => atreides.seats.view('atreides').secrets.atreides.seen.auctionCard).toBeTruthy();
  const codes = guild.seats.view('guild').log.map(({ code }) => code);
  expect(codes.slice(0, codes.indexOf('auction/up') + 2)).not.toContain('clock/ran-out');
  expect(guild.seats.view('guild').secrets.guild.hand).toContain('karama');
});

test('a deadline outlasts a restart, and is kept with nobody connected', async () => {
  const server = await serving();
  const { guild, fremen, watch } = await seated(server, {
    clock: { limit: 2 },
    position: { turn: 2, storm: 1, phase: 'shipment' },
  });
  const { endsAt } = guild.room.clocks.guild;
  await server.restart();
  const again = await visit(guild.link);
  expect(lateIn(again).length > 0 || again.room!.clocks.guild!.endsAt === endsAt).toBe(true);
  for (const each of [guild, fremen, again]) each.close();
  await server.restart();
  const awaited = async () =>
    (await statusByLink(server.running!.rooms.services.store, partsOf(watch).token)).awaited[0]?.seat;
  await eventually(awaited).toBe('fremen');
});

test.each([
  [{ clock: {} }, /clock: It needs a limit or a bank/],
  [{ clock: { limit: 0.5 } }, /clock\.limit/],
  [{ quietHours: NIGHT }, /for a slow game/],
  [{ pace: 'slow', quietHours: { ...NIGHT, timeZone: 'Arrakeen' } }, /no time zone/],
  [{ pace: 'slow', quietHours: { ...NIGHT, from: 9 } }, /at most 18 hours/],
])('a wrong clock is refused with its cause: %j', async (options, cause) => {
  await expect(createRoom((await serving()).url, { factions: ['guild', 'fremen'], ...options })).rejects.toThrow(cause);
});
