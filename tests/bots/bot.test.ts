import { expect, test } from 'vitest';
import { createBot, createGame, nextMove, play, prompts, view } from '../../src/headless.js';
import { at, atPhase } from '../table.js';

const medium = createBot({ level: 'medium', seed: 1 });
const answerOf = (table, seat, kind) => medium.choose(table.view(seat), table.prompt(seat, kind))?.answer;

test('a bot gives the same answer to the same view and prompt, and another seed gives others', () => {
  const table = atPhase('storm', { turn: 1, factions: { guild: {}, emperor: {} } });
  const dialOf = (seed) =>
    createBot({ level: 'random', seed }).choose(table.view('guild'), table.prompt('guild', 'storm-dial'));
  const dials = [1, 2, 3, 4, 5, 6].map((seed) => dialOf(seed)?.answer.dial);
  expect([1, 2, 3, 4, 5, 6].map((seed) => dialOf(seed)?.answer.dial)).toEqual(dials);
  expect(new Set(dials).size).toBeGreaterThan(1);
});

test('an unknown level is refused by name', () => {
  expect(() => createBot({ level: 'genius' })).toThrow(/level: There is no bot level "genius"/);
});

test('nextMove gives null when the game waits only for people', () => {
  const table = atPhase('shipment', { factions: { guild: {}, emperor: {} } });
  expect(nextMove(table.game, { emperor: medium })).toBeNull();
  expect(nextMove(table.game, { guild: medium })?.prompt).toBe(table.prompt('guild', 'ship').id);
});

test('nextMove offers optional prompts before required ones', () => {
  const table = atPhase('revival', {
    factions: { guild: { tanks: { normal: 1 } }, emperor: { tanks: { normal: 6 }, hand: ['tleilaxu-ghola'] } },
  });
  expect(nextMove(table.game, { guild: medium, emperor: medium })?.prompt).toBe(
    table.prompt('emperor', 'tleilaxu-ghola').id,
  );
});

test('medium ships into an empty stronghold', () => {
  const table = atPhase('shipment', { factions: { emperor: {}, guild: {} } });
  expect(answerOf(table, 'emperor', 'ship').to).toMatch(/arrakeen|carthag|sietch-tabr|habbanya-sietch/);
});

test('medium walks onto spice, and keeps its stronghold', () => {
  const table = atPhase('shipment', {
    spice: { 'south-mesa:5': 10 },
    storm: 8,
    factions: { guild: { forces: at('tueks-sietch:5', 12) }, emperor: {} },
  });
  const { to, forces } = answerOf(table.skipTo('guild', 'move'), 'guild', 'move');
  expect(to).toBe('south-mesa:5');
  expect(forces['tueks-sietch:5'].normal).toBeLessThan(12);
});

test('medium contests the stronghold that would give a rival the game', () => {
  const forces = { ...at('carthag:11', 8), ...at('arrakeen:10', 8), ...at('sietch-tabr:14', 2) };
  const table = atPhase('shipment', { factions: { emperor: {}, harkonnen: { forces }, guild: {} } });
  expect(answerOf(table, 'emperor', 'ship').to).toBe('sietch-tabr:14');
});

test('medium throws no lone force at a full garrison, even for the third stronghold', () => {
  const forces = { ...at('arrakeen:10', 6), ...at('habbanya-sietch:17', 1) };
  const atreides = { forces, spice: 1, hand: ['baliset', 'kulon'] };
  const table = atPhase('shipment', {
    rules: 'advanced',
    factions: {
      atreides,
      harkonnen: {},
      guild: { forces: { ...at('sietch-tabr:14', 10), ...at('tueks-sietch:5', 10) } },
    },
  });
  table.skipTo('atreides', 'ship');
  expect(answerOf(table, 'atreides', 'ship').to).toMatch(/arrakeen|habbanya-sietch/);
});

test('medium as the Atreides bids for a weapon and not for a worthless card', () => {
  const bidOn = (card) =>
    answerOf(atPhase('bidding', { treacheryDeck: [card], factions: { atreides: {}, guild: {} } }), 'atreides', 'bid');
  expect(bidOn('crysknife')).toEqual({ do: 'bid', amount: 1 });
  expect(bidOn('baliset')).toEqual({ do: 'pass' });
});

test('medium meets a foreseen weapon with the right defense', () => {
  const table = atPhase('battle', {
    factions: { atreides: { hand: ['shield', 'snooper'] }, guild: { forces: at('arrakeen:10', 6), hand: ['chaumas'] } },
  });
  table.play('atreides', 'prescience', { element: 'weapon' }).play('guild', 'prescience-answer', { value: 'chaumas' });
  expect(answerOf(table, 'atreides', 'battle-plan').defense).toBe('snooper');
});

test('medium beats the random bot with either faction', () => {
  for (const [seed, [strong, weak]] of [
    ['atreides', 'harkonnen'],
    ['harkonnen', 'atreides'],
  ].entries()) {
    const bots = { [strong]: medium, [weak]: createBot({ level: 'random', seed }) };
    let game = createGame({ factions: ['atreides', 'harkonnen'], seed });
    while (prompts(game).length > 0) game = play(game, nextMove(game, bots)).game;
    expect(view(game).result?.winners).toEqual([strong]);
  }
});
