// The open game, hosted in this page: its host, the store that the host is given, and the clients at this screen.
import { Seats } from '../client/seats.js';
import type { Connection } from '../host/connection.js';
import type { Fault } from '../host/context.js';
import type { Past } from '../host/history.js';
import { type Host, openHost } from '../host/host.js';
import type { Connect, Viewpoint } from '../host/messages.js';
import type { Pace, Settings } from '../host/settings.js';
import { type HostedGame, realClock, type Store, type Think } from '../host/surroundings.js';
import type { Direction, Point, Stride } from '../machines/stepping/points.js';
import type { OpenGame, Page } from './page.js';
import { nextPaint } from './painting.js';
import { historyRead } from './reading.js';
import { caughtUp, isOvertaken, save } from './saving.js';

export interface TableOptions {
  settings: Settings;
  think?: Think;
  onFault(fault: Fault): void;
}

const isSame = (one: HostedGame, other: HostedGame): boolean => one.game === other.game && one.label === other.label;

const isSameData = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The page's open game as a host's store. Its writes are jobs of the page, and never fail: see saving.ts. */
class OpenGameStore implements Store {
  /** Another game has come onto the table. */
  isClosed = false;

  /** What the host was last given, or has saved. */
  known: HostedGame;

  /** `latest` is the open game as the last job left it. */
  constructor(
    private readonly page: Page,
    public latest: HostedGame,
  ) {
    this.known = latest;
  }

  async load(): Promise<HostedGame> {
    const { game, label } = this.latest;
    return (this.known = { game, label });
  }

  async save(base: HostedGame, next: HostedGame, isByPerson: boolean): Promise<boolean> {
    // A page's votes are its host's own.
    if (isSame(base, next)) return true;
    let isSaved = false;
    await this.page.run(async (open) => {
      if (this.isClosed || !open || !isSame(open, base)) return {};
      const change = await save(this.page, open, { game: next.game, label: next.label }, isByPerson);
      if ((isSaved = !isOvertaken(change))) this.known = next;
      return change;
    });
    return isSaved;
  }

  readHistory(): Promise<void> {
    return historyRead(this.page);
  }
}

function viewpointsAt({ settings }: Page, { label: { people } }: HostedGame): Viewpoint[] {
  if (settings.spectator || settings.openHands) return [settings.spectator ? 'projector' : 'teacher'];
  // A shared screen is a spectator's while every seat is covered.
  return people.length === 1 ? people : [...people, null];
}

export class LocalTable {
  readonly seats: Seats;
  #connections: Connection[] = [];
  #viewpoints: Viewpoint[];
  #pace?: Pace;

  /** The bots are paused until `setPace`. */
  static async open(page: Page, open: OpenGame, { settings, think, onFault }: TableOptions): Promise<LocalTable> {
    const store = new OpenGameStore(page, open);
    const { loadPacks } = page.release;
    const pace = { delay: 0, isPaused: true };
    let isChanged = false;
    const painted = (): Promise<unknown> | undefined => {
      const paint = isChanged ? nextPaint() : undefined;
      isChanged = false;
      return paint;
    };
    const host = await openHost({ store, clock: realClock, loadPacks, think, painted, settings, pace, onFault });
    const table = new LocalTable(page, store, host, settings);
    table.seats.changes.add(() => (isChanged = true));
    return table;
  }

  private constructor(
    private readonly page: Page,
    private readonly store: OpenGameStore,
    readonly host: Host,
    private settings: Settings,
  ) {
    this.#viewpoints = viewpointsAt(page, store.latest);
    this.seats = new Seats(this.#connect, this.#viewpoints);
  }

  /** The history that is open at this screen. */
  get past(): Past | null {
    return this.#connections.find(({ past }) => past)?.past ?? null;
  }

  /** Tells the host what a job has done to the open game. */
  follow(before: OpenGame | null, after: OpenGame): void {
    this.store.latest = after;
    if (!isSame(this.store.known, after) || before?.earlier !== after.earlier) this.host.storeChanged();
  }

  configure(settings: Settings): void {
    const [before, viewpoints] = [this.#viewpoints, viewpointsAt(this.page, this.store.latest)];
    const isNew = !isSameData(settings, this.settings);
    [this.settings, this.#viewpoints] = [settings, viewpoints];
    if (isNew) this.host.configure(settings);
    if (isSameData(viewpoints, before)) return;
    this.#connections = [];
    this.seats.reconnect(viewpoints);
  }

  /** With `isFresh` it also wakes bots that rest after a fault. */
  setPace(pace: Pace, isFresh = false): void {
    if (isFresh || !isSameData(pace, this.#pace)) this.host.setPace((this.#pace = pace));
  }

  /** A step through the open history. Past the latest move the bots play on, and if a person is awaited it closes. */
  async step(direction: Direction, by: Stride = 'move'): Promise<void> {
    let mayGoOn = true;
    while (this.seats.history && !(await this.seats.step(direction, by))) {
      if (!mayGoOn) return this.seats.closeHistory();
      mayGoOn = await this.host.step();
    }
  }

  /** For a projector. */
  async showMoment(moment: Point | null): Promise<void> {
    await this.host.idle();
    await this.#connections[0]!.showMoment(moment);
  }

  /** Reads what another tab may have stored. A page that has gone does so when it is back. */
  catchUp(): void {
    const { page } = this;
    void page.run(async (open) => (open && page.isConnected ? { open: await caughtUp(page, open) } : {}));
  }

  close(): void {
    this.store.isClosed = true;
    this.host.stop();
    this.seats.close();
  }

  readonly #connect: Connect = (viewpoint, receive) => {
    const connection = this.host.connect(viewpoint, receive);
    this.#connections.push(connection);
    return {
      send: (request) => {
        if (request.type !== 'want') this.page.tabs.takeLead();
        connection.send(request);
      },
      close: () => connection.close(),
    };
  };
}
