// A note in localStorage for each game that was ever stored. It outlives the database, and so tells a lost game from
// a deleted one, even where no backup could be kept.
import { localKeys } from './files.js';

const DELETED = 'deleted at ';

/** localStorage may be forbidden or full. The backup then works without its notes. */
function attempt<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export class Register {
  readonly #prefix: string;

  constructor(database: string) {
    this.#prefix = `${database}-games/`;
  }

  ids(): string[] {
    return attempt(() => localKeys(this.#prefix)) ?? [];
  }

  /** The fingerprint of what was last backed up, or `null` for a game that has no note. */
  get(id: string): string | null {
    return attempt(() => localStorage.getItem(this.#prefix + id));
  }

  isDeleted(id: string): boolean {
    return this.deletedAt(id) !== null;
  }

  deletedAt(id: string): number | null {
    const note = this.get(id);
    return note?.startsWith(DELETED) ? Number(note.slice(DELETED.length)) : null;
  }

  /** Without a fingerprint, notes only that the game exists. A deleted game's note stays. */
  noteStored(id: string, fingerprint?: string): void {
    if (this.get(id) === null || (fingerprint && !this.isDeleted(id))) this.#set(id, fingerprint ?? 'not backed up');
  }

  /** The note is never older than the game's last write, though the clock may have been put back since. */
  noteDeleted(id: string, updatedAt = 0): void {
    if (!this.isDeleted(id)) this.#set(id, DELETED + Math.max(Date.now(), updatedAt));
  }

  forget(id: string): void {
    attempt(() => localStorage.removeItem(this.#prefix + id));
  }

  #set(id: string, note: string): void {
    attempt(() => localStorage.setItem(this.#prefix + id, note));
  }
}
