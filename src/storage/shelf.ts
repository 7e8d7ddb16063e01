// The games in this origin's IndexedDB. Every method throws only `StorageFailure`, `BadSave` or `NotFetched`.
import { fetched } from '../packs/fetching.js';
import { Database } from './database.js';
import type { Reader } from './reading.js';
import { type Entry, entryOf, jsonOf, movesBetween, type PageRecord, readRecords } from './records.js';
import type { Stamp, Stored } from './records.js';
import { fileOf, type Release, versionOf } from './release.js';
import { isTree } from './schema/parts.js';
import { pageIn, type Write, writeGame, type Written } from './writing.js';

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

  /** Whether the game is still stored as this table last knew it. */
  async isAsKnown(id: string, { revision }: Stamp): Promise<boolean> {
    const record: unknown = await this.#database.read((transaction) => transaction.objectStore('games').get(id));
    return isTree(record) && record.revision === revision && record.version === versionOf(this.#release);
  }

  async open(id: string, known?: Stamp): Promise<Stored | null> {
    return (await this.#reader()).open(id, known);
  }

  async complete(opened: Stored): Promise<Stored | null> {
    return (await this.#reader()).complete(opened);
  }

  /** A stored game as a file, unchecked, so that a damaged or newer one can be taken elsewhere. */
  async export(id: string): Promise<string | null> {
    const records = await readRecords(this.#database, id, () => 0);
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

  async #reader(): Promise<Reader> {
    const { Reader } = await fetched(import('./reading.js'));
    return new Reader(this.#database, this.#release);
  }
}
