// `npm run server:kill [KILLS]`: kills a server while several games are played, and compares its disk with what it
// acknowledged. A client would play a lost move again, so the disk is read after each kill, before the restart.
import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../server/src/storage/database.js';
import { RoomStore } from '../../server/src/storage/room-store.js';
import { pickOne, seeded } from '../../src/engine/chance.js';
import type { FactionId } from '../../src/engine/ids.js';
import { createRoom, joinRoom, type Seat } from '../../src/online.js';
import { partsOf } from '../../src/online/links.js';
import { buildServer } from '../build/server.mjs';
import { Ledger } from './ledger.js';
import { playOut } from './playing.js';
import { ServerProcess } from './process.js';

const KILLS = Number(process.argv[2] ?? 100);
const TABLES = 3;
const PEOPLE: FactionId[] = ['atreides', 'guild', 'harkonnen'];
const MOMENTS = Array.from({ length: 700 }, (_, milliseconds) => milliseconds);

await buildServer();
const server = await new ServerProcess(['--limit', 'messages-per-second=10000']).start();
const games: { token: string; ledger: Ledger; seats: Seat[]; isOver: boolean }[] = [];
let [isPlaying, acknowledged] = [true, 0];

async function addGame(): Promise<void> {
  const factions = [...PEOPLE, 'fremen', 'emperor'] as FactionId[];
  const { invite } = await createRoom(server.url, {
    factions,
    people: PEOPLE,
    rules: 'advanced',
    seed: games.length,
    botDelay: 0,
  });
  const game = { token: partsOf(invite).token, ledger: new Ledger(), seats: [] as Seat[], isOver: false };
  games.push(game);
  for (const seat of PEOPLE) game.seats.push(await joinRoom(invite, { seat, name: seat }));
  for (const seat of game.seats)
    void playOut(seat, {
      mayPlay: () => isPlaying,
      onPlayed(action, result) {
        game.ledger.note(seat, action, result);
        acknowledged += Number(result.ok);
      },
    }).then((result) => (game.isOver = result !== null));
}

/** It reads a copy, so that the server itself has to recover from the kill. */
async function audit(isSettled: boolean): Promise<void> {
  const copy = `${server.data}-copy`;
  cpSync(server.data, copy, { recursive: true });
  const database = await openDatabase({ data: copy });
  for (const { token, ledger } of games)
    await ledger.audit(database, (await new RoomStore(database).link(token))!.room, isSettled);
  await database.destroy();
  rmSync(copy, { recursive: true });
}

async function whilePlaying(): Promise<void> {
  while (games.some(({ seats }) => seats.some(({ status }) => status !== 'online'))) await sleep(20);
  for (const [before, since] = [acknowledged, Date.now()]; acknowledged === before; await sleep(5)) {
    assert.ok(Date.now() - since < 60_000, 'No game goes on.');
    while (games.filter(({ isOver }) => !isOver).length < TABLES) await addGame();
  }
}

try {
  const chance = seeded(23);
  for (let kill = 0; kill < KILLS; kill++) {
    await whilePlaying();
    await sleep(pickOne(chance, MOMENTS));
    await server.stop('SIGKILL');
    await audit(false);
    await server.start();
  }
  await whilePlaying();
  isPlaying = false;
  await sleep(2000);
  assert.equal(await server.stop(), 0);
  await audit(true);
  console.log(
    `${KILLS} kills, ${games.length} games, ${acknowledged} acknowledged moves: none lost, and none played twice.`,
  );
} finally {
  for (const { seats } of games) for (const seat of seats) seat.close();
  await server.remove();
}
