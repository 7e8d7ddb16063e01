// Where a table's game comes from: the page's own games, or a room on a server.
import type { Seats } from '../../client/seats.js';
import { type GamesOptions, LocalGames } from '../../local/games.js';
import type { Visit } from '../online/visit.js';

const keyOf = (page: string): string => `dune-table-room/${page}`;

/** A tab stays in its room over a reload. Where storage is blocked, the link has to be opened again. */
export function linkIn(page: string, link?: string | null): string | null {
  try {
    if (link) sessionStorage.setItem(keyOf(page), link);
    else if (link === null) sessionStorage.removeItem(keyOf(page));
    return sessionStorage.getItem(keyOf(page));
  } catch {
    return link ?? null;
  }
}

export class Source {
  /** In a room it shows no game, and still has the library and the notices. */
  readonly games: LocalGames;
  visit: Visit | null = null;
  #isConnected = false;
  #isClosed = false;
  #entered?: Promise<unknown>;

  /** `elsewhere` is a room's link, or the clients of some other host. */
  constructor(
    private readonly options: GamesOptions,
    readonly elsewhere: string | Seats | null,
    private readonly onChange: () => void,
  ) {
    this.games = new LocalGames(options);
    this.games.changes.add(this.#changed);
    if (typeof elsewhere === 'string') this.#enter(elsewhere);
    else elsewhere?.changes.add(this.#changed);
  }

  get seats(): Seats | null {
    const { elsewhere } = this;
    const seats = typeof elsewhere === 'string' ? this.visit?.seats : (elsewhere ?? this.games.seats);
    return seats?.isReady ? seats : null;
  }

  /** Resolves once the game has been opened, and every command so far is done. */
  async ready(): Promise<void> {
    await this.#entered;
    await (this.visit?.connection?.settled() ?? this.games.caughtUp());
  }

  setConnected(isConnected: boolean): void {
    const source = this.elsewhere ? this.visit : this.games;
    this.#isConnected = isConnected;
    if (isConnected) source?.connect();
    else source?.disconnect();
  }

  close(): void {
    this.#isClosed = true;
    this.setConnected(false);
  }

  #enter(link: string): void {
    const { troubles } = this.games;
    const visit = (code: { Visit: typeof Visit }): void => {
      this.visit = new code.Visit(link, (latest) => this.#isClosed || linkIn(this.options.page, latest), this.#changed);
      this.setConnected(this.#isConnected);
      this.#changed();
    };
    this.#entered = import('../online/index.js').then(visit, () => {
      troubles.retryUnfetched = async () => this.#enter(link);
      troubles.add({ code: 'not-fetched' });
    });
  }

  readonly #changed = (): void => {
    if (!this.#isClosed) this.onChange();
  };
}
