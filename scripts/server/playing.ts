// A program in a person's seat.
import { createBot } from '../../src/headless.js';
import type { Action } from '../../src/engine/game.js';
import type { Result } from '../../src/engine/state.js';
import type { Seat, SeatResult } from '../../src/online.js';

const bot = createBot();

export interface Playing {
  onPlayed?(action: Action, result: SeatResult): void;
  /** While it is false, the seat makes no new move. */
  mayPlay?(): boolean;
}

/** Answers every question as a bot would. It resolves when the game is over, or with `null` once it may not play. */
export function playOut(seat: Seat, { onPlayed, mayPlay = () => true }: Playing = {}): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    let isBusy = false;
    async function attend(): Promise<void> {
      if (isBusy) return;
      const [view, prompt] = [seat.view(), seat.prompts().find(({ required }) => required)];
      if (view?.result || !mayPlay()) return resolve(view?.result ?? null);
      if (!prompt) return;
      isBusy = true;
      const action = bot.choose(view!, prompt)!;
      const result = await seat.play(action);
      onPlayed?.(action, result);
      isBusy = false;
      await attend();
    }
    seat.subscribe(() => attend().catch(reject));
    attend().catch(reject);
  });
}
