// The running table. Whatever it has just done, `deciding` picks the most urgent thing to do next.
import { assign, fromPromise, setup } from 'xstate';
import { NotFetched } from '../../packs/fetching.js';
import { changed, type Command, type Context, firstContext } from './context.js';
import { apart, caughtUp } from './keeping.js';
import { keepBotMove, type Proposal, propose } from './moves.js';
import { completed, openPage } from './opening.js';
import { track } from './retrying.js';
import { type Change, type Desk, faulted, type Job, noticeOf } from './sitting.js';
import { inSlices, nextTask } from './slices.js';
import { fetchTactics, lacksTactics } from './tactics.js';

type TableEvent = { type: 'command'; command: Command } | { type: 'adjust'; changes: Partial<Context> };

/** No job can stop the table, and a game that is only in memory is remembered there. */
async function run({ desk, sitting }: Context, job: Job): Promise<Change> {
  const change = await job(sitting).catch((error: unknown): Change => {
    if (sitting?.isPartial) return { sitting: apart(sitting, error) };
    if (!sitting || error instanceof NotFetched) return { failure: noticeOf(error) };
    return faulted({ kept: sitting, action: null, error });
  });
  if (change.failure?.code === 'not-fetched') desk.unfetched = job;
  track(desk, sitting, change);
  return change;
}

async function think({ desk, sitting, fault }: Context, signal: AbortSignal): Promise<Proposal> {
  await nextTask();
  return inSlices(propose(desk, sitting!, fault?.kept.game === sitting!.game ? fault.action : null), signal);
}

const botsMayMove = (context: Context): boolean =>
  (!context.isPaused || context.isStepping) &&
  !context.isHeld &&
  !context.past &&
  !context.mismatch &&
  !lacksTactics(context.desk, context.sitting) &&
  !context.desk.settings.spectator;

/** After a failure, the fetch is tried again when its notice goes. */
const mayFetchTactics = ({ desk, sitting, notices }: Context): boolean =>
  lacksTactics(desk, sitting) && !notices.some(({ code }) => code === 'not-fetched');

const chart = setup({
  types: { context: {} as Context, events: {} as TableEvent, input: {} as { desk: Desk; delay: number } },
  actors: {
    job: fromPromise<Change, { context: Context; job: Job }>(({ input }) => run(input.context, input.job)),
    bots: fromPromise<Proposal, Context>(({ input, signal }) => think(input, signal)),
  },
  actions: {
    take: assign(({ context, event }) =>
      event.type === 'command' ? { queue: [...context.queue, event.command] } : event.changes,
    ),
  },
  delays: { pace: ({ context }) => context.delay },
});

type Invocation = Parameters<typeof chart.createStateConfig>[0]['invoke'];

/** Runs a job to its end, whatever is sent meanwhile: a write cannot be called back. */
const doing = (
  jobOf: (context: Context) => Job,
  then?: (context: Context, change: Change) => Partial<Context>,
): Invocation => ({
  src: 'job',
  input: ({ context }) => ({ context, job: jobOf(context) }),
  onDone: {
    target: '#table.deciding',
    actions: assign(({ context, event }) => ({ ...then?.(context, event.output), ...changed(context, event.output) })),
  },
});

const reconsider = { target: '#table.deciding', actions: 'take' } as const;
const interruptible = { command: reconsider, adjust: reconsider };

export const tableChart = chart.createMachine({
  id: 'table',
  context: ({ input }) => firstContext(input.desk, input.delay),
  initial: 'disconnected',
  on: { command: { actions: 'take' }, adjust: { actions: 'take' } },
  states: {
    deciding: {
      always: [
        { guard: ({ context }) => context.isConnected && !context.hasOpened, target: 'loading.position' },
        { guard: ({ context }) => Boolean(context.sitting?.isPartial), target: 'loading.history' },
        { guard: ({ context }) => context.queue.length > 0, target: 'saving.command' },
        { guard: ({ context }) => !context.isConnected, target: 'disconnected' },
        { guard: ({ context }) => !context.sitting, target: 'waiting' },
        { guard: ({ context }) => mayFetchTactics(context), target: 'loading.tactics' },
        { guard: ({ context }) => context.isStale, target: 'following.catchingUp' },
        { guard: ({ context }) => !context.isLeading && !context.sitting?.unsaved, target: 'following.watching' },
        { guard: ({ context }) => !botsMayMove(context), target: 'waiting' },
        { guard: ({ context }) => !context.proposal, target: 'botThinking.choosing' },
        { guard: ({ context }) => !context.proposal?.game, target: 'waiting', actions: assign({ isStepping: false }) },
        // A delay before a move that nobody here can see would give it away.
        {
          guard: ({ context }) => !context.proposal?.isSeen || context.isStepping || context.delay === 0,
          target: 'saving.botMove',
        },
        { target: 'botThinking.pacing' },
      ],
    },

    disconnected: { on: interruptible },

    loading: {
      initial: 'position',
      states: {
        position: {
          invoke: doing(
            ({ desk }) =>
              () =>
                openPage(desk),
            () => ({ hasOpened: true }),
          ),
        },
        tactics: {
          invoke: doing(
            ({ desk }) =>
              () =>
                fetchTactics(desk),
          ),
        },
        history: {
          invoke: doing(
            ({ desk }) =>
              (sitting) =>
                nextTask().then(() => completed(desk, sitting!)),
          ),
        },
      },
    },

    waiting: { on: interruptible },

    botThinking: {
      initial: 'choosing',
      on: interruptible,
      states: {
        choosing: {
          invoke: {
            src: 'bots',
            input: ({ context }) => context,
            onDone: {
              target: '#table.deciding',
              actions: assign(({ context, event: { output } }) =>
                output.fault ? changed(context, faulted(output.fault)) : { proposal: output },
              ),
            },
          },
        },
        pacing: { after: { pace: '#table.saving.botMove' } },
      },
    },

    saving: {
      initial: 'command',
      states: {
        command: {
          invoke: doing(
            ({ queue }) => queue[0]!.job,
            ({ queue }, change) => {
              queue[0]!.done(change);
              return { queue: queue.slice(1) };
            },
          ),
        },
        botMove: {
          entry: assign({ isStepping: ({ context }) => context.isStepping && !context.proposal?.isSeen }),
          invoke: doing(
            ({ desk, proposal }) =>
              (sitting) =>
                keepBotMove(desk, sitting!, proposal!.game!),
          ),
        },
      },
    },

    following: {
      initial: 'watching',
      states: {
        watching: { on: interruptible },
        catchingUp: {
          entry: assign({ isStale: false }),
          invoke: doing(({ desk }) => async (sitting) => ({ sitting: await caughtUp(desk, sitting!) })),
        },
      },
    },
  },
});
