import { expect } from 'vitest';
import { LEVELS } from '../../src/bots/levels.js';
import { seeded, shuffled } from '../../src/engine/chance.js';
import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import { createBot, createGame, nextMove, play, promptsOf, view } from '../../src/headless.js';

const sent = (value) => JSON.parse(JSON.stringify(value));

/** Plays a game with a bot of every level, each asked twice: with the original data and with a copy. Counts the decisions. */
export function compareWithClones(seed: number, lastTurn: number) {
  const factions = shuffled(seeded(seed), [...FACTIONS]).slice(0, LEVELS.length);
  const modules = seed % 2 ? MODULES.filter((module) => !module.startsWith('no-')) : [];
  const decisions = Object.fromEntries(LEVELS.map((level) => [level, 0]));
  const checked = (level) => ({
    choose(seen, prompt) {
      const bot = createBot({ level, seed });
      const copy = decisions[level]++ % 2 ? structuredClone : sent;
      // The copy goes first, so that it cannot profit from anything that the original has left in a cache.
      const action = bot.choose(copy(seen), copy(prompt));
      expect(action, `${level}, ${prompt.id}`).toEqual(bot.choose(seen, prompt));
      return action;
    },
  });
  const bots = Object.fromEntries(factions.map((seat, at) => [seat, checked(LEVELS[at])]));
  let game = createGame({ factions, rules: 'advanced', modules, seed, lastTurn });
  for (let action; (action = nextMove(game, bots));) {
    expect(promptsOf(sent(view(game, action.seat))).map(({ id }) => id)).toContain(action.prompt);
    game = play(game, action).game;
  }
  expect(view(game).result).not.toBeNull();
  return decisions;
}
