// The actors, actions, guards and delays that the host's chart names.
import { assign, enqueueActions, fromPromise, setup } from 'xstate';
import { NotFetched } from '../packs/fetching.js';
import { BEAT, EXTENSION, promptsAsked, windowIn } from './asking.js';
import { botsTurn, delayOf } from './bots.js';
import type { BotMove, Command, Context, Edit, Emitted, HostEvent, MoveCommand, Reseat, Rewind } from './context.js';
import { isNoticedBy } from './happenings.js';
import { DONE, failed, type FailureCode, NOT_POSSIBLE, type Outcome } from './messages.js';
import { playMove } from './moves.js';
import { reseat } from './seating.js';
import { botSeats } from './settings.js';
import type { HostedGame } from './surroundings.js';
import { rewind } from './take-back.js';
import { isCarried } from './voting.js';

export type Opening = Pick<Context, 'surroundings' | 'settings' | 'pace' | 'hosted'>;

/** The open window, while it asks someone who is on a beat. */
const beatIn = ({ hosted, settings }: Context): number | null =>
  promptsAsked('beat', hosted, settings).length > 0 ? windowIn(hosted.game) : null;

const concernsBots = (before: HostedGame, after: HostedGame): boolean =>
  JSON.stringify(before.label.bots) !== JSON.stringify(after.label.bots) ||
  botSeats(after.label).some((bot) => isNoticedBy(bot, before.game, after.game));

/** After another host's write. A person's move gives way only to another move: a new name, say, is no reason to drop it. */
function mayRetry({ hosted, command }: Context, latest: HostedGame): boolean {
  if (command!.type === 'botAnswered') return !concernsBots(hosted, latest);
  return command!.type === 'reseat' || hosted.game.history.move === latest.game.history.move;
}

async function save({ surroundings, hosted, edit, command }: Context): Promise<boolean> {
  const { next } = edit!;
  const isUnchanged = next.game === hosted.game && next.label === hosted.label;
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
    note: assign((_, result: Edit | Outcome) => ('next' in result ? { edit: result } : { outcome: result })),

    /** Makes a stored game the current one, and tells the other regions. */
    accept: enqueueActions(({ context, enqueue }, { next, takenBack = context.takenBack }: Edit) => {
      const [before, after] = [context.hosted.game, next.game];
      const [isPublic, isForBots] = [isNoticedBy(null, before, after), concernsBots(context.hosted, next)];
      enqueue.assign({ hosted: { ...next }, takenBack });
      if (before.history.move !== after.history.move) enqueue.assign({ changes: context.changes + 1, faulty: null });
      if (isPublic) enqueue.assign({ shownAt: context.surroundings.clock.now() });
      // At once, since the next command may be taken before the bots hear of the change.
      if (isForBots) enqueue.assign({ queue: withoutBotMove(context.queue) });
      enqueue.raise({ type: 'changed', isPublic, isForBots });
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
    reply: enqueueActions(({ context: { command, outcome, proposed, vote }, enqueue }) => {
      if (command!.type === 'botAnswered' && (command!.isPaced || !outcome.ok)) {
        enqueue.assign({ isStepping: false });
        enqueue.emit({ type: 'stepped', hasMoved: outcome.ok });
      }
      if (!('ticket' in command!)) return;
      enqueue.emit({ type: 'replied', ticket: command.ticket, outcome });
      if (command.ticket === proposed?.ticket)
        enqueue.assign({ proposed: null, vote: outcome.ok ? { ...vote!, outcome: 'done' } : null });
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

    noteWindow: assign({ window: ({ context }) => beatIn(context) }),

    dropProposal: enqueueActions(({ context, enqueue }) => {
      enqueue.emit({ type: 'replied', ticket: context.proposed!.ticket, outcome: NOT_POSSIBLE });
      enqueue.assign({ proposed: null });
    }),
  },

  guards: {
    isEdit: (_, result: Edit | Outcome) => 'next' in result,
    wasNotSaving: ({ context }) => context.edit === null,
    mayRetry: ({ context }, latest: HostedGame) => mayRetry(context, latest),
    botsMayMove: ({ context: { pace, isStepping, settings, proposed } }) =>
      (!pace.isPaused || isStepping) && !settings.isReadOnly && !proposed,
    /** A delay before a move that nobody can see would give it away. */
    isPaced: ({ context }, move: BotMove | null) => move!.isPaced && !context.isStepping && context.pace.delay > 0,
    isBeatDue: ({ context }) => beatIn(context) !== null,
    isBeatOver: ({ context }) => beatIn(context) !== context.window,
    canLapse: ({ context }) => context.settings.voteTime !== null,
    isCarried: ({ context }) => isCarried(context.vote!),
    isRefused: ({ context }) => context.vote!.outcome !== null,
  },

  delays: {
    pace: ({ context }) => delayOf(context),
    vote: ({ context }) => context.settings.voteTime ?? 0,
    beat: BEAT,
    extension: EXTENSION,
  },
});
