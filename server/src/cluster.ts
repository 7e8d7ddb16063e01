// This process among the nodes that share a database. They tell each other only which room has changed.
import { randomUUID } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import pg from 'pg';
import { optionsFor } from './storage/postgres.js';
import type { Database } from './storage/tables.js';

const CHANNEL = 'dune_rooms';
/** In milliseconds: after which a silent node counts as gone, and for how long announcements are gathered. */
const SILENCE = 10_000;
const GATHERING = 3;
/** So many ids fit into one notification. */
const BATCH = 150;

export interface Cluster {
  readonly node: string;
  /** Hears of the rooms that other nodes have changed. One may be missed, so the rooms are polled too. */
  onChange(room: string): void;
  announce(room: string): void;
  /** As of the last `beat`. */
  isAlive(node: string): boolean;
  /** Says that this node is alive, learns which others are, and mends the connection that it listens on. */
  beat(): Promise<void>;
  close(): Promise<void>;
}

/** The embedded database has one node, which is the same after a restart and so takes its games up at once. */
export const alone = (): Cluster => ({
  node: 'embedded',
  onChange() {},
  announce() {},
  isAlive: () => false,
  async beat() {},
  async close() {},
});

export class PostgresCluster implements Cluster {
  readonly node = randomUUID();
  onChange: Cluster['onChange'] = () => {};
  #alive = new Set<string>();
  #listener: pg.Client | null = null;
  #beating: Promise<void> | null = null;
  readonly #changed = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly url: string,
    private readonly log: FastifyBaseLogger,
  ) {}

  /** It is sent after the commit, and with others: a notification within each would make all commits wait in one line. */
  announce(room: string): void {
    if (this.#changed.size === 0) setTimeout(() => void this.#flush(), GATHERING);
    this.#changed.add(room);
  }

  isAlive(node: string): boolean {
    return this.#alive.has(node);
  }

  beat(): Promise<void> {
    return (this.#beating ??= this.#beat().finally(() => (this.#beating = null)));
  }

  async close(): Promise<void> {
    await this.#beating?.catch(() => {});
    await this.#flush();
    await this.#listener?.end();
    await this.database
      .deleteFrom('nodes')
      .where('id', '=', this.node)
      .execute()
      .catch(() => {});
  }

  async #beat(): Promise<void> {
    const [{ database }, now] = [this, Date.now()];
    const row = { id: this.node, seen_at: now };
    await database
      .insertInto('nodes')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    await database
      .deleteFrom('nodes')
      .where('seen_at', '<', now - SILENCE)
      .execute();
    this.#alive = new Set((await database.selectFrom('nodes').select('id').execute()).map(({ id }) => id));
    await this.#listen();
  }

  /** Saying `LISTEN` again shows whether the connection has died in silence. */
  async #listen(): Promise<void> {
    const isNew = !this.#listener;
    const listener = (this.#listener ??= new pg.Client({ ...optionsFor(this.url), query_timeout: 5000 }));
    try {
      if (isNew) {
        listener.on('error', () => {}).on('notification', ({ payload = '' }) => this.#hear(payload));
        await listener.connect();
      }
      await listener.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      this.#listener = null;
      void listener.end().catch(() => {});
      if (isNew) throw error;
      await this.#listen();
    }
  }

  #hear(payload: string): void {
    const [node, ...rooms] = payload.split(' ');
    if (node !== this.node) for (const room of rooms) this.onChange(room);
  }

  async #flush(): Promise<void> {
    const rooms = [...this.#changed];
    this.#changed.clear();
    while (rooms.length > 0) {
      const payload = [this.node, ...rooms.splice(0, BATCH)].join(' ');
      await sql`SELECT pg_notify(${CHANNEL}, ${payload})`
        .execute(this.database)
        .catch((err: unknown) => this.log.warn({ err }, 'A change could not be announced.'));
    }
  }
}
