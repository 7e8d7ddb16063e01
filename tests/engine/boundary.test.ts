// What a program hands to the engine, and what it gets back.
import { describe, expect, test } from 'vitest';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { MODULES } from '../../src/engine/packs/box.js';
import { createBot, createGame, load, nextMove, play, prompts, quote, save, view } from '../../src/headless.js';
import { atPhase, shipment } from '../table.js';

/** Empties every list and object in a value. */
function wreck(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    wreck(value[key]);
    Reflect.deleteProperty(value, key);
  }
  if (Array.isArray(value)) value.length = 0;
}

test.each([
  [['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'], []],
  [['ixians', 'tleilaxu', 'choam', 'richese', 'ecaz', 'moritani'], MODULES],
])('nothing that the API takes or gives reaches the game: %s', (factions, modules) => {
  function playOut(touch) {
    const options = { factions: [...factions], modules: [...modules], rules: 'advanced', seed: 3, lastTurn: 2 };
    const own = createBot({ seed: 1 });
    const foreign = {
      choose(seen, prompt) {
        const action = own.choose(seen, prompt);
        touch([seen, prompt.facts, prompt.notes, prompt.default, prompt.form(action?.answer)]);
        return action;
      },
    };
    const bots = Object.fromEntries(factions.map((seat, at) => [seat, at % 2 ? own : foreign]));
    let game = createGame(options);
    touch(options);
    while (!view(game).result) {
      const action = nextMove(game, bots);
      const stranded = { ...action, answer: shipment(99, 'tanks') };
      touch([view(game, action.seat), quote(view(game, action.seat), action), play(game, stranded).refusal]);
      touch(prompts(game).map((prompt) => [prompt.facts, prompt.notes, prompt.default, prompt.form()]));
      game = play(game, action).game;
      touch(action);
    }
    touch(view(game));
    return save(game);
  }
  const untouched = playOut(() => {});
  expect(playOut(wreck) === untouched).toBe(true);
});

test.each([null, '', 0, false, 'constructor', 'Guild'])('secrecy.private: prompts(game, %j) are nobody’s', (seat) => {
  expect(prompts(atPhase('shipment').game, seat)).toEqual([]);
});

describe('play.actions: an answer of the wrong shape is refused, and is never taken for a pass', () => {
  const table = atPhase('shipment', { factions: { guild: {}, emperor: {} } });
  const looped = {};
  looped.from = looped;

  test.each([
    ['answer', []],
    ['answer', new Map([['to', 'arrakeen:10']])],
    ['answer', new Date(0)],
    ['answer.forces', { forces: [] }],
    ['answer.forces.reserves', { forces: { reserves: [] } }],
    ['answer.from', looped],
    ['answer.from', { ...shipment(1, 'arrakeen:10'), from: 'x'.repeat(1e6) }],
    ['answer.to', shipment(1, 'x'.repeat(1e6))],
    ['answer.xxx', { ['x'.repeat(1e6)]: 1 }],
  ])('%s, case %#', (field, answer) => {
    const action = { seat: 'guild', prompt: table.prompt('guild', 'ship').id, answer };
    const { refusal } = play(table.game, action);
    expect(refusal).toMatchObject({ code: 'action/malformed', message: expect.stringContaining(field) });
    expect(JSON.stringify(refusal).length).toBeLessThan(1000);
  });
});

test.each([
  [{ position: [] }, /^position: Expected a plain object/],
  [{ position: { factions: { guild: [] } } }, /^position.factions.guild: Expected a plain object/],
  [{ rules: 'x'.repeat(1e6) }, /^rules: It is over 2000 characters.$/],
  [{ ['x'.repeat(1e6)]: 1 }, /^x{99}…: There is no such field.$/],
])('createGame refuses options of the wrong shape, briefly: case %#', (options, message) => {
  expect(() => createGame({ factions: ['guild', 'emperor'], seed: 1, ...options })).toThrow(message);
});

test('play.allowance: deals are refused before the game outgrows its file, and play goes on', () => {
  const table = atPhase('shipment', { factions: { guild: {}, emperor: {} } });
  const counts = [
    ['guild', 'emperor'],
    ['emperor', 'guild'],
  ].map(([seat, to]) => {
    // Each of these characters takes six bytes in a file.
    const deal = { to, text: '\u0001'.repeat(500) };
    let count = 0;
    for (; count < 2000 && table.quote(seat, 'bribe', deal).ok; count++) table.play(seat, 'bribe', deal);
    expect(table.refusal(seat, 'bribe', deal).rule).toBe('play.allowance');
    return count;
  });
  expect(Math.min(...counts)).toBeGreaterThan(3 * 130);
  table.play('guild', 'ship', shipment(1, 'arrakeen:10'));
  expect(load(save(table.game)).position).toEqual(table.game.position);
});

test('play.allowance: each of six players has room for 1,400 short answers', () => {
  const table = atPhase('shipment', { factions: Object.fromEntries(CLASSIC_FACTIONS.map((seat) => [seat, {}])) });
  for (let count = 1; count < 1400; count++) table.play('guild', 'pauses', {});
  expect(table.quote('guild', 'pauses', {}).ok).toBe(true);
});
