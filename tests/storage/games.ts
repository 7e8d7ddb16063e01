// Games to store, for the Node tests, the browser tests and the benchmark alike.
import { FACTIONS } from '../../src/engine/packs/box.js';
import '../../src/packs/at-hand.js';
import { createBot } from '../../src/bots/create.js';
import type { Game } from '../../src/engine/game.js';
import { type FactionId } from '../../src/engine/ids.js';
import { nextMove } from '../../src/machines/next-move.js';
import { createGame } from '../../src/machines/create.js';
import { play } from '../../src/machines/play.js';

export const THREE: FactionId[] = ['atreides', 'guild', 'harkonnen'];

export function playedOn(game: Game, moves = Infinity): Game {
  const bot = createBot({ level: 'medium', seed: 1 });
  const bots = Object.fromEntries(FACTIONS.map((seat) => [seat, bot]));
  for (let made = 0; made < moves && !game.position.state.result; made++) {
    const outcome = play(game, nextMove(game, bots)!);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    game = outcome.game;
  }
  return game;
}

/** With no seed given and a number of moves, it takes the first seed whose game is then still going on. */
export function gameAfter(moves: number, options: Partial<Parameters<typeof createGame>[0]> = {}): Game {
  for (let seed = 7; ; seed++) {
    const game = playedOn(createGame({ factions: THREE, rules: 'basic', seed, ...options }), moves);
    if (!game.position.state.result || moves === Infinity || 'seed' in options) return game;
  }
}
