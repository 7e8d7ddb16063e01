// Each command of the running table, as a job for its queue or an adjustment of its context.
import { fetched } from '../../packs/fetching.js';
import { messageOf } from '../../storage/bad-save.js';
import { fileWith } from '../../storage/release.js';
import type { Context } from './context.js';
import type { BotControls, Done, HistoryControls, Library, RunningTable } from './face.js';
import { hint } from './hint.js';
import { retrySaving } from './keeping.js';
import { playAction, reseat, skipsSecrets, viewerFor } from './moves.js';
import { leave, openPage, resolveMismatch, resume, start } from './opening.js';
import type * as History from './history.js';
import { pastAt, strideWithin } from './past.js';
import { mismatchOf, settingsOf, termsOf } from './setup.js';
import { type Desk, type Fault, type Job, NOT_POSSIBLE } from './sitting.js';
import { takeBack, undoTakeBack } from './take-back.js';
import * as library from './library.js';
import type * as Shelving from './shelving.js';

/** The ways into the chart. */
export interface Levers {
  desk: Desk;
  context(): Context;
  adjust(changes: Partial<Context>): void;
  /** `change` is for a job that writes the game on the table, and `ask` for any other. */
  change<More = unknown>(job: Job): Promise<Done<More>>;
  ask<More = unknown>(job: Job): Promise<Done<More>>;
}

const LONGEST_DELAY = 60_000;
export const delayWithin = (delay: number): number => Math.max(0, Math.min(LONGEST_DELAY, Number(delay) || 0));

const shelving = (): Promise<typeof Shelving> => fetched(import('./shelving.js'));

const history = (): Promise<typeof History> => fetched(import('./history.js'));

const libraryOf = ({ desk, ask }: Levers): Library => ({
  // It waits its turn, so that it shows what the commands before it did.
  list: () => ask(async () => ({})).then(() => library.list(desk)),
  resume: (id) => ask(() => resume(desk, id)),
  rename: (id, name) => ask(async (sitting) => (await shelving()).rename(desk, sitting, id, name)),
  copy: (id, name) => ask(async () => (await shelving()).copy(desk, id, name)),
  export: (id) => ask((sitting) => library.exportGame(desk, sitting, id)),
  import: (file) => ask(async () => (await shelving()).importGame(desk, file)),
  delete: (id) => ask(async (sitting) => (await shelving()).deleteGame(desk, sitting, id)),
});

function historyOf({ desk, context, adjust, ask, change }: Levers): HistoryControls {
  return {
    async open(seat) {
      desk.tabs.takeLead();
      await ask(async (sitting) => ({
        past:
          sitting &&
          (await history()).pastOf(sitting.game, skipsSecrets(desk) ? null : viewerFor(desk, sitting.label, seat)),
      }));
    },
    goTo(step) {
      const { past } = context();
      if (past) adjust({ past: pastAt(past, step) });
    },
    async step(direction, by = 'move') {
      const within = context().past && strideWithin(context().past!, by, direction);
      if (within) return adjust({ past: within });
      await ask(async (sitting) => {
        const { strideOn } = await history();
        const { past, mismatch } = context();
        return sitting && past && !mismatch ? strideOn(desk, sitting, past, by) : {};
      });
    },
    close: () => void (context().queue.length > 0 ? ask(async () => ({ past: null })) : adjust({ past: null })),
    takeBack(seat) {
      const shown = context();
      return change(() => takeBack(context(), shown, seat));
    },
    undoTakeBack() {
      const shown = context();
      return change(() => undoTakeBack(context(), shown));
    },
    branch(name) {
      const shown = context().sitting?.id;
      // A second press comes when the branch is already on the table.
      return change(async (sitting) =>
        sitting?.id === shown ? (await history()).branch(desk, sitting, context().past, name) : NOT_POSSIBLE,
      );
    },
    asScenario: (recording) =>
      ask(async (sitting) => (await history()).asScenario(desk, sitting, context().past, recording)),
  };
}

function botsOf({ desk, context, adjust, change }: Levers): BotControls {
  const pace = (changes: Partial<Context>): void => {
    desk.tabs.takeLead();
    adjust(changes);
  };
  return {
    pause: () => pace({ isPaused: true, isStepping: false }),
    resume: () => pace({ isPaused: false, isStepping: false }),
    step: () => pace({ isPaused: true, isStepping: true }),
    setDelay(delay) {
      if (delayWithin(delay) !== context().delay) pace({ delay: delayWithin(delay) });
    },
    hold(isHeld) {
      if (isHeld !== context().isHeld) pace({ isHeld });
    },
    takeOver: (seat, level = 'medium') => change((sitting) => reseat(desk, sitting, seat, level)),
    handBack: (seat) => change((sitting) => reseat(desk, sitting, seat, null)),
  };
}

function reportOf({ kept, action, error }: Fault): string {
  const fault = { action, message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
  return fileWith(kept.game, { table: kept.label, fault });
}

export function controlsOf(
  levers: Levers,
): Omit<RunningTable, 'snapshot' | 'subscribe' | 'listen' | 'connect' | 'disconnect'> {
  const { desk, context, adjust, ask, change } = levers;
  const dismiss: RunningTable['dismiss'] = (code) => {
    if (code === 'games-lost') desk.shelf.backup.acknowledgeLoss();
    adjust({ notices: context().notices.filter((notice) => notice.code !== code) });
  };
  return {
    configure(changes) {
      const before = desk.settings;
      desk.settings = settingsOf({ ...before, ...changes });
      const { setup, openHands, spectator } = desk.settings;
      const isNewSetup = JSON.stringify(termsOf(setup)) !== JSON.stringify(termsOf(before.setup));
      // A look at the past, and which of the bots' moves are seen, depend on who is looking.
      adjust(openHands === before.openHands && spectator === before.spectator ? {} : { past: null, proposal: null });
      if (!isNewSetup || !(context().hasOpened || context().isConnected)) return;
      void ask(async (sitting) => (sitting ? { mismatch: mismatchOf(desk) } : openPage(desk)));
    },
    caughtUp: () => ask(async () => ({})),
    start: (setup) => change(() => start(desk, setup)),
    leave: () => ask(() => leave(desk)),
    play: (action) =>
      change(async (sitting) => {
        if (!sitting || context().past || context().mismatch) return NOT_POSSIBLE;
        const played = await playAction(desk, sitting, action);
        return played.sitting ? { ...played, takenBack: [] } : played;
      }),
    hint: (seat, prompt) => ask((sitting) => hint(desk, sitting, seat, prompt)),
    resolveMismatch: (choice) =>
      change(async (sitting) => (context().mismatch ? resolveMismatch(desk, sitting, choice) : NOT_POSSIBLE)),
    retrySaving: () => change((sitting) => retrySaving(desk, sitting)),
    retryFetching() {
      const job = desk.unfetched;
      const isDue = context().notices.some(({ code }) => code === 'not-fetched');
      dismiss('not-fetched');
      return ask(job && isDue ? job : async () => NOT_POSSIBLE);
    },
    dismiss,
    bugReport() {
      const { fault } = context();
      return fault && reportOf(fault);
    },
    library: libraryOf(levers),
    history: historyOf(levers),
    bots: botsOf(levers),
  };
}
