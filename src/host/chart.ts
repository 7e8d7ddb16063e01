// The life of a table, in three regions: the game and its commands, the bots, and a secret window's beat.
import { assign, raise } from 'xstate';
import type { Command, Context, Edit } from './context.js';
import { DONE, failed, type FailureCode } from './messages.js';
import { hostSetup } from './setup.js';
import type { HostedGame } from './surroundings.js';

const COMMANDS: Record<Command['type'], string> = {
  act: 'playing',
  botAnswered: 'playing',
  deadline: 'playing',
  timeOut: 'playing',
  wait: 'playing',
  setAsking: 'playing',
  setOrders: 'playing',
  takeBack: 'rewinding',
  undoTakeBack: 'rewinding',
  reseat: 'reseating',
  propose: 'voting',
  vote: 'voting',
  lapse: 'voting',
  storeChanged: 'catchingUp',
};

const onEachCommand = <Transition>(transitionTo: (target: string) => Transition): Record<string, Transition> =>
  Object.fromEntries(Object.entries(COMMANDS).map(([type, target]) => [type, transitionTo(target)]));

const input = ({ context }: { context: Context }): Context => context;
const output = <Output>({ event }: { event: { output: Output } }): Output => event.output;
const loaded = ({ event }: { event: { output: HostedGame } }): Edit => ({ next: event.output });

const failing = (code: FailureCode) =>
  ({
    target: 'replying',
    actions: { type: 'fail', params: ({ event }: { event: { error: unknown } }) => ({ error: event.error, code }) },
  }) as const;

const EDITING = {
  input,
  onDone: [
    { guard: { type: 'isEdit', params: output }, target: 'saving', actions: { type: 'note', params: output } },
    { target: 'replying', actions: { type: 'note', params: output } },
  ],
  onError: failing('rule-fault'),
} as const;

export const hostChart = hostSetup.createMachine({
  id: 'host',
  type: 'parallel',
  context: ({ input: opening }) => ({
    ...opening,
    changes: 0,
    shownAt: opening.surroundings.clock.now(),
    command: null,
    edit: null,
    outcome: DONE,
    queue: [],
    takenBack: [],
    botMove: null,
    isStepping: false,
    faulty: null,
    beat: null,
  }),
  states: {
    // Commands change the game one at a time. Any that comes meanwhile waits its turn.
    game: {
      initial: 'waiting',
      on: onEachCommand(() => ({ actions: 'defer' as const })),
      states: {
        waiting: { entry: 'takeNext', on: onEachCommand((target) => ({ target, actions: 'begin' as const })) },
        playing: { invoke: { src: 'playMove', ...EDITING } },
        rewinding: { invoke: { src: 'rewind', ...EDITING } },
        reseating: { invoke: { src: 'reseat', ...EDITING } },
        voting: { invoke: { src: 'holdVote', ...EDITING } },
        saving: {
          invoke: {
            src: 'save',
            input,
            onDone: [
              {
                guard: output,
                target: 'replying',
                actions: { type: 'accept', params: ({ context }) => context.edit! },
              },
              { target: 'catchingUp' },
            ],
            onError: failing('storage-lost'),
          },
        },
        catchingUp: {
          invoke: {
            src: 'load',
            input,
            onDone: [
              { guard: 'wasNotSaving', target: 'waiting', actions: { type: 'accept', params: loaded } },
              {
                guard: { type: 'mayRetry', params: output },
                target: 'waiting',
                actions: [{ type: 'accept', params: loaded }, 'retry'],
              },
              {
                target: 'replying',
                actions: [
                  { type: 'accept', params: loaded },
                  { type: 'note', params: failed('overtaken') },
                ],
              },
            ],
            onError: failing('storage-lost'),
          },
        },
        replying: { entry: 'reply', always: 'waiting' },
      },
    },

    // The bots think again only when something has changed for one of them.
    bots: {
      initial: 'paused',
      on: {
        changed: { guard: ({ event }) => event.isForBots, target: '.paused' },
        configure: { target: '.paused', actions: { type: 'configure', params: ({ event }) => event.settings } },
        setPace: { target: '.paused', actions: assign({ pace: ({ event }) => event.pace }) },
        step: { target: '.paused', actions: assign({ isStepping: true }) },
      },
      states: {
        paused: { entry: 'dropBotMove', always: { guard: 'botsMayMove', target: 'thinking' } },
        thinking: {
          invoke: {
            src: 'think',
            input,
            onDone: [
              { guard: ({ event }) => !event.output, target: 'idle' },
              {
                guard: { type: 'isPaced', params: output },
                target: 'pacing',
                actions: { type: 'noteBotMove', params: output },
              },
              { target: 'answering', actions: { type: 'noteBotMove', params: output } },
            ],
            onError: {
              target: 'idle',
              actions: { type: 'reportBots', params: ({ event }: { event: { error: unknown } }) => event.error },
            },
          },
        },
        pacing: { after: { pace: 'answering' } },
        answering: { entry: raise(({ context }) => ({ type: 'botAnswered', ...context.botMove! })) },
        idle: { entry: 'endStep' },
      },
    },

    // A secret window has one deadline for all who are on a beat, and any of them can put it off.
    window: {
      initial: 'untimed',
      on: { changed: { guard: 'isBeatOver', target: '.untimed' }, configure: '.untimed' },
      states: {
        untimed: {
          entry: 'noteBeat',
          always: [
            { guard: 'isExtended', target: 'extended', actions: 'noteBeat' },
            { guard: 'isBeatDue', target: 'beat', actions: 'noteBeat' },
          ],
        },
        beat: { after: { beat: 'expired' } },
        extended: { after: { extension: 'expired' } },
        expired: {
          entry: raise(({ context }) => ({ type: 'deadline', beat: context.beat! })),
          // The passes may have failed to be stored.
          after: { beat: { target: 'expired', reenter: true } },
        },
      },
    },
  },
});
