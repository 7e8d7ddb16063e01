// A running table: the chart in table/chart.ts behind the small handle in table/face.ts.
import { createActor } from 'xstate';
import { decide } from '../bots/bot.js';
import { fetched } from '../packs/fetching.js';
import { loadPacks } from '../packs/load.js';
import { MIGRATIONS } from '../storage/migrations.js';
import { Outbox } from '../storage/outbox.js';
import { Projector, type Slide } from '../storage/projector.js';
import { Shelf } from '../storage/shelf.js';
import { Tabs } from '../storage/tabs.js';
import { DELAYS, type Delays } from '../storage/timeout.js';
import { checkChart } from './play.js';
import type { Point } from './stepping/points.js';
import { tableChart } from './table/chart.js';
import type { Context } from './table/context.js';
import { controlsOf, delayWithin, type Levers } from './table/controls.js';
import type { Done, RunningTable, TableOptions } from './table/face.js';
import { isAtRisk, isRetried } from './table/keeping.js';
import { Publisher } from './table/publisher.js';
import { retry } from './table/retrying.js';
import { settingsOf } from './table/setup.js';
import { type Change, type Desk, faulted, type Job, NOT_POSSIBLE } from './table/sitting.js';

export { LADDER } from '../bots/mind.js';
export type * from './table/face.js';

const USUAL_DELAY = 700;

/** What tests and benchmarks replace. */
export interface Surroundings {
  database: string;
  decide: typeof decide;
  loadPacks: typeof loadPacks;
  delays: Partial<Delays>;
}

const slideOf = ({ desk, sitting, past }: Context): Slide<Point> | null =>
  desk.settings.spectator ? null : { id: sitting?.id ?? null, moment: past?.point ?? null };

const replyOf = ({ refusal, failure, reply }: Change): object =>
  refusal ? { ok: false, refusal } : failure ? { ok: false, notice: failure } : { ok: true, ...reply };

export function createTable(options: TableOptions, surroundings: Partial<Surroundings> = {}): RunningTable {
  const { database = 'dune-table' } = surroundings;
  const release = { migrations: MIGRATIONS, checkChart, loadPacks: surroundings.loadPacks ?? loadPacks };
  let connection: AbortController | null = null;
  const shelf = new Shelf(database, release, { ...DELAYS, ...surroundings.delays }, (recovery) => {
    const [{ notices }, code] = [context(), `games-${recovery}` as const];
    if (notices.every((notice) => notice.code !== code)) adjust({ notices: [...notices, { code }], isStale: true });
  });
  const desk: Desk = {
    page: options.page,
    release,
    shelf,
    outbox: new Outbox(shelf, {
      retry: () => retry(levers),
      isAtRisk,
      isConnected: () => connection !== null,
      // If this table comes back, it opens its page afresh.
      release: (id) =>
        id === context().sitting?.id && adjust({ sitting: null, past: null, hasOpened: false, notices: [] }),
    }),
    tabs: new Tabs(database, {
      changed: (id) => id === context().sitting?.id && adjust({ isStale: true }),
      // The last leader may have closed between a move and the news of it.
      leads: (isLeading) => adjust({ isLeading, ...(isLeading && { isStale: true }) }),
    }),
    decide: surroundings.decide ?? decide,
    settings: settingsOf(options),
    isProjected: () => projector.isWatched,
    agreed: {},
  };
  const actor = createActor(tableChart, { input: { desk, delay: delayWithin(options.delay ?? USUAL_DELAY) } });
  const context = (): Context => actor.getSnapshot().context;
  const adjust = (changes: Partial<Context>): void => actor.send({ type: 'adjust', changes });

  function enqueue<More>(job: Job, isSaving: boolean): Promise<Done<More>> {
    if (isSaving) desk.tabs.takeLead();
    return new Promise((resolve) => {
      const done = (change: Change): void => resolve(replyOf(change) as Done<More>);
      actor.send({ type: 'command', command: { job, isSaving, done } });
    });
  }
  const levers: Levers = {
    desk,
    context,
    adjust,
    ask: (job) => enqueue(job, false),
    change: (job) => (desk.settings.spectator ? enqueue(async () => NOT_POSSIBLE, false) : enqueue(job, true)),
  };
  const projector: Projector<Point> = new Projector<Point>(`${database}/${desk.page}`, (slide) =>
    levers.ask(async (sitting) => (await fetched(import('./table/spectating.js'))).followSlide(desk, sitting, slide)),
  );

  // A fault is found while an element draws, and must not make it draw again from within.
  const publisher = new Publisher(context(), (fault) => queueMicrotask(() => levers.ask(async () => faulted(fault))));
  actor.subscribe((state) => {
    const { isConnected, hasOpened, sitting, queue } = state.context;
    desk.outbox.setWriting(queue.some(({ isSaving }) => isSaving));
    desk.tabs.follow(isConnected && sitting && !sitting.unsaved ? sitting.id : null, !desk.settings.spectator);
    if (isConnected && hasOpened) projector.show(slideOf(state.context));
    else projector.close();
    if (state.matches('disconnected')) {
      shelf.close();
      // A stand-in or a deleted game is nothing to hand on. This table still has it if it comes back.
      if (sitting && !isRetried(sitting)) desk.outbox.delete(sitting.id);
    } else shelf.backup.isClosed = false;
    publisher.publish(state.context);
  });
  actor.start();

  return {
    ...controlsOf(levers),
    get snapshot() {
      return publisher.snapshot;
    },
    subscribe: (listener) => publisher.subscribe(listener),
    listen: (listener) => publisher.listen(listener),
    connect() {
      if (connection) return;
      const { signal } = (connection = new AbortController());
      // A held lock or an open channel would keep the host's page out of the back/forward cache.
      addEventListener('pagehide', () => adjust({ isConnected: false }), { signal });
      addEventListener('pageshow', () => adjust({ isConnected: true, isStale: true }), { signal });
      // A hidden tab's timers are slowed and it may never wake, so it backs up now, and the one in view runs the bots.
      const onVisibility = (): unknown => (document.hidden ? shelf.backup.flush() : desk.tabs.takeLead());
      document.addEventListener('visibilitychange', onVisibility, { signal });
      if (desk.isPageUnread) desk.outbox.retryLater();
      adjust({ isConnected: true, isStale: true });
    },
    disconnect() {
      connection?.abort();
      connection = null;
      adjust({ isConnected: false });
    },
  };
}
