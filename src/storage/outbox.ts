// The games of one table that could not be stored. They outlive the table's element: they are tried again until they
// are stored, the page warns before it closes on them, and a table that comes later takes them over.
import type { LabelledGame, PageRecord } from './records.js';
import type { GameStore } from './store.js';
import type { Binding } from './writing.js';

export interface Owner<Game> {
  /** Tries once more, and says whether anything is left to try. It never rejects. */
  retry(): Promise<boolean>;
  /** Whether closing the page would lose something of this game. */
  isAtRisk(game: Game): boolean;
  isConnected(): boolean;
  /** Another table has taken this game over. */
  release(id: string): void;
}

/** The outboxes in this page that hold a game. */
const inUse = new Set<Outbox<LabelledGame>>();

export class Outbox<Game extends LabelledGame> {
  readonly #store: GameStore;
  readonly #owner: Owner<Game>;
  readonly #games = new Map<string, Game>();
  /** By page: the unsaved game that it is to show. */
  readonly #pages = new Map<string, PageRecord>();
  #isRetrying = false;
  #isWriting = false;
  #isWarning = false;

  constructor(store: GameStore, owner: Owner<Game>) {
    this.#store = store;
    this.#owner = owner;
  }

  all(): Game[] {
    return [...this.#games.values()];
  }

  get(id: string): Game | undefined {
    return this.#games.get(id);
  }

  put(game: Game): void {
    this.#games.set(game.id, game);
    this.#update();
    this.retryLater();
  }

  delete(id: string): void {
    if (this.#games.delete(id)) this.#update();
  }

  /** Notes which game the page shows, so that it is bound to the page when it is stored. */
  setPage(page: string, record: PageRecord | null): void {
    if (record) this.#pages.set(page, record);
    else this.#pages.delete(page);
  }

  page(page: string): PageRecord | undefined {
    const record = this.#pages.get(page);
    return record && this.#games.has(record.id) ? record : undefined;
  }

  bindingOf(id: string): Binding | undefined {
    const [page, record] = [...this.#pages].find(([, each]) => each.id === id) ?? [];
    return record && { page: page!, setup: record.setup };
  }

  /** A move whose write has not come back yet is unsaved too. */
  setWriting(isWriting: boolean): void {
    this.#isWriting = isWriting;
    this.#update();
  }

  retryLater(delay = this.#store.delays.retry): void {
    if (this.#isRetrying) return;
    this.#isRetrying = true;
    setTimeout(async () => {
      const isMoreToDo = await this.#owner.retry();
      this.#isRetrying = false;
      if (isMoreToDo) this.retryLater();
    }, delay);
  }

  /** Takes over the games of the tables that have left the page, as after a change of `game-id`. */
  adopt(): void {
    for (const other of inUse as Set<unknown> as Set<Outbox<Game>>) {
      if (other === this || other.#store.name !== this.#store.name || other.#owner.isConnected()) continue;
      for (const game of other.all().filter(({ id }) => !this.#games.has(id))) {
        const binding = other.bindingOf(game.id);
        if (binding && !this.page(binding.page)) this.setPage(binding.page, { id: game.id, setup: binding.setup });
        this.#store.takeOver(game.id, other.#store);
        // Without the usual wait, or tables that follow each other quickly would put the saving off for ever.
        this.retryLater(0);
        this.put(game);
        other.delete(game.id);
        other.#owner.release(game.id);
      }
    }
  }

  readonly #warn = (event: BeforeUnloadEvent): void => event.preventDefault();

  /** The listener is there only while it is needed, since it can keep a page out of the back/forward cache. */
  #update(): void {
    if (this.#games.size > 0) inUse.add(this);
    else inUse.delete(this);
    const isWarning = this.#isWriting || this.all().some(this.#owner.isAtRisk);
    if (isWarning !== this.#isWarning) (isWarning ? addEventListener : removeEventListener)('beforeunload', this.#warn);
    this.#isWarning = isWarning;
  }
}
