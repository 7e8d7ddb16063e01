// The connection to IndexedDB, and transactions that either commit whole or fail with a cause.
import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { BadSave, messageOf } from './bad-save.js';

const STORES = ['games', 'positions', 'moves', 'pages'] as const;
const OPENING_PATIENCE_MS = 8000;

export type Reading = IDBPTransaction<unknown, typeof STORES, 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<unknown, typeof STORES, 'readwrite'>;

export class StorageFailure extends Error {
  override readonly name = 'StorageFailure';

  constructor(
    readonly kind: 'blocked' | 'full' | 'lost',
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
  }
}

const isFull = (error: unknown): boolean => error instanceof Error && error.name === 'QuotaExceededError';

function abort(transaction: Pick<Reading, 'abort'>): void {
  try {
    transaction.abort();
  } catch {
    // It has already ended.
  }
}

export class Database {
  #connection: Promise<IDBPDatabase> | null = null;

  constructor(readonly name: string) {}

  /** `work` may await nothing but its own requests, or the transaction ends under it. It may be run twice. */
  read<Value>(work: (transaction: Reading) => Promise<Value>): Promise<Value> {
    return this.#twice('readonly', work);
  }

  /** Resolves only once the data is on disk. */
  write<Value>(work: (transaction: Writing) => Promise<Value>): Promise<Value> {
    return this.#twice('readwrite', work);
  }

  /** Running transactions finish, and the next one opens a new connection. */
  close(): void {
    this.#connection?.then(
      (connection) => connection.close(),
      () => {},
    );
    this.#connection = null;
  }

  async #open(): Promise<IDBPDatabase> {
    // With no version named, this release can still list and export from a database that a later one has upgraded.
    return openDB(this.name, undefined, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      blocking: () => this.close(),
    });
  }

  async #connected(): Promise<IDBPDatabase> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    // Opening waits without a word behind an upgrade or a deletion that some other page holds up.
    const tooLong = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('The database did not open.')), OPENING_PATIENCE_MS);
    });
    try {
      return await Promise.race([(this.#connection ??= this.#open()), tooLong]);
    } catch (error) {
      this.close();
      throw new StorageFailure(isFull(error) ? 'full' : 'blocked', error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** A browser may drop the connection of a background tab, so a failure gets one more try on a new one. */
  async #twice<Value>(mode: 'readonly' | 'readwrite', work: (transaction: Writing) => Promise<Value>): Promise<Value> {
    try {
      return await this.#once(mode, work);
    } catch (error) {
      if (!(error instanceof StorageFailure) || error.kind !== 'lost') throw error;
      this.close();
      return this.#once(mode, work);
    }
  }

  async #once<Value>(mode: 'readonly' | 'readwrite', work: (transaction: Writing) => Promise<Value>): Promise<Value> {
    const connection = await this.#connected();
    let transaction: Writing | undefined;
    try {
      transaction = connection.transaction(STORES, mode, { durability: 'strict' }) as Writing;
      const [value] = await Promise.all([work(transaction), transaction.done]);
      return value;
    } catch (error) {
      // An exception of our own would not roll back the requests already made.
      if (transaction) abort(transaction);
      if (error instanceof BadSave) throw error;
      throw new StorageFailure(isFull(error) || isFull(transaction?.error) ? 'full' : 'lost', error);
    }
  }
}
