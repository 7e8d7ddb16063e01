// The command `dune-table-server`.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { partsOf } from '../../src/online/links.js';
import { messageOf } from '../../src/storage/bad-save.js';
import { type Config, readArguments, USAGE } from './config.js';
import { startServer } from './server.js';
import { copyDatabase } from './storage/copy.js';
import { openDatabase, type Whereabouts } from './storage/database.js';
import { RoomStore } from './storage/room-store.js';
import { backUp, fileIn } from './storage/sqlite.js';
import type { Database } from './storage/tables.js';

/** The package has the demo beside `dist/`. In a checkout it is the project's own. */
function siteFolder(): string {
  const isCheckout = existsSync(new URL('../src', import.meta.url));
  return fileURLToPath(new URL(isCheckout ? '../../site' : '../site', import.meta.url));
}

/** A database's error may have a row among its fields, and so a game's secrets. */
const described = ({ name, message, stack }: Error): { type: string; message: string; stack: string } => ({
  type: name,
  message,
  stack: stack ?? '',
});

async function serve(config: Config): Promise<void> {
  // On a large machine V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=40');
  const site = siteFolder();
  const server = await startServer(config, {
    site,
    thinker: new URL('thinker.js', import.meta.url),
    logger: { stream: process.stderr, serializers: { err: described } },
  });
  let stopping: Promise<void>;
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.on(signal, () => (stopping ??= server.close().then(() => process.exit())));
  console.log(`Listening on ${server.url.slice(0, -1)}`);
  if (existsSync(site))
    console.log(`The demo is at ${server.url.replace('127.0.0.1', 'localhost')} (Ctrl+C stops it).`);
  console.log(
    server.rooms.url
      ? `Links are to ${server.rooms.url}`
      : 'Only this machine can reach it. To open it to the local network, add --host 0.0.0.0',
  );
}

async function withDatabase(where: Whereabouts, work: (database: Database) => Promise<string>): Promise<string> {
  if (!where.database && !existsSync(fileIn(where.data)))
    throw new Error(`There is no database in ${where.data}. Name its folder with --data.`);
  const database = await openDatabase(where);
  return work(database).finally(() => database.destroy());
}

async function backUpTo(database: Database, file: string): Promise<string> {
  if (existsSync(file)) throw new Error(`${file} exists already, and is left as it is.`);
  // The copy holds every game's secrets.
  process.umask(0o077);
  await backUp(database, file);
  return `The database has been copied to ${file}.`;
}

async function deleteRoom(database: Database, link: string): Promise<string> {
  const store = new RoomStore(database);
  const found = await store.link(partsOf(link).token);
  if (!found) throw new Error('That link opens no room in this database.');
  await store.delete(found.room);
  return 'The room has been deleted.';
}

function copy({ data, database }: Config): Promise<string> {
  if (!database) throw new Error('Name the PostgreSQL database to copy into with --database.');
  return withDatabase({ data }, (source) =>
    withDatabase({ data, database }, async (target) => `Rooms copied: ${await copyDatabase(source, target)}.`),
  );
}

function run([command, subject, ...more]: string[], config: Config): Promise<string> {
  if (command === 'copy' && !subject) return copy(config);
  if (command === 'backup' && config.database) throw new Error('Back PostgreSQL up with its own pg_dump.');
  const work = command === 'backup' ? backUpTo : command === 'delete' ? deleteRoom : null;
  if (!work || !subject || more.length > 0) throw new Error(USAGE);
  return withDatabase(config, (database) => work(database, subject));
}

async function main(args: string[]): Promise<void> {
  const { words, isHelp, config } = readArguments(args);
  if (words.length === 0 && !isHelp) return serve(config);
  console.log(isHelp ? USAGE : await run(words, config));
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  const isPortTaken = (error as { code?: unknown }).code === 'EADDRINUSE';
  console.error(isPortTaken ? 'That port is in use. Choose another with --port.' : messageOf(error));
  process.exit(1);
});
