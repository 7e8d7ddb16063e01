// Copying one database into another, such as the embedded one into PostgreSQL.
import { sql } from 'kysely';
import type { Database, Tables } from './tables.js';

const PAGE = 500;

/** Each table with its key, after those that it refers to. */
const KEYS: [keyof Tables, string[]][] = [
  ['settings', ['name']],
  ['classes', ['id']],
  ['rooms', ['id']],
  ['links', ['hash']],
  ['games', ['room']],
  ['moves', ['room', 'number']],
  ['lines', ['room', 'number']],
];

async function copyTable(source: Database, target: Database, table: keyof Tables, key: string[]): Promise<void> {
  const columns = sql.join(key.map((name) => sql.ref(name)));
  for (let last: Record<string, unknown> | undefined; ;) {
    const after = last ? sql`WHERE (${columns}) > (${sql.join(key.map((name) => last![name]))})` : sql``;
    const query = sql<
      Record<string, unknown>
    >`SELECT * FROM ${sql.table(table)} ${after} ORDER BY ${columns} LIMIT ${PAGE}`;
    const { rows } = await query.execute(source);
    if (rows.length === 0) return;
    await target
      .insertInto(table)
      .values(rows as never)
      .execute();
    last = rows.at(-1);
  }
}

/** All of one moment is copied, or nothing. The target must have no rooms. It gives the number of rooms. */
export function copyDatabase(source: Database, target: Database): Promise<number> {
  return source.transaction().execute((reading) =>
    target.transaction().execute(async (writing) => {
      for (const table of ['rooms', 'classes'] as const)
        if (await writing.selectFrom(table).select('id').limit(1).executeTakeFirst())
          throw new Error(`The target already has ${table}, and is left as it is.`);
      await writing.deleteFrom('settings').execute();
      for (const [table, key] of KEYS) await copyTable(reading, writing, table, key);
      await writing.updateTable('games').set({ runner: null }).execute();
      const { count } = await writing
        .selectFrom('rooms')
        .select(({ fn }) => fn.countAll().as('count'))
        .executeTakeFirstOrThrow();
      return Number(count);
    }),
  );
}
