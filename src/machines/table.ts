// A running table: the chart in table/chart.ts behind the small handle in table/face.ts.
import { createActor } from 'xstate';
import { decide } from '../bots/bot.js';
import { fetched } from '../packs/fetching.js';
import { loadPacks } from '../packs/load.js';
import { MIGRATIONS } from '../storage/migrations.js';
import { Projector, type Slide } from '../storage/projector.js';
import { Shelf } from '../storage/shelf.js';
import { Tabs } from '../storage/tabs.js';
import { checkChart } from './play.js';
import type { Point } from './stepping/points.js';
import { tableChart } from './table/chart.js';
import type { Context } from './table/context.js';
import { controlsOf, delayWithin, type Levers } from './table/controls.js';
import type { Done, RunningTable, TableOptions } from './table/face.js';
import { Publisher } from './table/publisher.js';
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
}

const slideOf = ({ desk, sitting, past }: Context): Slide<Point> | null =>
  desk.settings.spectator ? null : { id: sitting?.id ?? null, moment: past?.point ?? null };

const replyOf = ({ refusal, failure, reply }: Change): object =>
  refusal ? { ok: false, refusal } : failure ? { ok: false, notice: failure } : { ok: true, ...reply };

export function createTable(options: TableOptions, surroundings: Partial<Surroundings> = {}): RunningTable {
  const { database = 'dune-table' } = surroundings;
  const release = { migrations: MIGRATIONS, checkChart, loadPacks: surroundings.loadPacks ?? loadPacks };
  const desk: Desk = {
    page: options.page,
    release,
    shelf: new Shelf(database, release),
    tabs: new Tabs(database, {
      changed: (id) => id === context().sitting?.id && adjust({ isStale: true }),
      // The last leader may have closed between a move and the news of it.
      leads: (isLeading) => adjust({ isLeading, ...(isLeading && { isStale: true }) }),
    }),
    decide: surroundings.decide ?? decide,
    memory: new Map(),
    settings: settingsOf(options),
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
  const projector = new Projector<Point>(`${database}/${desk.page}`, (slide) =>
    levers.ask(async (sitting) => (await fetched(import('./table/spectating.js'))).followSlide(desk, sitting, slide)),
  );

  // A fault is found while an element draws, and must not make it draw again from within.
  const publisher = new Publisher(context(), (fault) => queueMicrotask(() => levers.ask(async () => faulted(fault))));
  actor.subscribe((state) => {
    const { isConnected, hasOpened, sitting } = state.context;
    desk.tabs.follow(isConnected && sitting && !sitting.unsaved ? sitting.id : null, !desk.settings.spectator);
    if (isConnected && hasOpened) projector.show(slideOf(state.context));
    else projector.close();
    if (state.matches('disconnected')) desk.shelf.close();
    publisher.publish(state.context);
  });
  actor.start();

  let connection: AbortController | null = null;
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
      // A hidden tab's timers are slowed, so the one in view runs the bots.
      document.addEventListener('visibilitychange', () => document.hidden || desk.tabs.takeLead(), { signal });
      adjust({ isConnected: true, isStale: true });
    },
    disconnect() {
      connection?.abort();
      connection = null;
      adjust({ isConnected: false });
    },
  };
}
