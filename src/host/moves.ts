// From a move's command to the game that is to be stored.
import type { Action, Game } from '../engine/game.js';
import { play } from '../machines/play.js';
import { preparedGame, withAutomaticReplies } from './asking.js';
import { asksBots, loadTactics, nextBotMove, replyDelayOf, timeLimitOf } from './bots.js';
import type { Context, Edit, MoveCommand } from './context.js';
import { NOT_POSSIBLE, type Outcome } from './messages.js';
import { seatsPlayed } from './settings.js';
import { type HostedGame, sleep } from './surroundings.js';

/** For an action that has been checked already. */
function played(game: Game, action: Action): Game {
  const outcome = play(game, action);
  if (!outcome.ok) throw new Error(`A bot's answer was refused: ${outcome.refusal.message}`);
  return outcome.game;
}

/**
 * The replies that no person has to give are stored and shown together with the move that opened their window.
 * Otherwise a window that stayed open for an instant would tell that some seat could have answered.
 */
async function withReplies(context: Context, hosted: HostedGame, signal: AbortSignal, expired?: number): Promise<Edit> {
  const { settings, surroundings } = context;
  const { label } = hosted;
  let game = withAutomaticReplies(hosted, settings, expired);
  if (!asksBots(context, game)) return { next: { game, label } };

  await loadTactics(context, game);
  const limit = timeLimitOf(context);
  const delay = limit && sleep(surroundings.clock, replyDelayOf(context));
  while (asksBots(context, game)) {
    const move = await nextBotMove(context, { game, signal, limit });
    // A card that all will see is played at the bots' pace, unless the wait for it could be timed.
    if (!move || (move.isPaced && (!limit || context.pace.isPaused))) break;
    try {
      game = withAutomaticReplies({ game: played(game, move.action), label }, settings);
    } catch {
      // The move before it stands. The bot meets the fault again in its own turn, and then tries the default.
      break;
    }
  }
  await delay;
  return { next: { game, label } };
}

export async function playMove(context: Context, command: MoveCommand, signal: AbortSignal): Promise<Edit | Outcome> {
  const { settings, hosted } = context;
  const { label } = hosted;
  if (command.type === 'deadline') return withReplies(context, hosted, signal, command.window);
  if (command.type === 'setAsking') {
    const asking = { ...label.asking, [command.seat]: command.asking };
    return withReplies(context, { ...hosted, label: { ...label, asking } }, signal);
  }
  const game = preparedGame(hosted, settings);
  if (command.type === 'botAnswered')
    return withReplies(context, { game: played(game, command.action), label }, signal);
  if (!seatsPlayed(command.viewpoint, settings, label).includes(command.action?.seat)) return NOT_POSSIBLE;
  const outcome = play(game, command.action);
  return outcome.ok ? withReplies(context, { game: outcome.game, label }, signal) : outcome;
}
