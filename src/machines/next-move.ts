import type { Action, Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { Prompt } from '../engine/prompts/prompt.js';
import { type Heeded, ownBots } from '../engine/prompts/heeding.js';
import type { PublicView } from '../engine/published.js';
import { copiedView } from '../engine/view.js';
import { promptsForBots } from './bot-prompts.js';

interface Chooser {
  choose(view: PublicView, prompt: Prompt): Action | null;
}

const ALL: Heeded = (questions) => questions;

/** The next move that a bot wants to make. `null` if only people are awaited. */
export function nextMove(game: Game, bots: Partial<Record<FactionId, Chooser>>): Action | null {
  for (const [seen, prompt] of promptsForBots(game, (seat) => bots[seat] && (ownBots.get(bots[seat].choose) ?? ALL))) {
    const bot = bots[prompt.seat]!;
    const action = bot.choose(ownBots.has(bot.choose) ? (seen as PublicView) : copiedView(game, prompt.seat), prompt);
    if (action) return action;
  }
  return null;
}
