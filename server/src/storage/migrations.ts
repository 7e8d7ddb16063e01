// The database's schema. A released migration never changes: add another, whose name sorts after it.
import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofRoom = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('rooms.id').onDelete('cascade');

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('rooms')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('state', 'text', required)
      .addColumn('changed_at', 'bigint', required),
    schema
      .createTable('links')
      .addColumn('hash', 'text', (column) => column.primaryKey())
      .addColumn('room', 'text', ofRoom)
      .addColumn('role', 'text', required)
      .addColumn('member', 'integer')
      .addColumn('invite', 'text')
      .addColumn('ended', 'text'),
    schema
      .createTable('games')
      .addColumn('room', 'text', (column) => ofRoom(column).primaryKey())
      .addColumn('version', 'integer', required)
      .addColumn('revision', 'integer', required)
      .addColumn('label', 'text', required)
      .addColumn('position', 'text', required),
    schema
      .createTable('moves')
      .addColumn('room', 'text', ofRoom)
      .addColumn('number', 'integer', required)
      .addColumn('move', 'text', required)
      .addPrimaryKeyConstraint('moves_key', ['room', 'number']),
    schema
      .createTable('lines')
      .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
      .addColumn('room', 'text', ofRoom)
      .addColumn('sender', 'integer')
      .addColumn('recipient', 'integer')
      .addColumn('line', 'text', required),
    schema.createIndex('rooms_by_change').on('rooms').column('changed_at'),
    schema.createIndex('links_by_room').on('links').column('room'),
    schema.createIndex('lines_by_room').on('lines').columns(['room', 'id']),
  ];
  for (const statement of statements) await statement.execute();
}

export const MIGRATIONS: Record<string, Migration> = { '001-rooms': { up: createTables } };
