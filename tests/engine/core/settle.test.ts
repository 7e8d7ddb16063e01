import { expect, test } from 'vitest';
import { at, atPhase } from '../../table.js';
import { deadLeaders, duel, FIELD, fight, lastReport } from './staging.js';

const armed = (emperor: object, guild: object, staging = {}) => {
  const handOf = (plan: object) => ({ hand: Object.values(plan).filter((value) => typeof value === 'string') });
  return fight(duel(handOf(emperor), handOf(guild), staging), emperor, guild);
};

test('battle.total, battle.bounty, battle.loser: Gurney lives, Feyd dies, and the Atreides win 8 to 7', () => {
  const table = atPhase('battle', {
    factions: {
      atreides: { forces: at(FIELD, 6), hand: ['crysknife', 'snooper'] },
      harkonnen: { forces: at(FIELD, 7), hand: ['chaumas'] },
    },
  }).skipTo('atreides', 'battle-plan');
  table.play('atreides', 'battle-plan', { leader: 'gurney-halleck', weapon: 'crysknife', defense: 'snooper', dial: 4 });
  table.play('harkonnen', 'battle-plan', { leader: 'feyd-rautha', weapon: 'chaumas', dial: 7 }).finishPhase();
  expect(lastReport(table)).toMatchObject({ winner: 'atreides', sides: [{ total: 8 }, { total: 7 }] });
  expect(deadLeaders(table)).toEqual(['feyd-rautha']);
  expect([table.forces('atreides').tanks, table.forces('harkonnen').tanks]).toEqual([{ normal: 4 }, { normal: 7 }]);
  expect([table.spice('atreides'), table.spice('harkonnen')]).toEqual([16, 10]);
  expect([table.hand('atreides'), table.hand('harkonnen')]).toEqual([['crysknife', 'snooper'], []]);
});

test.each([
  [{ weapon: 'stunner' }, { defense: 'shield' }, []],
  [{ weapon: 'stunner' }, { defense: 'snooper' }, ['master-bewt']],
  [{ defense: 'snooper' }, { weapon: 'chaumas' }, []],
  [{ weapon: 'stunner', defense: 'shield' }, { weapon: 'chaumas' }, ['caid', 'master-bewt']],
])('battle.weapons: %j against %j kills %j', (emperor, guild, dead) => {
  expect(deadLeaders(armed(emperor, guild))).toEqual(dead);
});

test('battle.tie: the aggressor wins a tie, and loses by one', () => {
  expect(lastReport(fight(duel(), { dial: 2 }, { dial: 2 })).winner).toBe('emperor');
  expect(lastReport(fight(duel({}, {}, { storm: 3 }), { dial: 2 }, { dial: 2 })).winner).toBe('guild');
  expect(lastReport(fight(duel(), { dial: 2 }, { dial: 3 })).winner).toBe('guild');
});

test('battle.loser: all forces there and the cards played are lost, but not the leader or other cards', () => {
  const table = duel({}, { forces: { ...at(FIELD, 5), ...at('basin:9', 1) }, hand: ['kulon', 'shield', 'stunner'] });
  fight(table, { dial: 2 }, { weapon: 'kulon', defense: 'shield', dial: 1 });
  expect(table.forces('guild')).toEqual({ ...at('tanks', 5), ...at('basin:9', 1), ...at('reserves', 14) });
  expect([table.hand('guild'), deadLeaders(table)]).toEqual([['stunner'], []]);
});

test('battle.winner-losses: the winner loses the dial, from sectors of their choice', () => {
  const table = fight(duel({ forces: { ...at(FIELD, 3), ...at('pasty-mesa:8', 3), ...at('basin:9', 2) } }), {
    dial: 2,
  });
  for (const forces of [at(FIELD, 1), at(FIELD, 3), at('basin:9', 2)])
    expect(table.refusal('emperor', 'battle-losses', { forces }).rule).toBe('battle.winner-losses');
  table.play('emperor', 'battle-losses', { forces: at('pasty-mesa:8', 2) });
  expect(table.forces('emperor')).toMatchObject({ ...at(FIELD, 3), ...at('pasty-mesa:8', 1), ...at('tanks', 2) });
});

test('battle.winner-losses: a winner left with nothing there has still won', () => {
  const table = armed({ weapon: 'stunner', dial: 6 }, {}).finishPhase();
  expect(table.forces('emperor')[FIELD]).toBeUndefined();
  expect([lastReport(table).winner, table.spice('emperor')]).toEqual(['emperor', 13]);
});

test('battle.winner-cards: each card played is kept or discarded, and no other', () => {
  const table = fight(duel({ hand: ['kulon', 'shield', 'baliset'] }), { weapon: 'kulon', defense: 'shield' });
  expect(table.refusal('emperor', 'battle-cards', { discard: ['baliset'] }).rule).toBe('battle.winner-cards');
  expect(table.play('emperor', 'battle-cards', { discard: ['kulon'] }).hand('emperor')).toEqual(['baliset', 'shield']);
});

test('battle.bounty: the winner is paid for both dead leaders', () => {
  const table = duel({ hand: ['stunner'] }, { hand: ['chaumas'] });
  fight(table, { leader: 'hasimir-fenring', weapon: 'stunner' }, { weapon: 'chaumas', dial: 1 });
  expect([table.spice('emperor'), table.spice('guild')]).toEqual([10, 5 + 6 + 3]);
});

test.each([
  [{ weapon: 'lasgun' }, { weapon: 'kulon', defense: 'shield' }],
  [{ weapon: 'lasgun', defense: 'shield' }, { defense: 'snooper' }],
])('battle.explosion: %j with %j destroys all in the territory', (emperor, guild) => {
  const table = armed(emperor, guild, {
    storm: 7,
    spice: { 'pasty-mesa:8': 4, 'basin:9': 1 },
    fought: { stilgar: 'pasty-mesa', bashar: 'pasty-mesa' },
    factions: { fremen: { forces: at('pasty-mesa:8', 2) } },
  });
  expect(lastReport(table).winner).toBeNull();
  expect(deadLeaders(table)).toEqual(['caid', 'master-bewt']);
  expect(table.view().spice).toEqual({ 'basin:9': 1 });
  const seats = ['emperor', 'guild', 'fremen'] as const;
  expect(seats.map((seat) => [table.forces(seat).tanks.normal, table.spice(seat), table.hand(seat)])).toEqual([
    [6, 10, []],
    [5, 5, []],
    [2, 3, []],
  ]);
});
