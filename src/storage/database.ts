// The connection to IndexedDB, and transactions that either commit whole or fail with a cause.
import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { BadSave, messageOf } from './bad-save.js';
import { Stalled, withTimeout } from './timeout.js';

const STORES = ['games', 'positions', 'moves', 'pages'] as const;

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

export const isFull = (error: unknown): boolean => error instanceof Error && error.name === 'QuotaExceededError';

function abort(transaction: Pick<Reading, 'abort'>): void {
  try {
    transaction.abort();
  } catch {
    // It has already ended.
  }
}

export class Database {
  #connection: Promise<IDBPDatabase> | null = null;
  #hasLostData = false;
  /** A transaction ran out of time and no write has succeeded since, so the next may hold its caller up as long. */
  isStalled = false;

  constructor(
    readonly name: string,
    private readonly timeout: number,
  ) {}

  /** Whether Chromium has said, since this was last asked, that it found its files corrupt and dropped them. */
  takeDataLoss(): boolean {
    const hasLostData = this.#hasLostData;
    this.#hasLostData = false;
    return hasLostData;
  }

  /** `work` may await nothing but its own requests, or the transaction ends under it. It may be run twice. */
  read<Value>(work: (transaction: Reading) => Promise<Value>): Promise<Value> {
    return this.#twice('readonly', work);
  }

  /** Resolves only once the data is on disk. After a rejection for want of time, the write may yet commit. */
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
      upgrade: (database, _from, _to, _transaction, event) => {
        this.#hasLostData ||= 'dataLoss' in event && event.dataLoss === 'total';
        for (const store of STORES) database.createObjectStore(store);
      },
      blocking: () => this.close(),
    });
  }

  async #connected(): Promise<IDBPDatabase> {
    try {
      // Opening waits without a word behind an upgrade or a deletion that some other page holds up.
      return await this.#inTime((this.#connection ??= this.#open()));
    } catch (error) {
      this.close();
      throw new StorageFailure(isFull(error) ? 'full' : 'blocked', error);
    }
  }

  async #inTime<Value>(work: Promise<Value>): Promise<Value> {
    try {
      return await withTimeout(this.timeout, work);
    } catch (error) {
      this.isStalled = error instanceof Stalled;
      throw error;
    }
  }

  /** A browser may drop the connection of a background tab, so a failure gets one more try on a new one. */
  async #twice<Value>(mode: 'readonly' | 'readwrite', work: (transaction: Writing) => Promise<Value>): Promise<Value> {
    try {
      return await this.#once(mode, work);
    } catch (error) {
      if (!(error instanceof StorageFailure) || error.kind !== 'lost') throw error;
      this.close();
      if (error.cause instanceof Stalled) throw error;
      return this.#once(mode, work);
    }
  }

  async #once<Value>(mode: 'readonly' | 'readwrite', work: (transaction: Writing) => Promise<Value>): Promise<Value> {
    const connection = await this.#connected();
    let transaction: Writing | undefined;
    try {
      transaction = connection.transaction(STORES, mode, { durability: 'strict' }) as Writing;
      const [value] = await this.#inTime(Promise.all([work(transaction), transaction.done]));
      if (mode === 'readwrite') this.isStalled = false;
      return value;
    } catch (error) {
      // An exception of our own would not roll back the requests already made.
      if (transaction) abort(transaction);
      if (error instanceof BadSave) throw error;
      throw new StorageFailure(isFull(error) || isFull(transaction?.error) ? 'full' : 'lost', error);
    }
  }
}
