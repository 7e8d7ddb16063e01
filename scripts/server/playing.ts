// A program in a person's seat.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Prompt } from '../../src/engine/prompts/prompt.js';
import type { View } from '../../src/engine/view.js';
import { createBot } from '../../src/headless.js';
import type { Action } from '../../src/engine/game.js';
import type { Result } from '../../src/engine/state.js';
import type { Seat, SeatResult } from '../../src/online.js';

const bot = createBot();

export interface Playing {
  onPlayed?(action: Action, result: SeatResult): void;
  /** In place of a bot's answer. */
  choose?(view: View, prompt: Prompt): Action | null;
  /** While it is false, the seat makes no new move. */
  mayPlay?(): boolean;
}

/** Answers every question as a bot would. It resolves when the game is over, or with `null` once it may not play. */
export function playOut(
  seat: Seat,
  { onPlayed, choose = bot.choose, mayPlay = () => true }: Playing = {},
): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    let isBusy = false;
    async function attend(): Promise<void> {
      if (isBusy) return;
      const [view, prompt] = [seat.view(), seat.prompts().find(({ required }) => required)];
      if (view?.result || !mayPlay()) return resolve(view?.result ?? null);
      if (!prompt) return;
      isBusy = true;
      const action = choose(view!, prompt)!;
      const result = await seat.play(action);
      onPlayed?.(action, result);
      if (!result.ok) await sleep(20);
      isBusy = false;
      await attend();
    }
    seat.subscribe(() => attend().catch(reject));
    attend().catch(reject);
  });
}
