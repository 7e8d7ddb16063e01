// The games in this origin's IndexedDB, with their backup. Every method throws only `StorageFailure`, `BadSave` or `NotFetched`.
import { fetched } from '../loading/fetching.js';
import { Backup, type Recovery } from './backup.js';
import { Database } from './database.js';
import { allNamed } from './raw-records.js';
import type { Reader } from './reading.js';
import { type Entry, entryOf, isOlder, jsonOf, markKey, type PageRecord, readRecords } from './records.js';
import type { Revision, StoredGame } from './records.js';
import { fileOf, type Release, versionOf } from './release.js';
import { isTree } from '../engine/difference.js';
import { DELAYS, type Delays } from './timeout.js';
import { pageIn, type Write, writeGame, type Written } from './writing.js';

export class GameStore {
  readonly backup: Backup;
  readonly #database: Database;
  readonly #release: Release;
  /** By game: see `writeGame`. */
  readonly #unconfirmed = new Map<string, Revision[]>();

  constructor(
    readonly name: string,
    release: Release,
    readonly delays: Delays = DELAYS,
    report: (recovery: Recovery) => void = () => {},
  ) {
    this.#database = new Database(name, delays.timeout);
    this.#release = release;
    this.backup = new Backup(this.#database, delays, report);
  }

  get isStalled(): boolean {
    return this.#database.isStalled;
  }

  /** Finishes the backup, then closes the connection. Any later use opens a new one. */
  close(): void {
    this.backup.isClosed = true;
    void this.backup.flush().then(() => this.backup.isClosed && this.#database.close());
  }

  async write(write: Write): Promise<Written> {
    const written = await this.writeAhead(write);
    if (typeof written === 'string') return written;
    // Writes commit in order, so only one that began after this can still replace it.
    const unconfirmed = this.#unconfirmed.get(write.contents.id)!;
    unconfirmed.splice(0, unconfirmed.indexOf(written) + 1);
    return written;
  }

  /** A write whose caller goes on from its old base. The game's next write is made on top of this one. */
  async writeAhead(write: Write): Promise<Written> {
    const { id } = write.contents;
    if (this.backup.register.isDeleted(id)) return 'deleted';
    if (!this.#unconfirmed.has(id)) this.#unconfirmed.set(id, []);
    const written = await writeGame(this.#database, versionOf(this.#release), write, this.#unconfirmed.get(id));
    if (typeof written === 'string') return written;
    this.backup.register.noteStored(id);
    this.backup.schedule(id);
    // A new game or a move taken back is more than a moment's play, so it does not wait.
    if (written.line !== write.base?.line) void this.backup.flush();
    return written;
  }

  /** Goes on from the writes of a game that another store has made. */
  takeOver(id: string, from: GameStore): void {
    this.#unconfirmed.set(id, from.#unconfirmed.get(id) ?? []);
  }

  async page(name: string): Promise<PageRecord | null> {
    await this.backup.recover(name);
    return this.#database.read((transaction) => pageIn(transaction, name));
  }

  async setPage(name: string, record: PageRecord | null): Promise<void> {
    const before = await this.#database.write(async (transaction) => {
      const [pages, found] = [transaction.objectStore('pages'), await pageIn(transaction, name)];
      await (record ? pages.put(record, name) : pages.delete(name));
      return found;
    });
    for (const page of [before, record]) if (page) this.backup.schedule(page.id);
    void this.backup.flush();
  }

  /** It reads no position and no move. */
  async list(): Promise<Entry[]> {
    await this.backup.recover();
    const games = await this.#database.read((transaction) => allNamed(transaction, 'games'));
    return games.map(([id, record]) => entryOf(id, record, versionOf(this.#release)));
  }

  remove(id: string): Promise<void> {
    return this.backup.delete(id);
  }

  /** How what is stored compares with what this table last knew. */
  compare(id: string, known: Revision): Promise<'same' | 'changed' | 'missing' | 'deleted'> {
    return this.#database.read(async (transaction) => {
      const record: unknown = await transaction.objectStore('games').get(id);
      if (record === undefined)
        return (await transaction.objectStore('pages').count(markKey(id))) ? 'deleted' : 'missing';
      if (isOlder(record, known)) return 'missing';
      const isSame = isTree(record) && record.revision === known.token && record.version === versionOf(this.#release);
      return isSame ? 'same' : 'changed';
    });
  }

  async open(id: string, known?: Revision): Promise<StoredGame | null> {
    const stored = await (await this.#reader()).open(id, known);
    // It may just have been migrated, or written by an earlier release in another tab, which makes no backup.
    if (stored) this.backup.schedule(id);
    return stored;
  }

  async complete(opened: StoredGame, mayGoOn?: () => Promise<boolean>): Promise<StoredGame | null> {
    return (await this.#reader()).complete(opened, mayGoOn);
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
