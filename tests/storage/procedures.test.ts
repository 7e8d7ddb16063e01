import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createBot, load, nextMove, play } from '../../src/headless.js';
import { withProcedures } from '../../src/storage/format-2-procedures.js';

const stepsOf = (stack) => stack.flatMap(({ procedure, step }) => (procedure ? `${procedure}.${step}` : [])).join(' ');

test.each([
  ['black-market', 'richeseCache.new richeseAuction.bidding'],
  ['cache-karama', 'richeseCache.counting'],
  ['cache-position', 'richeseCache.announcing'],
  ['cache-picked', 'richeseCache.picking'],
  ['lot-next', 'richeseAuction.calling'],
  ['lot-won', 'richeseAuction.won'],
  ['lot-paid', 'richeseAuction.paying'],
  ['lot-sold', 'richeseAuction.inTransit'],
  ['dancer-asked', 'faceDancer.asking'],
  ['dancer-betrayed', 'faceDancer.asking'],
  ['dancer-replacing', 'faceDancer.replacing'],
  ['both-tokens', 'terror.deciding ambassador.deciding'],
  ['ambassador-effect', 'ambassador.triggered'],
  ['terror-karama', 'terror.offering'],
  ['terror-offer', 'terror.answering'],
  ['extortion', 'extortion.asking'],
])('a game of format 1 that waits at %s is in %s, and any answer takes it out again', (name, steps) => {
  for (const seed of [1, 2, 3]) {
    let game = load(readFileSync(`tests/samples/1/games/procedure.${name}.json`));
    const { stack, options } = game.position.state;
    expect(stepsOf(stack)).toBe(steps);
    const bots = Object.fromEntries(options.factions.map((seat) => [seat, createBot({ level: 'random', seed })]));
    for (let moves = 0; game.position.state.stack.length > 0; moves++) {
      expect(moves).toBeLessThan(300);
      game = play(game, nextMove(game, bots)).game;
    }
  }
});

test('an Ambassador that was being given to an ally keeps its entrant and its place', () => {
  const about = { other: 'guild', territory: 'carthag' };
  const karama = {
    kind: 'karama',
    step: 'open',
    serial: 7,
    uses: [{ advantage: 'karama.ecaz.alliance', seat: 'ecaz', about }],
  };
  expect(withProcedures([karama], null)).toEqual([
    { kind: 'procedure', procedure: 'ambassador', step: 'sharing', serial: 7, seat: 'ecaz', about, way: null },
    karama,
  ]);
});
