import type { Action, Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { stormOrder } from '../engine/seating.js';
import { copiedView, promptsIn, type PublicView, readOnly, type View, view } from '../engine/view.js';

interface Chooser {
  choose(view: PublicView, prompt: Prompt): Action | null;
}

/** The prompts of the seats that bots play, in the order in which they are offered: optional ones first. */
export function promptsForBots(game: Game, bots: Partial<Record<FactionId, unknown>>): [View, Prompt][] {
  const asked = stormOrder(game.position.state).flatMap((seat) => {
    const seen = bots[seat] ? view(game, seat) : null;
    return seen ? promptsIn(seen, seat).map((prompt): [View, Prompt] => [seen, prompt]) : [];
  });
  return asked.sort(([, a], [, b]) => Number(a.required) - Number(b.required));
}

/** The next move that a bot wants to make. `null` if only people are awaited. */
export function nextMove(game: Game, bots: Partial<Record<FactionId, Chooser>>): Action | null {
  for (const [seen, prompt] of promptsForBots(game, bots)) {
    const bot = bots[prompt.seat]!;
    const action = bot.choose(readOnly.has(bot.choose) ? (seen as PublicView) : copiedView(game, prompt.seat), prompt);
    if (action) return action;
  }
  return null;
}
