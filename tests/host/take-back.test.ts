// Taking a move back alone against bots, where nobody is asked.
import { expect, test } from 'vitest';
import { movesOf } from '../../src/engine/game.js';
import { gameAt } from '../../src/engine/line.js';
import { AUCTION, bid, PAUSED, stagedRoom, topBid } from './room.js';

async function afterBid(settings = {}, label = {}) {
  const room = await stagedRoom(AUCTION, ['guild'], { ...PAUSED, settings: { isOneScreen: true, ...settings } }, label);
  const guild = room.join('guild');
  expect([guild.seats.lastMove('guild'), (await guild.seats.takeBack('guild')).ok]).toEqual([undefined, false]);
  await guild.answer('bid', bid(1));
  return { ...room, guild };
}

test('it names the person’s own move, takes the bots’ later ones with it, and closes the history', async () => {
  const { step, guild } = await afterBid();
  await step();
  expect(guild.seats.lastMove('guild')).toMatchObject([{ code: 'bid/made', facts: { seat: 'guild' } }]);
  await guild.seats.openHistory('guild');
  expect([await guild.seats.takeBack('guild'), topBid(guild), guild.seats.history]).toEqual([
    { ok: true },
    undefined,
    null,
  ]);
});

test('the move that it names holds no line that is another’s secret', async () => {
  const factions = { guild: {}, atreides: { spice: 0 } };
  const { join, step, store } = await stagedRoom({ phase: 'bidding', factions }, ['guild'], PAUSED);
  const guild = join('guild');
  await guild.answer('bid', bid(1));
  while (!guild.asked() && (await step()));
  await guild.answer('bid');
  const isHidden = ({ audience }) => audience?.includes('guild') === false;
  const { log } = movesOf(store.hosted.game).findLast(({ action }) => action?.seat === 'guild');
  const named = guild.seats.lastMove('guild');
  expect([log.some(isHidden), named.length > 0, named.some(isHidden)]).toEqual([true, true, false]);
});

test('two presses take back one move, and one that crosses a bot’s move takes back none', async () => {
  const { host, step, guild, store } = await afterBid();
  await guild.answer('pauses', { phase: true });
  const presses = await Promise.all([guild.seats.takeBack('guild'), guild.seats.takeBack('guild')]);
  expect([presses.map(({ ok }) => ok), topBid(guild)]).toEqual([[true, false], 1]);
  const { sequence } = JSON.parse(guild.heard.findLast(([, text]) => text.includes('"update"'))![1]);
  await step();
  const writes = store.writes.length;
  guild.connection.send({ type: 'takeBack', seat: 'guild', sequence, id: 99 });
  await host.idle();
  expect(store.writes).toHaveLength(writes);
});

test('take-backs are undone in turn, by a person, also after a bot has moved', async () => {
  const { step, guild, join } = await afterBid();
  await guild.answer('pauses', { phase: true });
  await guild.seats.takeBack('guild');
  await step();
  expect([guild.seats.canUndoTakeBack, join(null).seats.canUndoTakeBack]).toEqual([true, false]);
  await guild.seats.takeBack('guild');
  await guild.seats.undoTakeBack();
  expect(topBid(guild)).toBeGreaterThan(0);
  await guild.seats.undoTakeBack();
  expect([topBid(guild), guild.seats.view().players.guild.pauses, guild.seats.canUndoTakeBack]).toEqual([
    1,
    ['phase'],
    false,
  ]);
  expect((await guild.seats.undoTakeBack()).ok).toBe(false);
});

test('an imported comment goes with its move, and comes back when that is undone', async () => {
  const notes = [0, 1].map((move) => ({ move, text: `On move ${move}` }));
  const { guild, store } = await afterBid({}, { notes });
  await guild.seats.takeBack('guild');
  expect(store.hosted.label.notes).toEqual([notes[0]]);
  await guild.seats.undoTakeBack();
  expect(store.hosted.label.notes).toEqual(notes);
  await guild.seats.takeBack('guild');
  await guild.answer('bid', bid(2));
  expect([store.hosted.game.history.move.number, store.hosted.label.notes]).toEqual([1, [notes[0]]]);
});

test.each([['text'], [[null]]])('comments with a mistake are left for a replay to report: %j', async (notes) => {
  const { guild, store } = await afterBid({}, { notes });
  expect([await guild.seats.takeBack('guild'), store.hosted.label.notes]).toEqual([{ ok: true }, notes]);
});

test('a page that forbids it offers none, and says so', async () => {
  const { guild } = await afterBid({ forbidsTakeBack: true });
  expect([guild.seats.lastMove('guild'), await guild.seats.takeBack('guild')]).toEqual([
    undefined,
    { ok: false, notice: { code: 'take-back-forbidden' } },
  ]);
});

test('between a person’s own tabs a move gives way to another move, and not to a change of orders', async () => {
  const one = await stagedRoom(AUCTION, ['guild'], { ...PAUSED, settings: { isOneScreen: true } });
  const guild = one.join('guild');
  const { hosted } = one.store;
  one.store.hosted = { ...hosted, label: { ...hosted.label, name: 'Friday' } };
  expect(await guild.answer('bid', bid(1))).toEqual({ ok: true });
  one.store.hosted = hosted;
  expect([await guild.answer('pauses', { phase: true }), topBid(guild)]).toEqual([
    { ok: false, notice: { code: 'overtaken' } },
    undefined,
  ]);
});

test('it does not name the bots’ later bids', async () => {
  const { step, guild } = await afterBid();
  await step();
  await step();
  expect(guild.seats.lastMove('guild').map(({ facts }) => facts.seat)).toEqual(['guild']);
});

test('the third take-back is the first to be undone', async () => {
  const { guild } = await afterBid();
  for (const phase of [true, false]) await guild.answer('pauses', { phase });
  const states = [];
  const note = () => states.push([topBid(guild), guild.seats.view().players.guild.pauses.length]);
  for (let presses = 0; presses < 3; presses++) await guild.seats.takeBack('guild');
  for (let presses = 0; presses < 3; presses++) await guild.seats.undoTakeBack().then(note);
  expect([states.map(([, pauses]) => pauses), guild.seats.canUndoTakeBack]).toEqual([[0, 1, 0], false]);
});

test('a request for another’s move, or to undo nothing, is refused and is no fault', async () => {
  const { guild, host, faults, step } = await afterBid();
  await step();
  const { sequence } = JSON.parse(guild.heard.findLast(([, text]) => text.includes('"update"'))![1]);
  for (const request of [{ type: 'takeBack', seat: 'fremen' }, { type: 'undoTakeBack' }]) {
    guild.connection.send({ ...request, sequence, id: 99 });
    await host.idle();
    expect([JSON.parse(guild.heard.at(-1)![1]).outcome.notice.code, faults]).toEqual(['not-possible', []]);
  }
});

test('a take-back cannot be undone once another tab has gone further back', async () => {
  const { guild, host, store } = await afterBid();
  await guild.answer('pauses', { phase: true });
  await guild.seats.takeBack('guild');
  const { game } = store.hosted;
  store.hosted = { ...store.hosted, game: gameAt(game, game.history.earlier!) };
  host.storeChanged();
  await host.idle();
  expect(guild.seats.canUndoTakeBack).toBe(false);
});
