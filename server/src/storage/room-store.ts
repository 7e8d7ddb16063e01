// Rooms in the database, with their links and their lines. Their games are in game-store.ts.
import type { Position } from '../../../src/engine/game.js';
import type { Line } from '../../../src/online/protocol.js';
import type { Edit, RoomState, StoredLine } from '../rooms/state.js';
import { hashOf } from '../tokens.js';
import { purge } from './database.js';
import { insertGame } from './game-store.js';
import type { Database, Link } from './tables.js';

/** How many lines a visitor is sent on connecting. */
const LATEST_LINES = 300;

export class RoomStore {
  constructor(readonly database: Database) {}

  async create(id: string, state: RoomState, links: Omit<Link, 'room'>[]): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      await transaction
        .insertInto('rooms')
        .values({ id, state: JSON.stringify(state), changed_at: Date.now() })
        .execute();
      await transaction
        .insertInto('links')
        .values(links.map((link) => ({ ...link, room: id })))
        .execute();
    });
  }

  async count(): Promise<number> {
    const { count } = await this.database
      .selectFrom('rooms')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  link(token: string): Promise<Link | undefined> {
    return this.database.selectFrom('links').selectAll().where('hash', '=', hashOf(token)).executeTakeFirst();
  }

  async state(id: string): Promise<RoomState | undefined> {
    const row = await this.database.selectFrom('rooms').select('state').where('id', '=', id).executeTakeFirst();
    return row && JSON.parse(row.state);
  }

  /** Without any move, and unmigrated. */
  async position(id: string): Promise<{ position: Position; version: number } | undefined> {
    const query = this.database.selectFrom('games').select(['position', 'version']).where('room', '=', id);
    const row = await query.executeTakeFirst();
    return row && { position: JSON.parse(row.position), version: row.version };
  }

  /** All of an edit is stored, or none. A visit alone does not keep a room from expiring. */
  async commit(room: string, { state, link, ended, seated, lines = [], dealt, isQuiet }: Edit): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      const changes = { state: JSON.stringify(state), ...(!isQuiet && { changed_at: Date.now() }) };
      await transaction.updateTable('rooms').set(changes).where('id', '=', room).execute();
      const linksOf = (member: number): ReturnType<typeof transaction.updateTable<'links'>> =>
        transaction
          .updateTable('links')
          .where('room', '=', room)
          .where('member', '=', member)
          .where('ended', 'is', null);
      if (ended) await linksOf(ended.member).set({ ended: ended.why }).execute();
      if (seated) await linksOf(seated).set({ role: 'seat' }).execute();
      if (link)
        await transaction
          .insertInto('links')
          .values({ ...link, room })
          .execute();
      for (const { line, ...people } of lines)
        await transaction
          .insertInto('lines')
          .values({ room, ...people, line: JSON.stringify(line) })
          .execute();
      if (dealt) await insertGame(transaction, room, dealt);
    });
  }

  /** The latest lines that a member may read, or with `null` those that are not chat. The earliest first. */
  async lines(room: string, member: number | null): Promise<StoredLine[]> {
    const rows = await this.database
      .selectFrom('lines')
      .select(['sender', 'recipient', 'line'])
      .where('room', '=', room)
      .where((is) =>
        member === null
          ? is('sender', 'is', null)
          : is.or([is('recipient', 'is', null), is('recipient', '=', member), is('sender', '=', member)]),
      )
      .orderBy('id', 'desc')
      .limit(LATEST_LINES)
      .execute();
    return rows.reverse().map(({ sender, recipient, line }) => ({ sender, recipient, line: JSON.parse(line) as Line }));
  }

  /** The ids of the rooms, started or not, that have not changed since a time. */
  async restingSince(time: number, isStarted: boolean): Promise<string[]> {
    const rows = await this.database
      .selectFrom('rooms')
      .leftJoin('games', 'games.room', 'rooms.id')
      .select('id')
      .where('changed_at', '<', time)
      .where('games.room', isStarted ? 'is not' : 'is', null)
      .execute();
    return rows.map(({ id }) => id);
  }

  async delete(id: string): Promise<void> {
    await this.database.deleteFrom('rooms').where('id', '=', id).execute();
    await purge(this.database);
  }
}
