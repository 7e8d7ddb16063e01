// The schema of both databases. A released migration never changes: add another, whose name sorts after it.
import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

type Column = ColumnDefinitionBuilder;

const key = (column: Column): Column => column.primaryKey();
const required = (column: Column): Column => column.notNull();
const unique = (column: Column): Column => column.notNull().unique();
const ofRoom = (column: Column): Column => column.notNull().references('rooms.id').onDelete('cascade');

/** Both drivers give this type as a number, where PostgreSQL's gives a `bigint` as text. */
const TIME = 'double precision';

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('classes')
      .addColumn('id', 'text', key)
      .addColumn('code', 'text', unique)
      .addColumn('teacher', 'text', unique)
      .addColumn('terms', 'text', required)
      .addColumn('has_open_hands', 'integer', required)
      .addColumn('is_open', 'integer', required)
      .addColumn('is_started', 'integer', required)
      .addColumn('is_paused', 'integer', required)
      .addColumn('changed_at', TIME, required),
    schema
      .createTable('rooms')
      .addColumn('id', 'text', key)
      .addColumn('class', 'text', (column) => column.references('classes.id').onDelete('set null'))
      .addColumn('revision', 'integer', required)
      .addColumn('state', 'text', required)
      .addColumn('is_started', 'integer', required)
      .addColumn('changed_at', TIME, required),
    schema
      .createTable('links')
      .addColumn('hash', 'text', key)
      .addColumn('room', 'text', ofRoom)
      .addColumn('role', 'text', required)
      .addColumn('member', 'integer')
      .addColumn('invite', 'text')
      .addColumn('ended', 'text'),
    schema
      .createTable('games')
      .addColumn('room', 'text', (column) => key(ofRoom(column)))
      .addColumn('version', 'integer', required)
      .addColumn('revision', 'integer', required)
      .addColumn('rewound', 'integer', required)
      .addColumn('last_move', 'integer', required)
      .addColumn('due_at', TIME)
      .addColumn('runner', 'text')
      .addColumn('changed_at', TIME, required)
      .addColumn('interim', 'text', required)
      .addColumn('agenda', 'text', required)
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
      .addColumn('room', 'text', ofRoom)
      .addColumn('number', 'integer', required)
      .addColumn('sender', 'integer')
      .addColumn('recipient', 'integer')
      .addColumn('line', 'text', required)
      .addPrimaryKeyConstraint('lines_key', ['room', 'number']),
    schema.createTable('settings').addColumn('name', 'text', key).addColumn('value', 'text', required),
    schema.createTable('nodes').addColumn('id', 'text', key).addColumn('seen_at', TIME, required),
    schema.createIndex('rooms_by_change').on('rooms').columns(['is_started', 'changed_at']),
    schema.createIndex('rooms_by_class').on('rooms').column('class'),
    schema.createIndex('links_by_room').on('links').column('room'),
    schema.createIndex('games_by_due').on('games').column('due_at'),
  ];
  for (const statement of statements) await statement.execute();
}

export const MIGRATIONS: Record<string, Migration> = { '001-rooms': { up: createTables } };
