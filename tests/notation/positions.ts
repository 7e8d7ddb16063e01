import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import { seeded, shuffled } from '../../src/engine/chance.js';
import { createBot, createGame, nextMove, play } from '../../src/headless.js';

/** The game at every so many moves, as bots play it with any factions, rules and modules. */
export function* positionsOf(seed: number, every: number, most = Infinity) {
  const chance = seeded(seed);
  const factions = shuffled(chance, FACTIONS).slice(0, 6 - (seed % 4 === 0 ? seed % 5 : 0));
  const rules = seed % 3 ? 'advanced' : 'basic';
  const modules = shuffled(chance, MODULES)
    .slice(0, seed % 2 ? undefined : 4)
    .filter((id) => rules === 'advanced' || id !== 'stronghold-cards');
  const houseRules = seed % 5 === 0 ? ['shield-wall-stronghold'] : [];
  const bot = createBot({ level: seed % 2 ? 'easy' : 'medium', seed });
  const bots = Object.fromEntries(factions.map((seat) => [seat, bot]));
  let game = createGame({ factions, rules, modules, houseRules, seed });
  for (let move = 0, action = nextMove(game, bots); action && move < most; move++, action = nextMove(game, bots)) {
    if (move % every === seed % every) yield game;
    game = play(game, action).game;
  }
}
