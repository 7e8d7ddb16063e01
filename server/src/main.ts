// The command `dune-table-server`.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { partsOf } from '../../src/online/links.js';
import { messageOf } from '../../src/storage/bad-save.js';
import { type Config, readArguments, USAGE } from './config.js';
import { startServer } from './server.js';
import { backUp, fileIn, openDatabase } from './storage/database.js';
import { RoomStore } from './storage/room-store.js';
import type { Database } from './storage/tables.js';

/** The package has the demo beside `dist/`. In a checkout it is the project's own. */
function siteFolder(): string {
  const isCheckout = existsSync(new URL('../src', import.meta.url));
  return fileURLToPath(new URL(isCheckout ? '../../site' : '../site', import.meta.url));
}

async function serve(config: Config): Promise<void> {
  const site = siteFolder();
  const server = await startServer(config, site, { stream: process.stderr });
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

async function withDatabase({ data }: Config, work: (database: Database) => Promise<string>): Promise<void> {
  if (!existsSync(fileIn(data))) throw new Error(`There is no database in ${data}. Name its folder with --data.`);
  const database = await openDatabase(data);
  console.log(await work(database).finally(() => database.destroy()));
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

async function main(args: string[]): Promise<void> {
  const { words, isHelp, config } = readArguments(args);
  const [command, subject, ...more] = words;
  if (isHelp) return console.log(USAGE);
  if (command === undefined) return serve(config);
  const work = { backup: backUpTo, delete: deleteRoom }[command];
  if (typeof work !== 'function' || !subject || more.length > 0) throw new Error(USAGE);
  return withDatabase(config, (database) => work(database, subject));
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  const isPortTaken = (error as { code?: unknown }).code === 'EADDRINUSE';
  console.error(isPortTaken ? 'That port is in use. Choose another with --port.' : messageOf(error));
  process.exit(1);
});
