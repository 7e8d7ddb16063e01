// The games in this origin's IndexedDB. Every method throws only `StorageFailure`, `BadSave` or a failed fetch.
import { type History, type Move, movesOf } from '../engine/game.js';
import { BadSave, parsed } from './bad-save.js';
import { checkedLabel, checkedMove, checkedPosition, rewinder } from './checks.js';
import { Database, StorageFailure } from './database.js';
import { checkVersion, fileOf, loadPacksFor, openContents, type Release, versionOf } from './format.js';
import { linked } from '../engine/line.js';
import { type Entry, entryOf, gameRecord, type Head, head, jsonOf, movesBetween } from './records.js';
import type { PageRecord, Stamp, Stored } from './records.js';
import { isTree } from './schema/parts.js';
import { pageIn, type Write, writeGame, type Written } from './writing.js';

/** Moves that are read with the position, and then in each go. */
const FIRST_PAGE = 20;
const PAGE = 100;

interface Records {
  record: unknown;
  position: unknown;
  moves: unknown[];
}

const movesIn = (texts: unknown[], first: number): Move[] =>
  texts.map((text, at) => checkedMove(jsonOf(text, `moves.${first + at}`), first + at, `moves.${first + at}`));

function checkCount(texts: unknown[], first: number, last: number): void {
  if (texts.length === last - first + 1) return;
  throw new BadSave('invalid', 'moves', `Some of moves ${first} to ${last} are missing.`);
}

export class Shelf {
  readonly #database: Database;
  readonly #release: Release;

  constructor(name: string, release: Release) {
    this.#database = new Database(name);
    this.#release = release;
  }

  close(): void {
    this.#database.close();
  }

  write(write: Write): Promise<Written> {
    return writeGame(this.#database, versionOf(this.#release), write);
  }

  page(name: string): Promise<PageRecord | null> {
    return this.#database.read((transaction) => pageIn(transaction, name));
  }

  async setPage(name: string, record: PageRecord | null): Promise<void> {
    await this.#database.write<unknown>((transaction) => {
      const pages = transaction.objectStore('pages');
      return record ? pages.put(record, name) : pages.delete(name);
    });
  }

  /** It reads no position and no move. */
  async list(): Promise<Entry[]> {
    const [ids, records] = await this.#database.read((transaction) => {
      const games = transaction.objectStore('games');
      return Promise.all([games.getAllKeys(), games.getAll()]);
    });
    return ids.map((id, at) => entryOf(String(id), records[at], versionOf(this.#release)));
  }

  async remove(id: string): Promise<void> {
    await this.#database.write((transaction) =>
      Promise.all([
        transaction.objectStore('games').delete(id),
        transaction.objectStore('positions').delete(id),
        transaction.objectStore('moves').delete(movesBetween(id)),
      ]),
    );
  }

  /**
   * The position and the latest page of moves; or, given what is already known of the game, the moves since.
   * A game of an older version is migrated and stored again. `null` if there is no such game.
   */
  async open(id: string, known?: Stamp): Promise<Stored | null> {
    const baseOf = (found: Head): History | null => (found.line === known?.line ? known.history : null);
    const firstToRead = (found: Head): number =>
      1 + (baseOf(found)?.move.number ?? Math.max(found.first - 1, found.latest - FIRST_PAGE));
    const records = await this.#read(id, (record) => firstToRead(this.#headOf(record)));
    if (!records) return null;
    if (this.#headOf(records.record).version < versionOf(this.#release)) return this.#migrate(id);

    const record = parsed(gameRecord, records.record, 'record');
    const unchecked = jsonOf(records.position, 'position');
    await loadPacksFor({ position: unchecked, table: record.table }, this.#release);
    const position = checkedPosition(unchecked, this.#release.checkChart);
    checkCount(records.moves, firstToRead(record), record.latest);
    const history = linked(movesIn(records.moves, firstToRead(record)), baseOf(record));
    const { revision, line, first } = record;
    const label = checkedLabel(record.table, position);
    return { id, label, game: { position, history }, stamp: { revision, line, first, history } };
  }

  /**
   * Reads and checks the rest of an opened game's history, a page at a time, so that the browser stays responsive.
   * On a failure it gives the moves that are sound. `null` if another tab has replaced them meanwhile.
   */
  async complete(opened: Stored): Promise<Stored | null> {
    const { id, label, stamp } = opened;
    const { position } = opened.game;
    const rewind = rewinder(position, this.#release.checkChart);
    const sound: Move[] = [];
    let trouble: Stored['trouble'];
    try {
      for (let page: Move[] | null = movesOf(opened.game); page?.length !== 0;) {
        if (!page) return null;
        for (const move of page.reverse()) {
          sound.push(move);
          if (move.number > stamp.first) rewind(move, `moves.${move.number}`);
        }
        page = await this.#pageBefore(id, stamp, sound.at(-1)!.number);
      }
    } catch (error) {
      if (!(error instanceof BadSave || error instanceof StorageFailure)) throw error;
      trouble = error;
    }
    const history = linked(sound.reverse());
    return { id, label, game: { position, history }, stamp: { ...stamp, history }, trouble };
  }

  /** A stored game as a file, unchecked, so that a damaged or newer one can be taken elsewhere. */
  async export(id: string): Promise<string | null> {
    const records = await this.#read(id, () => 0);
    if (!records) return null;
    const { version, table } = isTree(records.record) ? records.record : ({} as Record<string, unknown>);
    const unpacked = (stored: unknown): unknown => {
      try {
        return jsonOf(stored, '');
      } catch {
        return stored;
      }
    };
    const contents = { table, position: unpacked(records.position), moves: records.moves.map(unpacked) };
    return fileOf(version ?? versionOf(this.#release), contents);
  }

  #headOf(record: unknown): Head {
    checkVersion(isTree(record) ? record.version : undefined, this.#release);
    const found = parsed(head, record, 'record');
    if (found.first > found.latest) throw new BadSave('invalid', 'record.first', 'It is after the latest move.');
    return found;
  }

  #read(id: string, firstMove: (record: unknown) => number): Promise<Records | null> {
    return this.#database.read(async (transaction) => {
      const record: unknown = await transaction.objectStore('games').get(id);
      if (record === undefined) return null;
      const range = movesBetween(id, firstMove(record));
      const [position, moves] = await Promise.all([
        transaction.objectStore('positions').get(id),
        transaction.objectStore('moves').getAll(range),
      ]);
      return { record, position, moves };
    });
  }

  async #pageBefore(id: string, stamp: Stamp, number: number): Promise<Move[] | null> {
    if (number <= stamp.first) return [];
    const first = Math.max(stamp.first, number - PAGE);
    const [record, texts] = await this.#database.read((transaction) =>
      Promise.all([
        transaction.objectStore('games').get(id) as Promise<unknown>,
        transaction.objectStore('moves').getAll(movesBetween(id, first, number - 1)),
      ]),
    );
    if (!isTree(record) || record.line !== stamp.line) return null;
    checkCount(texts, first, number - 1);
    return movesIn(texts, first);
  }

  /** The old records are replaced in one transaction, and only after the whole new game has passed its checks. */
  async #migrate(id: string): Promise<Stored | null> {
    const records = await this.#read(id, () => 0);
    if (!records) return null;
    const { version, revision, line, first } = this.#headOf(records.record);
    const contents = {
      table: (records.record as { table?: unknown }).table ?? null,
      position: jsonOf(records.position, 'position'),
      moves: records.moves.map((text, at) => jsonOf(text, `moves.${at}`)),
    };
    const { game, label } = await openContents(version, contents, this.#release);
    const kept = { id, game, label: label! };
    const base = { revision, line, first, history: null };
    const stamp = await this.write({ kept, base }).catch((trouble: StorageFailure) => trouble);
    if (stamp instanceof StorageFailure) return { ...kept, stamp: base, trouble: stamp };
    return typeof stamp === 'string' ? this.open(id) : { ...kept, stamp };
  }
}
