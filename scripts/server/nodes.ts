// `npm run server:nodes [GAMES]`: three nodes on one PostgreSQL finish games while nodes are killed, the database is
// restarted, and one seat of each game races itself from two connections with different answers.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../server/src/storage/database.js';
import { GameStore } from '../../server/src/storage/game-store.js';
import { RoomStore } from '../../server/src/storage/room-store.js';
import { pickOne, seeded } from '../../src/engine/chance.js';
import type { FactionId } from '../../src/engine/ids.js';
import { load, save } from '../../src/headless.js';
import { createRoom, joinRoom } from '../../src/online.js';
import { partsOf } from '../../src/online/links.js';
import { buildServer } from '../build/server.mjs';
import { balance } from './balancer.js';
import { Ledger } from './ledger.js';
import { type Playing, playOut } from './playing.js';
import { Postgres } from './postgres.js';
import { ServerProcess } from './process.js';

const GAMES = Number(process.argv[2] ?? 200);
const AT_ONCE = 40;
const PEOPLE: FactionId[] = ['atreides', 'guild', 'harkonnen'];
/** In milliseconds: a game in which nothing has been acknowledged for so long is stuck. */
const STUCK = 120_000;

await buildServer();
const postgres = await Postgres.create();
const args = ['--database', postgres.url, '--limit', 'messages-per-second=10000', '--limit', 'rooms-per-hour=100000'];
const nodes = await Promise.all([1, 2, 3].map(() => new ServerProcess(args).start()));
const balancer = await balance(nodes.map(({ url }) => url));
const games: { token: string; ledger: Ledger }[] = [];
const counts = { acknowledged: 0, lostRaces: 0, kills: 0, restarts: 0 };

/** For whatever fails outright while its node or the database is away. */
async function insisting<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!['offline', 'not-stored'].includes((error as { code: string }).code)) throw error;
      await sleep(300);
    }
  }
}

async function playGame(seed: number): Promise<void> {
  const options = {
    factions: [...PEOPLE, 'fremen' as const],
    people: PEOPLE,
    rules: 'advanced' as const,
    lastTurn: 3,
    seed,
    botDelay: 0,
  };
  const { invite } = await insisting(() => createRoom(balancer.url, options));
  const seats = await Promise.all(PEOPLE.map((seat) => insisting(() => joinRoom(invite, { seat, name: seat }))));
  const [rival, ledger] = [await insisting(() => joinRoom(seats[0]!.link)), new Ledger()];
  const watchdog = setTimeout(
    () => assert.fail(`Game ${seed} is stuck in ${JSON.stringify(rival.view()?.asked)}.`),
    STUCK,
  );
  const byDefault: Playing['choose'] = (_, { seat, id, default: answer }) => ({ seat, prompt: id, answer: answer! });
  await Promise.all(
    [...seats, rival].map((seat) =>
      playOut(seat, {
        choose: seat === rival ? byDefault : undefined,
        onPlayed(action, result) {
          ledger.note(seat, action, result);
          counts[result.ok ? 'acknowledged' : 'lostRaces']++;
          if (result.ok) watchdog.refresh();
        },
      }),
    ),
  );
  clearTimeout(watchdog);
  for (const seat of [...seats, rival]) seat.close();
  if (games.push({ token: partsOf(invite).token, ledger }) % 20 === 0) console.log(`${games.length} games`, counts);
}

async function disturb(): Promise<void> {
  const chance = seeded(24);
  while (games.length < GAMES) {
    await sleep(pickOne(chance, [4000, 6100, 8300, 10_700]));
    if (counts.kills >= 5 * counts.restarts + 3) {
      await postgres.stop(counts.restarts++ % 2 === 0 ? 'immediate' : 'fast');
      await sleep(1000);
      await postgres.start();
    } else {
      const node = pickOne(chance, nodes);
      await node.stop('SIGKILL');
      await node.start();
      counts.kills++;
    }
  }
}

async function audit(): Promise<void> {
  const database = await openDatabase({ data: '', database: postgres.url });
  for (const { token, ledger } of games) {
    const { room } = (await new RoomStore(database).link(token))!;
    await ledger.audit(database, room, true);
    const store = new GameStore(database, room);
    await store.read();
    await store.readHistory();
    // `load` checks every past position.
    assert.ok(load(save(store.known.hosted.game)).position.state.result);
  }
  await database.destroy();
}

try {
  let started = 0;
  const table = async (): Promise<void> => {
    while (started < GAMES) await playGame(++started);
  };
  await Promise.all([disturb(), ...Array.from({ length: AT_ONCE }, table)]);
  await audit();
  console.log(`${GAMES} games finished and load whole. No acknowledged move is lost or doubled.`, counts);
} finally {
  balancer.close();
  await Promise.all(nodes.map((node) => node.remove()));
  await postgres.remove();
}
process.exit();
