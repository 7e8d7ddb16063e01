// The same tests run on SQLite with `npm test`, and on PostgreSQL with `npm run test:postgres`.
import { expect, test } from 'vitest';
import { firstStored } from '../../server/src/rooms/agenda.js';
import { newState } from '../../server/src/rooms/state.js';
import { deal, termsOf } from '../../server/src/rooms/terms.js';
import { claimDue, GameStore } from '../../server/src/storage/game-store.js';
import { Overtaken, RoomStore } from '../../server/src/storage/room-store.js';
import { movesOf } from '../../src/engine/game.js';
import { gameAt } from '../../src/engine/line.js';
import { oldestLinkOf } from '../../server/src/storage/recent-moves.js';
import { createBot, nextMove, play, view } from '../../src/headless.js';
import { emptyDatabase } from './serving.js';

const FACTIONS = ['atreides', 'guild', 'emperor', 'fremen'];
const terms = termsOf({ factions: FACTIONS, seed: 3 });
const bots = Object.fromEntries(FACTIONS.map((seat) => [seat, createBot()]));

async function storedGame() {
  const database = await emptyDatabase();
  const rooms = new RoomStore(database);
  await rooms.create('one', newState(terms), []);
  const room = (await rooms.room('one'))!;
  await rooms.commit([[room, { state: room.state, dealt: firstStored(deal(terms, FACTIONS), terms, 1000) }]]);
  const open = async () => {
    const store = new GameStore(database, 'one');
    return (await store.read(), store);
  };
  return { database, rooms, open };
}

const write = (store: GameStore, game) =>
  store.write(store.known, { ...store.known, hosted: { ...store.known.hosted, game } });

function playOn(store: GameStore, moves = 1) {
  let { game } = store.known.hosted;
  while (moves--) game = play(game, nextMove(game, bots)!).game;
  return write(store, game);
}

const contentsOf = ({ known }: GameStore) =>
  JSON.parse(JSON.stringify([known.hosted.game.position, movesOf(known.hosted.game)]));

test('of two writes on one revision exactly one is stored, and the other node reads only what is new', async () => {
  const { open } = await storedGame();
  const stores = [await open(), await open()];
  const [deal] = movesOf(stores[1].known.hosted.game);
  expect((await Promise.all(stores.map((store, at) => playOn(store, at + 1)))).sort()).toEqual([false, true]);
  for (const store of stores) await store.read();
  expect(contentsOf(stores[0])).toEqual(contentsOf(stores[1]));
  expect(movesOf(stores[1].known.hosted.game)[0]).toBe(deal);
  const { hosted } = stores[0].known;
  expect((await stores[0].read()).hosted.game).toBe(hosted.game);
});

test('a node that missed a take-back and the moves after it has the same history as the others', async () => {
  const { open } = await storedGame();
  const [one, other] = [await open(), await open()];
  await playOn(one, 12);
  await other.read();
  const { game } = one.known.hosted;
  await write(one, gameAt(game, game.history.earlier!.earlier!.earlier!));
  await other.read();
  expect(contentsOf(other)).toEqual(contentsOf(one));
  await write(one, gameAt(one.known.hosted.game, one.known.hosted.game.history.earlier!));
  await playOn(one, 5);
  await other.read();
  expect(contentsOf(other)).toEqual(contentsOf(one));
});

test('a long game keeps only its latest moves in memory, until its history is asked for', async () => {
  const { open } = await storedGame();
  const store = await open();
  for (let write = 0; write < 42; write++) await playOn(store, 10);
  for (const each of [store, await open()]) {
    expect(movesOf(each.known.hosted.game).length).toBeLessThan(320);
    await each.readHistory();
    expect(movesOf(each.known.hosted.game).map(({ number }) => number)).toEqual([...Array(421).keys()]);
  }
});

test('a take-back to the earliest move in memory leaves as much of the log as a fresh node has', async () => {
  const { open } = await storedGame();
  const store = await open();
  for (let write = 0; write < 30; write++) await playOn(store, 10);
  const { game } = store.known.hosted;
  await write(store, gameAt(game, oldestLinkOf(game.history)));
  const logOf = ({ known }: GameStore) => view(known.hosted.game).log;
  expect(logOf(store)).toEqual(logOf(await open()));
  expect(logOf(store).length).toBeGreaterThan(50);
});

test('of several nodes one claims what is due, and another can once the lease is over', async () => {
  const { database } = await storedGame();
  const claim = (now: number) => claimDue(database, now, now + 500, 10);
  expect(await claim(999)).toEqual([]);
  expect((await Promise.all([1000, 1000, 1000].map(claim))).flat()).toEqual(['one']);
  expect([await claim(1499), await claim(1500)]).toEqual([[], ['one']]);
});

test('edits to two rooms are stored together or not at all, and any text comes back as it was', async () => {
  const { rooms } = await storedGame();
  await rooms.create('other', newState(terms), []);
  const [one, other] = [(await rooms.room('one'))!, (await rooms.room('other'))!];
  const line = { sender: 1, recipient: null, line: { seat: 'guild', name: 'a\0b', text: '🐛 \ud800 \'"', to: null } };
  await rooms.commit([[other, { state: other.state, lines: [line] }]]);
  await expect(rooms.commit([one, other].map((room) => [room, { state: room.state, lines: [line] }]))).rejects.toThrow(
    Overtaken,
  );
  expect([await rooms.lines('one', 0, 9), await rooms.lines('other', 0, 9)]).toEqual([[], [line]]);
  expect(
    [...(await rooms.revisions(['one', 'other', 'gone'])).values()].map(({ gameRevision }) => gameRevision).sort(),
  ).toEqual([1, null]);
});
