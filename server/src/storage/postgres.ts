// The shared database, for any number of nodes.
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Database, Tables } from './tables.js';

/** In milliseconds. A node that hangs in a transaction must not keep a room's row from the others for long. */
export const optionsFor = (url: string): pg.ClientConfig => ({
  connectionString: url,
  connectionTimeoutMillis: 5000,
  idle_in_transaction_session_timeout: 10_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
});

export function openPostgres(url: string): Database {
  const pool = new pg.Pool(optionsFor(url));
  // A lost connection also fails its query, which is where it is reported. With no listener it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}
