// A game rests in a secret window only while some seat can answer. A spectator's screen must not show that it does.
import type { Game } from '../../engine/game.js';
import { gameAt } from '../../engine/line.js';
import { prompts } from '../../engine/view.js';
import { play } from '../play.js';

function isInWindow({ position }: Game): boolean {
  const frame = position.state.stack.at(-1);
  return frame !== undefined && 'questions' in frame;
}

function afterPasses(game: Game): Game {
  const prompt = isInWindow(game) ? prompts(game).find(({ required }) => required) : undefined;
  const outcome = prompt && play(game, { seat: prompt.seat, prompt: prompt.id, answer: prompt.default! });
  return outcome?.ok ? afterPasses(outcome.game) : game;
}

/** The game as it last rested outside a window. One that was dealt into a window is shown as if all had passed. */
export function outsideWindows(game: Game): Game {
  let shown = game;
  while (isInWindow(shown) && shown.history.earlier) shown = gameAt(shown, shown.history.earlier);
  return afterPasses(shown);
}
