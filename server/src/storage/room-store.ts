// Rooms in the database, with their links and their lines. Their games are in game-store.ts.
import type { Position } from '../../../src/engine/game.js';
import type { Line } from '../../../src/online/protocol.js';
import type { Edit, RoomState, StoredLine } from '../rooms/state.js';
import { hashOf } from '../tokens.js';
import { insertGame } from './game-store.js';
import { purge } from './sqlite.js';
import type { Database, Link } from './tables.js';

/** How many lines a visitor is sent on connecting. */
const LATEST_LINES = 300;
/** How many ids one query names. */
const PAGE = 1000;

export interface Revisions {
  revision: number;
  /** `null` before the start. */
  gameRevision: number | null;
}

export interface StoredRoom extends Revisions {
  id: string;
  state: RoomState;
}

/** Someone else has changed the room since it was read, and nothing has been written. */
export class Overtaken extends Error {
  override readonly name = 'Overtaken';
}

async function writeState(database: Database, { id, revision, state: before }: StoredRoom, edit: Edit): Promise<void> {
  const state = { ...edit.state, lastLine: before.lastLine + (edit.lines?.length ?? 0) };
  const changes = {
    ...(!state.class && { class: null }),
    revision: revision + 1,
    state: JSON.stringify(state),
    is_started: state.isStarted ? (1 as const) : (0 as const),
  };
  // A visit alone does not keep a room from expiring.
  const update = database.updateTable('rooms').set(edit.isQuiet ? changes : { ...changes, changed_at: Date.now() });
  const { numUpdatedRows } = await update.where('id', '=', id).where('revision', '=', revision).executeTakeFirst();
  if (!numUpdatedRows) throw new Overtaken();
}

async function writeRest(database: Database, { id: room, state }: StoredRoom, edit: Edit): Promise<void> {
  const { link, ended, seated, arrivals = [], lines = [], dealt } = edit;
  const linksOf = (member: number, at = room): ReturnType<typeof database.updateTable<'links'>> =>
    database.updateTable('links').where('room', '=', at).where('member', '=', member).where('ended', 'is', null);
  if (ended) await linksOf(ended.member).set({ ended: ended.why }).execute();
  if (seated) await linksOf(seated).set({ role: 'seat' }).execute();
  for (const { from, member } of arrivals) await linksOf(from.member, from.room).set({ room, member }).execute();
  if (link)
    await database
      .insertInto('links')
      .values({ ...link, room })
      .execute();
  const rows = lines.map(({ line, ...people }, at) => ({
    room,
    number: state.lastLine + at + 1,
    ...people,
    line: JSON.stringify(line),
  }));
  if (rows.length > 0) await database.insertInto('lines').values(rows).execute();
  if (dealt) await insertGame(database, room, dealt);
}

export class RoomStore {
  constructor(readonly database: Database) {}

  /** A room of that id may have been made meanwhile, and then stays as it is. */
  async create(
    id: string,
    state: RoomState,
    links: Omit<Link, 'room'>[],
    ofClass: string | null = null,
  ): Promise<void> {
    const row = {
      id,
      class: ofClass,
      revision: 1,
      state: JSON.stringify(state),
      is_started: 0 as const,
      changed_at: Date.now(),
    };
    await this.database.transaction().execute(async (transaction) => {
      const made = await transaction
        .insertInto('rooms')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (made.numInsertedOrUpdatedRows && links.length > 0)
        await transaction
          .insertInto('links')
          .values(links.map((link) => ({ ...link, room: id })))
          .execute();
    });
  }

  async count(): Promise<number> {
    const query = this.database.selectFrom('rooms').select(({ fn }) => fn.countAll<number>().as('count'));
    return Number((await query.executeTakeFirstOrThrow()).count);
  }

  async link(token: string): Promise<Link | undefined> {
    return (await this.links([hashOf(token)]))[0];
  }

  async links(hashes: string[]): Promise<Link[]> {
    return hashes.length > 0 ? this.database.selectFrom('links').selectAll().where('hash', 'in', hashes).execute() : [];
  }

  async addLink(link: Link): Promise<void> {
    await this.database
      .insertInto('links')
      .values(link)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async room(id: string): Promise<StoredRoom | undefined> {
    return (await this.roomsWhere('id', id))[0];
  }

  async roomsWhere(column: 'id' | 'class', value: string): Promise<StoredRoom[]> {
    const query = this.database.selectFrom('rooms').leftJoin('games', 'games.room', 'rooms.id');
    const rows = await query
      .select(['id', 'state', 'rooms.revision', 'games.revision as gameRevision'])
      .where(column, '=', value)
      .execute();
    return rows.map((row) => ({ ...row, state: JSON.parse(row.state) }));
  }

  /** A room that has been deleted is left out. */
  async revisions(ids: string[]): Promise<Map<string, Revisions>> {
    const found = new Map<string, Revisions>();
    const query = this.database
      .selectFrom('rooms')
      .leftJoin('games', 'games.room', 'rooms.id')
      .select(['id', 'rooms.revision', 'games.revision as gameRevision']);
    for (let at = 0; at < ids.length; at += PAGE)
      for (const row of await query.where('id', 'in', ids.slice(at, at + PAGE)).execute()) found.set(row.id, row);
    return found;
  }

  /** Without any move, and unmigrated. */
  async position(id: string): Promise<{ position: Position; version: number } | undefined> {
    const query = this.database.selectFrom('games').select(['position', 'version']).where('room', '=', id);
    const row = await query.executeTakeFirst();
    return row && { position: JSON.parse(row.position), version: row.version };
  }

  /** All of these edits are stored, or none. It throws `Overtaken` unless each room is still as it was read. */
  async commit(edits: [StoredRoom, Edit][]): Promise<void> {
    // In one order, so that two nodes cannot each wait for the other's row.
    const ordered = edits.toSorted(([a], [b]) => a.id.localeCompare(b.id));
    await this.database.transaction().execute(async (transaction) => {
      for (const [room, edit] of ordered) await writeState(transaction, room, edit);
      for (const [room, edit] of ordered) await writeRest(transaction, room, edit);
    });
  }

  /** The latest lines of a stretch that a member may read, or with `null` those that are not chat. The earliest first. */
  async lines(room: string, after: number, last: number, member?: number | null): Promise<StoredLine[]> {
    let query = this.database.selectFrom('lines').select(['sender', 'recipient', 'line']).where('room', '=', room);
    query = query.where('number', '>', after).where('number', '<=', last);
    if (member === null) query = query.where('sender', 'is', null);
    else if (member)
      query = query.where((is) =>
        is.or([is('recipient', 'is', null), is('recipient', '=', member), is('sender', '=', member)]),
      );
    const rows = await query.orderBy('number', 'desc').limit(LATEST_LINES).execute();
    return rows.reverse().map(({ sender, recipient, line }) => ({ sender, recipient, line: JSON.parse(line) as Line }));
  }

  /** The ids of the rooms, started or not, in which nothing has happened since a time. */
  async restingSince(time: number, isStarted: boolean): Promise<string[]> {
    const rooms = this.database
      .selectFrom('rooms')
      .select('id')
      .where('is_started', '=', isStarted ? 1 : 0)
      .where('rooms.changed_at', '<', time);
    const query = isStarted
      ? rooms.innerJoin('games', 'games.room', 'rooms.id').where('games.changed_at', '<', time)
      : rooms;
    return (await query.execute()).map(({ id }) => id);
  }

  async delete(id: string): Promise<void> {
    await this.database.deleteFrom('rooms').where('id', '=', id).execute();
    await purge(this.database);
  }
}
