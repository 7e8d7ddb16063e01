// Opening either database.
import { Migrator } from 'kysely';
import { MIGRATIONS } from './migrations.js';
import { openPostgres } from './postgres.js';
import { fileIn, openSqlite } from './sqlite.js';
import type { Database } from './tables.js';

/** PostgreSQL at the address `database`, or else SQLite in the folder `data`. */
export interface Whereabouts {
  data: string;
  database?: string | null;
}

/** It brings the schema up to date. An error never quotes the address, which may hold a password. */
export async function openDatabase({ data, database: url }: Whereabouts): Promise<Database> {
  const database = url ? openPostgres(url) : openSqlite(data);
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
  if (!error) return database;
  await database.destroy();
  const cause = String((error as AggregateError).errors?.[0] ?? error);
  const fault = cause.includes('is missing')
    ? 'was written by a newer version, and is left as it is'
    : `cannot be opened: ${cause}`;
  throw new Error(`${url ? 'The database' : fileIn(data)} ${fault}.`);
}

/** A read or a write has failed. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  /** The connection was lost, so a write may have been made after all. Any error but SQLite's or a full disk counts as that. */
  readonly isOutage: boolean;

  constructor(cause: unknown) {
    super(String(cause));
    this.isOutage = !/^(SQLITE|53100)/.test(String((cause as { code?: unknown } | null)?.code));
  }
}

/** PostgreSQL's own errors may quote a row, and so a game's secrets. This one has the message alone. */
export const storing = <Value>(work: Promise<Value>): Promise<Value> =>
  work.catch((error: unknown) => Promise.reject(new StoreError(error)));
