// Answering for the people whose time has run out (play.clock).
import { decide } from '../bots/bot.js';
import { finished } from '../bots/tactic.js';
import type { Game } from '../engine/game.js';
import { clockWords } from '../engine/prompts/preferences.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { prompts, view } from '../engine/view.js';
import { play } from '../machines/play.js';
import { automatic, repliedFor } from './asking.js';
import type { HostedGame } from './surroundings.js';

function answeredByBot({ game, label }: HostedGame, prompt: Prompt): Game {
  const { seat } = prompt;
  const { action } = finished(decide('medium', label.botSeed, view(game, seat), prompt));
  const outcome = action?.prompt === prompt.id && play(game, action);
  const after = outcome && outcome.ok ? outcome.game : repliedFor({ game, label }, prompt);
  const { turn, phase } = game.position.state;
  return automatic(after, {
    log: [{ ...clockWords.say('ran-out', { seat }), turn, phase }, ...after.history.move.log],
  });
}

/** A bot answers each of these prompts that is still open. A secret window just passes, and nothing is logged of it. */
export function timedOut({ game, label }: HostedGame, ids: string[]): Game {
  for (const id of ids) {
    const prompt = prompts(game).find((each) => each.id === id && !label.bots[each.seat]);
    if (prompt) game = (prompt.secret ? repliedFor : answeredByBot)({ game, label }, prompt);
  }
  return game;
}
