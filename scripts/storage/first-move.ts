// The first move after a reload, in one game at two lengths.
import type { Page } from 'playwright-core';
import type { Game } from '../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { prompts } from '../../src/engine/view.js';
import { createBot, createGame, nextMove, play, save } from '../../src/headless.js';
import type { harness as inPage } from './harness.js';

declare const harness: typeof inPage;

const LENGTHS = [100, 10_000];

/**
 * A game of bots after 100 moves. It is made longer by answers that change nothing, so the position is the same. The
 * seats take turns at the shortest such answer, to stay within `play.allowance`.
 */
function gameOf(length: number): Game {
  let game = createGame({ factions: [...CLASSIC_FACTIONS], seed: 1 });
  const bots = Object.fromEntries(CLASSIC_FACTIONS.map((seat) => [seat, createBot()]));
  const played = (action: Parameters<typeof play>[1]): Game => {
    const outcome = play(game, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    return outcome.game;
  };
  let padded = 0;
  for (let made = 1; made <= LENGTHS[0]; made++) {
    game = played(nextMove(game, bots)!);
    while (game.history.move.number < (made * length) / LENGTHS[0]) {
      const seat = CLASSIC_FACTIONS[padded++ % CLASSIC_FACTIONS.length];
      const { id } = prompts(game, seat).find(({ kind }) => kind === 'mute-offers')!;
      game = played({ seat, prompt: id, answer: { muted: false } });
    }
  }
  return game;
}

/**
 * For each length, the milliseconds to open the game and then to make a move. The move comes at once, or while the
 * history is being read. The lengths take turns, and play on by the same moves.
 */
export async function timeFirstMoves(page: Page, runs: number) {
  const times = LENGTHS.map((length) => ({
    length,
    opening: [] as number[],
    atOnce: [] as number[],
    later: [] as number[],
  }));
  for (const length of LENGTHS)
    await page.evaluate(({ name, text }) => harness.store(name, text), {
      name: `first-${length}`,
      text: save(gameOf(length)),
    });
  await page.evaluate(() => harness.backUp());
  for (let run = 0; run < 2 * runs; run++) {
    for (const { length, opening, atOnce, later } of times) {
      await page.reload();
      const wait = run % 2 ? 30 : 0;
      const time = await page.evaluate(({ name, wait }) => harness.timeFirstMove(name, wait), {
        name: `first-${length}`,
        wait,
      });
      opening.push(time.opening);
      (wait ? later : atOnce).push(time.move);
    }
  }
  return times;
}
