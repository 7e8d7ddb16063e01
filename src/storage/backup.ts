// Keeps a second copy of every game outside IndexedDB, and restores from it what the database has lost. It works
// behind the table's back: no move waits for it, and nothing shows when it runs.
import * as v from 'valibot';
import { firstMoveToCopy, type Index, readBackup, readIndex, writeBackup } from './backup-format.js';
import { type Database, isFull } from './database.js';
import { type Files, openFiles } from './files.js';
import { fingerprintOf, mark, type Overview, readRaw, restoreRaw, survey } from './raw-records.js';
import { head, isOlder, updatedAtOf } from './records.js';
import { Register } from './register.js';
import { type Delays, Stalled, withTimeout } from './timeout.js';
import { removeGame } from './writing.js';

export type Recovery = 'restored' | 'lost';

/** Stands in the register for games that Chromium dropped before any was noted. */
const UNKNOWN = 'unknown';

const ignore = (): void => {};

export class Backup {
  readonly register: Register;
  /** While it is set, a backup that fails is not tried again. */
  isClosed = false;
  readonly #database: Database;
  readonly #delays: Delays;
  readonly #report: (recovery: Recovery) => void;
  #files?: Promise<Files>;
  /** Games that have changed and wait for the timer, and those whose turn has come. */
  readonly #changed = new Set<string>();
  #due: string[] = [];
  /** Games that a recovery found without a current backup, the latest played first. They give way to the others. */
  #backlog: string[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  #running: Promise<void> | null = null;
  #lost: string[] = [];

  constructor(database: Database, delays: Delays, report: (recovery: Recovery) => void) {
    this.register = new Register(database.name);
    this.#database = database;
    this.#delays = delays;
    this.#report = report;
  }

  /** A later change does not put the timer back, so bots that never pause are backed up too. */
  schedule(id: string, delay = this.#delays.backup): void {
    this.#changed.add(id);
    this.#timer ??= setTimeout(() => this.flush(), delay);
  }

  /** Starts on all that waits. It never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#due = [...new Set([...this.#due, ...this.#changed])];
    this.#changed.clear();
    if (this.#due.length + this.#backlog.length > 0) this.#running ??= this.#run();
    return this.#running ?? Promise.resolve();
  }

  /**
   * Deletes a game from the database and the backup. Its note comes first, so that a recovery finishes the job after
   * a crash at any point.
   */
  async delete(id: string): Promise<void> {
    const wasNoted = this.register.get(id) !== null;
    const game = await readRaw(this.#database, id, () => Infinity).catch(ignore);
    this.register.noteDeleted(id, game && game !== 'deleted' ? updatedAtOf(game.record) : 0);
    try {
      await removeGame(this.#database, id);
    } catch (error) {
      this.register.forget(id);
      if (wasNoted) this.register.noteStored(id);
      throw error;
    }
    await this.#withFiles((files) => files.remove(id)).catch(() => this.schedule(id));
  }

  /** The player has seen that games were lost, so it is not reported again. */
  acknowledgeLoss(): void {
    for (const id of this.#lost.splice(0)) this.register.forget(id);
  }

  /**
   * Compares the database with the backup, restores what it has lost, and queues what has no backup yet. It relies on
   * no event and on no earlier run, so it does not matter who saw the loss first. It rejects only if the database
   * cannot be read, or the game of `page` cannot be put back.
   */
  async recover(page?: string): Promise<void> {
    // The database is read last, so that a game which another tab stores meanwhile does not look lost.
    const noted = this.register.ids();
    const folders = (await this.#withFiles((files) => files.folders()).catch(ignore)) ?? [];
    const { games, marked } = await survey(this.#database);
    for (const [id, { record }] of games) {
      const deletedAt = this.register.deletedAt(id);
      if (deletedAt === null) continue;
      // An earlier release, which reads no notes, may have stored the game again since.
      if (updatedAtOf(record) > deletedAt) this.register.forget(id);
      else await removeGame(this.#database, id).then(() => games.delete(id), ignore);
    }
    const isDeleted = (id: string): boolean => !games.has(id) && (marked.has(id) || this.register.isDeleted(id));
    const isOnPage = (game: Overview): boolean => game.pages.some(([name]) => name === page);
    const isCurrent = (id: string): boolean =>
      games.has(id) && folders.includes(id) && this.register.get(id) === fingerprintOf(games.get(id)!);

    const newer: [string, Index][] = [];
    for (const id of folders) {
      if (isDeleted(id) || (isCurrent(id) && !isOnPage(games.get(id)!))) continue;
      const index = await this.#withFiles((files) => readIndex(files, id)).catch(ignore);
      if (index && (!games.has(id) || isOlder(games.get(id)!.record, index.record))) newer.push([id, index]);
    }
    // Where two backups claim a page, the later one gets it.
    for (const [id, index] of newer.sort(([, a], [, b]) => b.writtenAt - a.writtenAt)) {
      await this.#restore(id, index).catch((error: unknown) => {
        if (isOnPage(index)) throw error;
        this.schedule(id, this.#delays.retry);
      });
    }

    const known = [...new Set([...noted, ...folders])];
    for (const id of known.filter(isDeleted)) this.register.noteDeleted(id);
    if (this.#database.takeDataLoss() && known.every(isDeleted)) {
      this.register.noteStored(UNKNOWN);
      noted.push(UNKNOWN);
    }
    const lost = noted.filter((id) => !games.has(id) && !isDeleted(id) && !newer.some(([found]) => found === id));
    if (lost.some((id) => !this.#lost.includes(id))) this.#report('lost');
    this.#lost = lost;

    const ids = [...games.keys()].sort((a, b) => updatedAtOf(games.get(b)!.record) - updatedAtOf(games.get(a)!.record));
    for (const id of ids) this.register.noteStored(id);
    const unmarked = ids.filter((id) => !marked.has(id));
    if (unmarked.length > 0) await mark(this.#database, unmarked).catch(ignore);
    this.#backlog = [...folders.filter(isDeleted), ...ids.filter((id) => !isCurrent(id))];
    void this.flush();
  }

  #withFiles<Value>(work: (files: Files) => Promise<Value>): Promise<Value> {
    return withTimeout(this.#delays.timeout, this.#openFiles().then(work));
  }

  #openFiles(): Promise<Files> {
    return (this.#files ??= openFiles(`${this.#database.name}-backup`));
  }

  async #restore(id: string, index: Index): Promise<void> {
    await restoreRaw(this.#database, id, await this.#withFiles((files) => readBackup(files, id, index)));
    this.register.noteStored(id);
    this.#report('restored');
  }

  async #run(): Promise<void> {
    for (let id; (id = this.#due.shift() ?? this.#backlog.shift());) {
      const game = id;
      const work = this.#openFiles().then((files) => this.#update(files, game));
      try {
        await withTimeout(this.#delays.timeout, work);
      } catch (error) {
        // A write that lands late may replace a newer one.
        if (error instanceof Stalled) work.then(() => this.schedule(game), ignore);
        if (this.isClosed) continue;
        this.#backlog = [...new Set([...this.#backlog, game])];
        this.#timer ??= setTimeout(() => this.flush(), this.#delays.retry);
        break;
      }
    }
    this.#running = null;
  }

  /** Brings the backup of one game and its records into line, whichever of them is behind. */
  async #update(files: Files, id: string): Promise<void> {
    const index = await readIndex(files, id);
    const game = await readRaw(this.#database, id, (record) => firstMoveToCopy(index, record));
    if (game === 'deleted' || (!game && this.register.isDeleted(id))) return files.remove(id);
    if (!game || isOlder(game.record, index?.record)) return index ? this.#restore(id, index) : undefined;
    const fingerprint = fingerprintOf(game);
    const wouldSpoil = v.is(head, index?.record) && !v.is(head, game.record);
    if (!index || (fingerprint !== fingerprintOf(index) && !wouldSpoil)) {
      try {
        await writeBackup(files, id, game, index);
      } catch (error) {
        if (!files.isSmall || !isFull(error)) throw error;
        if (await this.#makeRoom(files, updatedAtOf(game.record))) return this.#update(files, id);
        // The rest of the backlog is older, and has no more claim to the room.
        this.#backlog = [];
        return index ? undefined : files.remove(id);
      }
      // Another tab may have moved or deleted meanwhile, and this write may have landed on top of that tab's.
      const now = await readRaw(this.#database, id, () => Infinity);
      if (now === 'deleted') return files.remove(id);
      if (now && fingerprintOf(now) !== fingerprint) return this.schedule(id);
    }
    this.register.noteStored(id, fingerprint);
  }

  /** Drops the backup of the game that was played longest ago, if that was before this time. */
  async #makeRoom(files: Files, time: number): Promise<boolean> {
    const [{ games }, folders] = [await survey(this.#database), await files.folders()];
    const ageOf = (id: string): number => time - updatedAtOf(games.get(id)!.record);
    const [oldest] = folders.filter((id) => games.has(id) && ageOf(id) > 0).sort((a, b) => ageOf(b) - ageOf(a));
    if (oldest) await files.remove(oldest);
    return oldest !== undefined;
  }
}
