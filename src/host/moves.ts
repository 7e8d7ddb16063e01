// From a move's command to the game that is to be stored.
import type { Action, Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { play } from '../machines/play.js';
import { fetched } from '../loading/fetching.js';
import { beatIn, type FollowOrders, preparedGame, waitsIn, windowIn, withAutomaticReplies } from './asking.js';
import { asksBots, nextBotMove, replyDelayOf, timeLimitOf } from './bots.js';
import type { Context, Edit, MoveCommand } from './context.js';
import { DONE, NOT_POSSIBLE, type Outcome } from './messages.js';
import { seatsPlayed } from './settings.js';
import { isOnBeat } from './showing.js';
import { type HostedGame, sleep } from './surroundings.js';

/** For an action that has been checked already. */
function after(game: Game, action: Action): Game {
  const outcome = play(game, action);
  if (!outcome.ok) throw new Error(`A bot's answer was refused: ${outcome.refusal.message}`);
  return outcome.game;
}

const followerOf = async ({ orders }: HostedGame['label']): Promise<FollowOrders | undefined> =>
  orders && (await fetched(import('./orders.js'))).followOrders;

/**
 * The replies that no person has to give are stored and shown together with the move that opened their window.
 * Otherwise a window that stayed open for an instant would tell that some seat could have answered.
 */
async function withReplies(
  context: Context,
  played: HostedGame,
  signal: AbortSignal,
  expired?: number | null,
): Promise<Edit> {
  const { settings, surroundings } = context;
  const { game, label } = played;
  const follow = await followerOf(label);
  let next = withAutomaticReplies({ game, label }, settings, follow, expired);
  if (!asksBots(context, next.game)) return { next };

  const limit = timeLimitOf(context);
  const delay = limit && sleep(surroundings.clock, replyDelayOf(context));
  while (asksBots(context, next.game)) {
    const move = await nextBotMove(context, { game: next.game, signal, limit });
    // A card that all will see is played at the bots' pace, unless the wait for it could be timed.
    if (!move || (move.isPaced && (!limit || context.pace.isPaused))) break;
    try {
      next = withAutomaticReplies({ ...next, game: after(next.game, move.action) }, settings, follow);
    } catch {
      // The move before it stands. The bot meets the fault again in its own turn, and then tries the default.
      break;
    }
  }
  await delay;
  return { next };
}

/** A private change sets off none of the others' orders that a take-back has left waiting, since that would tell of it. */
async function withOwnChange(
  context: Context,
  seat: FactionId,
  changes: Partial<HostedGame['label']>,
  signal: AbortSignal,
): Promise<Edit> {
  const { settings, hosted } = context;
  const [game, label] = [preparedGame(hosted, settings), { ...hosted.label, ...changes }];
  const own = { ...label, orders: { [seat]: label.orders?.[seat] } };
  const answers = withAutomaticReplies({ game, label: own }, settings, await followerOf(label)).game !== game;
  return answers ? withReplies(context, { game, label }, signal) : { next: { game: hosted.game, label } };
}

export async function playMove(context: Context, command: MoveCommand, signal: AbortSignal): Promise<Edit | Outcome> {
  const { settings, hosted } = context;
  const { label } = hosted;
  const replied = (changes: Partial<HostedGame>, expired?: number | null): Promise<Edit> =>
    withReplies(context, { ...hosted, ...changes }, signal, expired);
  switch (command.type) {
    case 'deadline':
      return command.beat === beatIn(hosted, settings) ? replied({}, windowIn(hosted.game)) : DONE;
    case 'timeOut':
      return replied({ game: (await import('./time-out.js')).timedOut(hosted, command.prompts) });
    case 'wait': {
      const waited = { window: windowIn(hosted.game)!, times: waitsIn(hosted) + 1 };
      return isOnBeat(context, command.viewpoint)
        ? { next: { ...hosted, interim: { ...hosted.interim, waited } } }
        : NOT_POSSIBLE;
    }
    case 'setAsking':
      return withOwnChange(
        context,
        command.seat,
        { asking: { ...label.asking, [command.seat]: command.asking } },
        signal,
      );
    case 'setOrders':
      return withOwnChange(
        context,
        command.seat,
        { orders: { ...label.orders, [command.seat]: command.orders } },
        signal,
      );
    case 'botAnswered':
      return replied({ game: after(preparedGame(hosted, settings), command.action) });
  }
  if (!seatsPlayed(command.viewpoint, settings, label).includes(command.action?.seat)) return NOT_POSSIBLE;
  const outcome = play(preparedGame(hosted, settings), command.action);
  return outcome.ok ? replied({ game: outcome.game }) : outcome;
}
