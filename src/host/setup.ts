// The actors, actions, guards and delays that the host's chart names.
import { assign, enqueueActions, fromPromise, setup } from 'xstate';
import { fetched, NotFetched } from '../loading/fetching.js';
import { BEAT, beatIn, EXTENSION, waitsIn } from './asking.js';
import { botsTurn, delayOf } from './bots.js';
import type {
  VoteCommand,
  BotMove,
  Command,
  Context,
  Edit,
  Emitted,
  HostEvent,
  MoveCommand,
  Reseat,
  Rewind,
} from './context.js';
import { isNoticedBy } from './happenings.js';
import { withInterim } from './interim.js';
import { DONE, failed, type FailureCode, type Outcome } from './messages.js';
import { playMove } from './moves.js';
import { isReseated, reseat } from './seating.js';
import { botSeats } from './settings.js';
import type { HostedGame } from './surroundings.js';
import { rewind } from './take-back.js';

export type Opening = Pick<Context, 'surroundings' | 'settings' | 'pace' | 'hosted'>;

/** Nobody is timed who may not act. */
const beatDueIn = ({ hosted, settings }: Context): string | null =>
  settings.isReadOnly ? null : beatIn(hosted, settings);

const concernsBots = (before: Required<HostedGame>, after: Required<HostedGame>): boolean =>
  !before.interim.proposal !== !after.interim.proposal ||
  isReseated(before, after) ||
  botSeats(after.label).some((bot) => isNoticedBy(bot, before.game, after.game));

/**
 * After another host's write. Between a person's own tabs, a move gives way to another move, though not to a new name.
 * People apart do not give way to each other: the rules refuse whatever has become too late.
 */
function mayRetry({ hosted, command, settings }: Context, latest: HostedGame): boolean {
  if (command!.type === 'botAnswered') return !concernsBots(hosted, withInterim(hosted, latest));
  return !settings.isOneScreen || command!.type === 'reseat' || hosted.game.history.move === latest.game.history.move;
}

async function save({ surroundings, hosted, edit, command }: Context): Promise<boolean> {
  const { next } = edit!;
  const isUnchanged = next.game === hosted.game && next.label === hosted.label && next.interim === hosted.interim;
  return isUnchanged || surroundings.store.save(hosted, next, 'ticket' in command!);
}

const withoutBotMove = (queue: Command[]): Command[] => queue.filter(({ type }) => type !== 'botAnswered');

export const hostSetup = setup({
  types: { context: {} as Context, events: {} as HostEvent, emitted: {} as Emitted, input: {} as Opening },

  actors: {
    playMove: fromPromise<Edit | Outcome, Context>(({ input, signal }) =>
      playMove(input, input.command as MoveCommand, signal),
    ),
    rewind: fromPromise<Edit | Outcome, Context>(async ({ input }) => rewind(input, input.command as Rewind)),
    reseat: fromPromise<Edit | Outcome, Context>(({ input }) => reseat(input, input.command as Reseat)),
    holdVote: fromPromise<Edit | Outcome, Context>(async ({ input }) =>
      (await fetched(import('./consent.js'))).holdVote(input, input.command as VoteCommand),
    ),
    save: fromPromise<boolean, Context>(({ input }) => save(input)),
    load: fromPromise<HostedGame, Context>(({ input }) => input.surroundings.store.load()),
    think: fromPromise<BotMove | null, Context>(({ input, signal }) => botsTurn(input, signal)),
  },

  actions: {
    defer: assign({ queue: ({ context, event }) => [...context.queue, event as Command] }),
    takeNext: enqueueActions(({ context: { queue }, enqueue }) => {
      enqueue.assign({ command: null, edit: null, outcome: DONE, queue: queue.slice(1) });
      if (queue[0]) enqueue.raise(queue[0]);
    }),
    begin: assign({ command: ({ event }) => event as Command }),
    /** A command gives an edit to be saved, or at once its outcome, such as a refusal. */
    note: assign(({ context }, result: Edit | Outcome) =>
      'next' in result ? { edit: { ...result, next: withInterim(context.hosted, result.next) } } : { outcome: result },
    ),

    /** Makes a stored game the current one, and tells the other regions. */
    accept: enqueueActions(({ context, enqueue }, { next: stored, takenBack = context.takenBack }: Edit) => {
      const next = withInterim(context.hosted, stored);
      const [before, after] = [context.hosted.game, next.game];
      const [isPublic, isForBots] = [isNoticedBy(null, before, after), concernsBots(context.hosted, next)];
      enqueue.assign({ hosted: next, takenBack });
      if (before.history.move !== after.history.move) enqueue.assign({ changes: context.changes + 1, faulty: null });
      if (isPublic) enqueue.assign({ shownAt: context.surroundings.clock.now() });
      // At once, since the next command may be taken before the bots hear of the change.
      if (isForBots) enqueue.assign({ queue: withoutBotMove(context.queue) });
      enqueue.raise({ type: 'changed', isForBots });
    }),
    retry: assign({ queue: ({ context }) => [context.command!, ...context.queue] }),
    /** The last good position stands. A seat is told only what kind of trouble it was. */
    fail: enqueueActions(
      ({ context: { command, hosted }, enqueue }, trouble: { error: unknown; code: FailureCode }) => {
        const action = command && 'action' in command ? command.action : null;
        const code = trouble.error instanceof NotFetched ? 'not-fetched' : trouble.code;
        enqueue.assign({ outcome: failed(code), ...(code === 'rule-fault' && { faulty: action }) });
        enqueue.emit({ type: 'fault', fault: { hosted, action, error: trouble.error } });
      },
    ),
    reply: enqueueActions(({ context: { command, outcome }, enqueue }) => {
      if (command!.type === 'botAnswered' && (command!.isPaced || !outcome.ok)) {
        enqueue.assign({ isStepping: false });
        enqueue.emit({ type: 'stepped', hasMoved: outcome.ok });
      }
      if ('ticket' in command!) enqueue.emit({ type: 'replied', ticket: command.ticket, outcome });
    }),

    dropBotMove: assign({ queue: ({ context }) => withoutBotMove(context.queue) }),
    noteBotMove: assign((_, botMove: BotMove | null) => ({ botMove })),
    reportBots: enqueueActions(({ context: { hosted }, enqueue }, error: unknown) => {
      enqueue.emit({ type: 'fault', fault: { hosted, action: null, error } });
    }),
    endStep: enqueueActions(({ enqueue }) => {
      enqueue.assign({ isStepping: false });
      enqueue.emit({ type: 'stepped', hasMoved: false });
    }),

    noteBeat: assign({ beat: ({ context }) => beatDueIn(context) }),

    /** A teacher asks nobody, and has no seat to answer for, so open hands end a vote. */
    configure: enqueueActions(({ context: { hosted }, enqueue }, settings: Context['settings']) => {
      enqueue.assign({ settings });
      if (hosted.interim.proposal && (settings.hasOpenHands || settings.isReadOnly)) enqueue.raise({ type: 'lapse' });
    }),
  },

  guards: {
    isEdit: (_, result: Edit | Outcome) => 'next' in result,
    wasNotSaving: ({ context }) => context.edit === null,
    mayRetry: ({ context }, latest: HostedGame) => mayRetry(context, latest),
    botsMayMove: ({ context: { pace, isStepping, settings, hosted } }) =>
      (!pace.isPaused || isStepping) && !settings.isReadOnly && !hosted.interim.proposal,
    /** A delay before a move that nobody can see would give it away. */
    isPaced: ({ context }, move: BotMove | null) => move!.isPaced && !context.isStepping && context.pace.delay > 0,
    isBeatDue: ({ context }) => beatDueIn(context) !== null,
    isExtended: ({ context }) => waitsIn(context.hosted) > 0 && beatDueIn(context) !== null,
    isBeatOver: ({ context }) => beatDueIn(context) !== context.beat,
  },

  delays: {
    pace: ({ context }) => delayOf(context),
    beat: BEAT,
    extension: EXTENSION,
  },
});
