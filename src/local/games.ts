// The games of one page: which of them is on the table, whether it is saved, and what has gone wrong.
import { Listeners } from '../client/listeners.js';
import type { Seats } from '../client/seats.js';
import type { Game } from '../engine/game.js';
import type { MarkTexts } from '../engine/notation/marks.js';
import type { Settings } from '../host/settings.js';
import type { Think } from '../host/surroundings.js';
import type { Recording } from '../lessons/recording.js';
import type { Point } from '../machines/stepping/points.js';
import { fetched, type Needs } from '../loading/fetching.js';
import { loadPacks } from '../loading/load.js';
import { Outbox } from '../storage/outbox.js';
import { type Projection, Projector } from '../storage/projector.js';
import { GameStore } from '../storage/store.js';
import { Tabs } from '../storage/tabs.js';
import { DELAYS, type Delays } from '../storage/timeout.js';
import type * as Branching from './branching.js';
import { playing, releaseWith } from './fetching.js';
import { type RunCommand, Library } from './library.js';
import { type Done, noticeOf, noticesAfter } from './notices.js';
import { leave, openPage, openStored, prepare, resolveMismatch, start } from './opening.js';
import { PaceControls } from './pace.js';
import { type Change, type Job, NOT_DONE, type OpenGame, type Page } from './page.js';
import { historyRead, withReading } from './reading.js';
import { retry, track } from './retrying.js';
import { caughtUp, isAtRisk, isRetried, retrySaving } from './saving.js';
import { mismatchOf, type PageSettings, settingsOf, type Setup, termsOf } from './setup.js';
import type { LocalTable } from './table.js';
import { Troubles } from './troubles.js';

export interface GamesOptions extends Partial<PageSettings> {
  /** The name under which this element finds its game again, across the origin: its `game-id`. */
  page: string;
  /** Milliseconds before each bot move that a watcher can see. */
  delay?: number;
}

/** What tests and benchmarks replace. */
export interface Replacements {
  database: string;
  think: Think;
  loadPacks(needs: Needs): Promise<void>;
  delays: Partial<Delays>;
}

export class LocalGames {
  /** Tells of a change to what is shown, and not of the bots' thinking, which would show who is asked. */
  readonly changes = new Listeners();
  readonly library: Library;
  readonly pace: PaceControls;
  readonly troubles = new Troubles({
    changed: () => this.#refresh(),
    dismissed: (code) => {
      if (code === 'games-lost') this.#page.store.backup.acknowledgeLoss();
      this.#refresh(code === 'not-fetched');
    },
    ruleFailed: () => this.pace.pause(),
  });
  table: LocalTable | null = null;
  /** The parts of the setup that have changed since this page's game was stored. Play waits for `resolveMismatch`. */
  mismatch: string[] | null = null;
  /** What has been drawn on the board. A spectator's window shows it too. */
  marks?: MarkTexts;

  readonly #page: Page;
  readonly #projector: Projector<Point>;
  #jobs: Promise<unknown> = Promise.resolve();
  #commands: Promise<unknown> = Promise.resolve();
  #listening: AbortController | null = null;
  #opening: 'due' | 'begun' | 'done' = 'due';
  #isLeading = false;
  #isProjected = false;
  #seatChanges = 0;
  #told: unknown[] = [];

  constructor(
    options: GamesOptions,
    private readonly replacements: Partial<Replacements> = {},
  ) {
    const { database = 'dune-table', delays } = replacements;
    const release = releaseWith(replacements.loadPacks ?? loadPacks);
    const store = new GameStore(database, release, { ...DELAYS, ...delays }, (recovery) => {
      if (this.troubles.has(`games-${recovery}`)) return;
      this.troubles.add({ code: `games-${recovery}` });
      this.table?.catchUp();
    });
    const page: Page = (this.#page = {
      name: options.page,
      release,
      store,
      outbox: new Outbox(store, {
        retry: () => retry(page),
        isAtRisk,
        isConnected: () => this.#listening !== null,
        release: (id) => id === page.open?.id && this.#forgetGame(),
      }),
      tabs: new Tabs(database, {
        changed: (id) => id === page.open?.id && this.table?.catchUp(),
        leads: (isLeading) => {
          this.#isLeading = isLeading;
          // The last leader may have closed between a move and the news of it.
          if (isLeading) this.table?.catchUp();
          this.#refresh();
        },
      }),
      settings: settingsOf(options),
      open: null,
      isConnected: false,
      agreed: {},
      isUnread: false,
      run: (job) => (this.#jobs = this.#jobs.then(() => this.#run(job))) as Promise<Change>,
      idle: () => this.#jobs,
    });
    this.#projector = new Projector(`${database}/${page.name}`, {
      show: (projection) => this.#project(projection),
      watched: () => {
        this.#isProjected = true;
        this.#refresh();
      },
    });
    this.library = new Library(page, this.#command);
    this.pace = new PaceControls(() => {
      page.tabs.takeLead();
      this.#refresh();
    }, options.delay);
  }

  get status(): 'loading' | 'lobby' | 'playing' {
    return this.table ? 'playing' : this.#opening === 'done' ? 'lobby' : 'loading';
  }

  /** The clients of the game on the table. */
  get seats(): Seats | null {
    return this.table?.seats ?? null;
  }

  get game(): { id: string; name: string } | null {
    const open = this.table && this.#page.open;
    return open && { id: open.id, name: open.label.name };
  }

  get saved(): 'saved' | 'saving' | 'unsaved' {
    return this.#page.open?.unsaved ? 'unsaved' : this.seats?.isSaving ? 'saving' : 'saved';
  }

  get canBranch(): boolean {
    const { spectator, forbidTakeBack } = this.#page.settings;
    return this.seats !== null && !spectator && (!forbidTakeBack || this.seats.isOver);
  }

  /** Nothing touches the browser before the first `connect`. After `disconnect`, it resumes the same game. */
  connect(): void {
    if (this.#listening) return;
    const { signal } = (this.#listening = new AbortController());
    const { store, tabs, outbox, isUnread } = this.#page;
    // A held lock or an open channel would keep the host's page out of the back/forward cache.
    addEventListener('pagehide', () => this.#setConnected(false), { signal });
    addEventListener('pageshow', () => this.#setConnected(true), { signal });
    // A hidden tab's timers are slowed and it may never wake, so it backs up now, and the one in view runs the bots.
    const onVisibility = (): unknown => (document.hidden ? store.backup.flush() : tabs.takeLead());
    document.addEventListener('visibilitychange', onVisibility, { signal });
    if (isUnread) outbox.retryLater();
    this.#setConnected(true);
  }

  disconnect(): void {
    this.#listening?.abort();
    this.#listening = null;
    this.#setConnected(false);
  }

  configure(changes: Partial<PageSettings>): void {
    const page = this.#page;
    const before = page.settings;
    page.settings = settingsOf({ ...before, ...changes });
    this.#refresh();
    const isNewSetup = JSON.stringify(termsOf(page.settings.setup)) !== JSON.stringify(termsOf(before.setup));
    if (!isNewSetup || this.#opening === 'due') return;
    void this.#command(async (open) => (open ? { mismatch: mismatchOf(page) } : openPage(page)));
  }

  /** Resolves once the page's game has been opened, and every command so far is done. */
  caughtUp(): Promise<unknown> {
    return this.#command(async () => ({}));
  }

  /** Fetches what every game needs, ahead of a likely start. That start reports any failure. */
  readonly prepare = (): void => prepare(this.#page);

  readonly mark = (marks?: MarkTexts): void => {
    this.marks = marks;
    this.#refresh();
  };

  /** The game before it stays in the library, here and in `leave`, which goes back to the lobby. */
  start(setup: Setup): Promise<Done> {
    return this.#command(() => start(this.#page, setup));
  }

  readonly leave = (): Promise<Done> => this.#command(() => leave(this.#page));

  resolveMismatch(choice: 'keep' | 'new'): Promise<Done> {
    return this.#command((open) => resolveMismatch(this.#page, open, choice));
  }

  readonly retrySaving = (): Promise<Done> => this.#command((open) => retrySaving(this.#page, open), true);

  /** Starts a new game from the step on show. The old one stays in the library. */
  branch(name?: string): Promise<Done<{ id: string }>> {
    return this.#fromStepOnShow((code, open, game) => code.branch(this.#page, open, game, name));
  }

  /** A scenario file that starts from the step on show. It holds every secret, so it is allowed where branching is. */
  asScenario(recording: Recording): Promise<Done<{ text: string }>> {
    return this.#fromStepOnShow((code, open, game) => code.asScenario(open, game, recording));
  }

  #fromStepOnShow<More>(
    make: (code: typeof Branching, open: OpenGame, game: Game) => Promise<Change>,
  ): Promise<Done<More>> {
    const { table } = this;
    const game = table?.past?.playable;
    return this.#command(async (open) => {
      // A second press comes when the branch is already on the table.
      if (!open || table !== this.table) return NOT_DONE;
      if (!this.canBranch) return { failure: { code: 'take-back-forbidden' } };
      return make(await fetched(import('./branching.js')), open, game ?? open.game);
    }, true);
  }

  readonly #command: RunCommand = <More>(job: Job, needsHistory = false) => {
    const done = this.#commands.then(async (): Promise<Done<More>> => {
      await this.table?.host.idle();
      if (needsHistory) await historyRead(this.#page);
      const { failure, reply } = await this.#page.run(job);
      if (failure?.code === 'not-fetched') this.troubles.retryUnfetched = () => this.#command(job, needsHistory);
      // What the job has changed is then on show.
      await this.table?.host.idle();
      return failure ? { ok: false, notice: failure } : { ok: true, ...(reply as More) };
    });
    this.#commands = done;
    return done;
  };

  /** No job can stop the page. */
  async #run(job: Job): Promise<Change> {
    const page = this.#page;
    const before = page.open;
    let change = await job(before).catch((error: unknown): Change => ({ failure: noticeOf(error) }));
    let after = change.next === undefined ? (change.open ?? page.open) : change.next;
    after &&= withReading(page, after);
    if (change.next === undefined) page.open = after;
    else change = { ...change, ...(await this.#putOnTable(after)) };
    if (change.hasOpenedPage) this.#opening = 'done';
    if (change.mismatch !== undefined) this.mismatch = change.mismatch;
    this.troubles.notices = noticesAfter(this.troubles.notices, change, before, page.open);
    track(page, before, page.open);
    if (page.open && change.open) this.table?.follow(before, page.open);
    this.#refresh();
    return change;
  }

  /** The last table stays on show until the next one is ready. */
  async #putOnTable(open: OpenGame | null): Promise<Change> {
    const { think } = this.replacements;
    const onFault = this.troubles.report;
    let table: LocalTable | null;
    try {
      const hosted =
        open && (await playing()).LocalTable.open(this.#page, open, { settings: this.#settings, think, onFault });
      table = await hosted;
    } catch (error) {
      return { failure: noticeOf(error) };
    }
    this.table?.close();
    [this.#page.open, this.table, this.marks] = [open, table, undefined];
    this.pace.isStepDue = false;
    table?.seats.troubles.add((trouble) => this.troubles.hear(trouble, this.#page.open!));
    table?.seats.changes.add(() => {
      this.#seatChanges++;
      this.#refresh();
    });
    return {};
  }

  /** Another table has taken over this page's unsaved game. If this one comes back, it opens its page afresh. */
  #forgetGame(): void {
    this.table?.close();
    [this.#page.open, this.table, this.troubles.notices, this.#opening] = [null, null, [], 'due'];
    this.#refresh();
  }

  #setConnected(isConnected: boolean): void {
    this.#page.isConnected = isConnected;
    if (isConnected && this.#opening === 'due') {
      this.#opening = 'begun';
      void this.#command(async () => ({ ...(await openPage(this.#page)), hasOpenedPage: true }));
    } else if (isConnected) this.table?.catchUp();
    this.#refresh();
  }

  /** A spectator's table shows what another window's table shows: the same game, at the same moment. */
  #project({ id, moment, marks }: Projection<Point>): void {
    const page = this.#page;
    const shown = this.#command(async (open) => {
      if (id === null) return { next: null };
      return open?.id === id ? { open: await caughtUp(page, open) } : openStored(page, id);
    });
    this.#commands = shown
      .then(() => this.mark(marks))
      .then(() => this.table?.showMoment(moment))
      .catch((error) => this.troubles.add(noticeOf(error)));
  }

  get #settings(): Settings {
    const { openHands, forbidTakeBack, spectator } = this.#page.settings;
    return {
      isOneScreen: true,
      hasOpenHands: openHands,
      isProjected: this.#isProjected,
      forbidsTakeBack: forbidTakeBack,
      isReadOnly: spectator || this.mismatch !== null,
    };
  }

  /** Brings the host, the other tabs and the listeners up to date. Each call does only what has become necessary. */
  #refresh(wakesBots = false): void {
    const { table, pace } = this;
    const { open, isConnected, settings, tabs, outbox } = this.#page;
    // First, since new clients close the history, and call this again as they do.
    table?.configure(this.#settings);
    outbox.setWriting(Boolean(table?.seats.isSaving));
    tabs.follow(isConnected && open && !open.unsaved ? open.id : null, !settings.spectator);
    const projection = settings.spectator
      ? null
      : { id: open?.id ?? null, moment: table?.past?.point ?? null, marks: this.marks };
    if (isConnected && this.#opening === 'done') this.#projector.show(projection);
    else this.#projector.close();
    if (isConnected) this.#page.store.backup.isClosed = false;
    else this.#closeStore();

    const runsBots = isConnected && (this.#isLeading || Boolean(open?.unsaved)) && !pace.isHeld && !table?.past;
    table?.setPace({ delay: pace.delay, isPaused: pace.isPaused || !runsBots }, wakesBots);
    if (table && runsBots && pace.isStepDue) {
      pace.isStepDue = false;
      void table.host.step();
    }
    queueMicrotask(() => this.#tell());
  }

  /** Once the jobs are done. Any later one opens the store again. */
  #closeStore(): void {
    const page = this.#page;
    void this.#jobs.then(() => {
      if (page.isConnected || this.#opening === 'due') return;
      page.store.close();
      // A stand-in or a deleted game is nothing to hand on. This page still has it if it comes back.
      if (page.open && !isRetried(page.open)) page.outbox.delete(page.open.id);
    });
  }

  #tell(): void {
    const { open, settings } = this.#page;
    const shown = [
      ...[this.#seatChanges, this.table, this.status, this.saved, this.troubles.notices, this.mismatch, settings],
      ...[open?.id, open?.label.name, this.pace.delay, this.pace.isPaused, this.marks],
    ];
    if (shown.every((value, at) => value === this.#told[at])) return;
    this.#told = shown;
    this.changes.tell();
  }
}
