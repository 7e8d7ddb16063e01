import { expect, test } from 'vitest';
import { createBot, createGame, load, nextMove, play, save, view } from '../../src/headless.js';

/** The file of a game that was dealt before Hajr was in the deck. */
function withoutHajr() {
  const file = JSON.parse(
    save(createGame({ seed: 1, factions: ['atreides', 'harkonnen', 'guild'], lastTurn: 3, position: {} })),
  );
  const { hidden } = file.position.state;
  hidden.treacheryDeck = hidden.treacheryDeck.filter((card) => card !== 'hajr');
  hidden.cardCount--;
  return file;
}

test('a game from before a card joined its deck opens, and is played to its end', () => {
  let game = load(JSON.stringify(withoutHajr()));
  const bots = {
    atreides: createBot({ level: 'brutal' }),
    harkonnen: createBot({ level: 'hard' }),
    guild: createBot(),
  };
  while (!view(game).result) game = play(game, nextMove(game, bots)!).game;
  expect(view(load(save(game))).result).toEqual(view(game).result);
});

test('such a game can neither lose a card nor hold one too many', () => {
  const lost = withoutHajr();
  lost.position.state.hidden.treacheryDeck.pop();
  expect(() => load(JSON.stringify(lost))).toThrow(/treachery card ".*" is missing/);
  const doubled = withoutHajr();
  const { treacheryDeck } = doubled.position.state.hidden;
  treacheryDeck[treacheryDeck.indexOf('chaumas')] = 'lasgun';
  expect(() => load(JSON.stringify(doubled))).toThrow('There is one treachery card "lasgun" too many');
});
