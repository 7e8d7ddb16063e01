import type { Action, Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { stormOrder } from '../engine/seating.js';
import { promptsIn, view, type View } from '../engine/view.js';

interface Chooser {
  choose(view: View, prompt: Prompt): Action | null;
}

/** The next move that a bot wants to make: optional prompts first, then required ones. `null` if only people are awaited. */
export function nextMove(game: Game, bots: Partial<Record<FactionId, Chooser>>): Action | null {
  const asked = stormOrder(game.position.state).flatMap((seat) => {
    const bot = bots[seat];
    if (!bot) return [];
    const seen = view(game, seat);
    return promptsIn(seen, seat).map((prompt) => ({ bot, seen, prompt }));
  });
  for (const required of [false, true]) {
    for (const { bot, seen, prompt } of asked) {
      const action = prompt.required === required && bot.choose(seen, prompt);
      if (action) return action;
    }
  }
  return null;
}
