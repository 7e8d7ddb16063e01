// The embedded database: one SQLite file.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql, SqliteAdapter, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import type { Database, Tables } from './tables.js';

export const fileIn = (folder: string): string => join(folder, 'rooms.sqlite');

/** SQLite can change a schema inside a transaction, though Kysely does not ask it to. A crash then leaves no half of one. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

const PRAGMAS = [
  'busy_timeout = 5000',
  'journal_mode = WAL',
  // A commit is on the disk before it is acknowledged.
  'synchronous = FULL',
  'foreign_keys = ON',
  // A deleted room's names and chat do not linger in free pages.
  'secure_delete = ON',
];

/** It makes the folder if need be. */
export function openSqlite(folder: string): Database {
  // The games' secrets are for no other user of the machine.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(fileIn(folder));
  for (const pragma of PRAGMAS) file.exec(`PRAGMA ${pragma}`);
  return new Kysely<Tables>({ dialect: new Dialect({ database: file }) });
}

/** A consistent copy in one file, which must not exist yet. */
export async function backUp(database: Database, file: string): Promise<void> {
  await sql`VACUUM INTO ${file}`.execute(database);
}

/** Empties the write-ahead log, which would otherwise keep deleted rows until it is written over. */
export async function purge(database: Database): Promise<void> {
  if (database.getExecutor().adapter instanceof SqliteAdapter)
    await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(database);
}
