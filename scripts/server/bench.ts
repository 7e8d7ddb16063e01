// `npm run bench:server [sqlite] [postgres]`: one node under load from this process, on loopback. It needs Linux, and 5 GB of disk.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from '../../server/src/storage/tables.js';
import { openDatabase } from '../../server/src/storage/database.js';
import { purge } from '../../server/src/storage/sqlite.js';
import { buildServer } from '../build/server.mjs';
import { Crowd, type Run } from './bench/crowd.js';
import { bareRate, scripts, storeBotRooms, storeIdleRooms, storeLiveRooms } from './bench/rooms.js';
import { newDatabase, Postgres } from './postgres.js';
import { ServerProcess } from './process.js';

const [ROOMS, RATE, IDLE_ROOMS, BOT_ROOMS] = [500, 100, 100_000, 20];
const TARGET = { p95: 150, megabytes: 1000, change: 1.2 };
const MODEL = `live-${ROOMS / 2}`;

const megabytesOf = ({ pid }: ServerProcess): number =>
  Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 0.001024;

function check(isMet: boolean, target: string): void {
  if (isMet) return;
  console.log(`  MISSED: ${target}`);
  process.exitCode = 1;
}

interface Node {
  server: ServerProcess;
  database: Database;
  crowd: Crowd;
}

async function prepare(postgres: Postgres | null, idleRooms: number): Promise<Node> {
  const url = postgres && (await newDatabase(postgres.url));
  const server = new ServerProcess([
    ...(url ? ['--database', url] : []),
    '--limit',
    `sockets-per-address=${6 * ROOMS}`,
  ]);
  const database = await openDatabase({ data: server.data, database: url });
  const crowd = new Crowd(await storeLiveRooms(database, games, ROOMS));
  await storeIdleRooms(database, MODEL, idleRooms);
  await (url ? sql`VACUUM ANALYZE`.execute(database).then(() => sql`CHECKPOINT`.execute(database)) : purge(database));
  return { server, database, crowd };
}

function report(
  title: string,
  { server }: Node,
  runs: Run[],
): { p95: number; megabytes: number; refused: number; keepsUp: boolean } {
  const times = runs.flatMap((run) => run.times).sort((a, b) => a - b);
  const sum = (part: 'refused' | 'seconds'): number => runs.reduce((total, run) => total + run[part], 0);
  const [median, p95] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)]!) as [number, number];
  const [played, refused, megabytes] = [
    times.length / sum('seconds'),
    sum('refused') / sum('seconds'),
    megabytesOf(server),
  ];
  const delays = `median ${median.toFixed(1)} ms, 95% within ${p95.toFixed(1)} ms`;
  console.log(
    `  ${title}: ${played.toFixed(0)} played and ${refused.toFixed(0)} refused a second, ${delays}, at most ${megabytes.toFixed(0)} MB`,
  );
  return { p95, megabytes, refused, keepsUp: p95 <= TARGET.p95 && refused === 0 };
}

/** Two nodes with the same live rooms take turns, so that whatever else the machine does falls on both. */
async function compare(plain: Node, crowded: Node): Promise<void> {
  const runs = new Map([plain, crowded].map((node) => [node, [] as Run[]]));
  for (const { server, crowd } of runs.keys()) {
    await crowd.connect((await server.start()).url);
    await crowd.run(RATE, 10);
  }
  for (let round = 0; round < 12; round++) for (const [{ crowd }, done] of runs) done.push(await crowd.run(RATE, 5));
  const [one, other] = [
    report(`${ROOMS} rooms`, plain, runs.get(plain)!),
    report(`Beside ${IDLE_ROOMS} idle ones`, crowded, runs.get(crowded)!),
  ];
  check(one.keepsUp && one.megabytes < TARGET.megabytes, `95% within ${TARGET.p95} ms, in under 1 GB`);
  check(
    other.p95 <= one.p95 * TARGET.change && other.megabytes <= one.megabytes * TARGET.change,
    'idle rooms change neither by more than a fifth',
  );
}

async function strain(node: Node): Promise<void> {
  const run = async (title: string, rate: number, seconds: number): Promise<ReturnType<typeof report>> =>
    report(`${title}, ${rate} a second`, node, [await node.crowd.run(rate, seconds)]);
  let rate = RATE;
  while ((await run('Rising', (rate += 25), 8)).keepsUp);
  console.log(`  It keeps up with ${rate - 25} a second.`);
  check((await run('Overloaded', 3 * rate, 10)).refused > 0, 'past its rate it refuses');
  check((await run('Straight afterwards', RATE, 10)).keepsUp, 'it recovers');
  await storeBotRooms(node.database, games, BOT_ROOMS);
  await sleep(5000);
  check(
    (await run(`Beside ${BOT_ROOMS} tables of brutal bots`, RATE, 20)).keepsUp,
    'thinking bots delay no other room',
  );
}

async function bench(postgres: Postgres | null): Promise<void> {
  const [plain, crowded] = [await prepare(postgres, 0), await prepare(postgres, IDLE_ROOMS)];
  try {
    await compare(plain, crowded);
    await plain.server.stop();
    await strain(crowded);
    await crowded.server.stop();
    const [error] = /.*"level":[56].*/.exec(plain.server.log + crowded.server.log) ?? [];
    check(!error, `no error is logged: ${error}`);
    console.log(`  Bare transactions: ${(await bareRate(crowded.database, MODEL, 8)).toFixed(0)} a second.`);
  } finally {
    for (const { crowd, database, server } of [plain, crowded]) {
      crowd.close();
      await database.destroy();
      await server.remove();
    }
  }
}

await buildServer();
const games = scripts(10);
for (const store of process.argv.length > 2 ? process.argv.slice(2) : ['sqlite', 'postgres']) {
  console.log(store);
  const postgres = store === 'postgres' ? await Postgres.create() : null;
  await bench(postgres).finally(() => postgres?.remove());
}
