import { expect, test } from 'vitest';
import { at, type Table } from '../../table.js';
import { duel, FIELD, fight, lastReport, type Player } from './staging.js';

const advanced = (emperor: Player, guild: Player = {}) => duel(emperor, guild, { rules: 'advanced' });
const army = (normal: number, elite: number) => ({ forces: { [FIELD]: { normal, elite } } });
const stake = (dial: number, spice: number) => ({ leader: 'caid', dial, spice });

const dialsWith = (table: Table, spice: number) =>
  Array.from({ length: 41 }, (_, halves) => halves / 2).filter(
    (dial) => table.quote('emperor', 'battle-plan', stake(dial, spice)).ok,
  );

test('battle.support: at most one spice a force, and only own spice', () => {
  expect(dialsWith(advanced(army(2, 0)), 2)).toEqual([2]);
  expect(dialsWith(advanced(army(2, 0)), 3)).toEqual([]);
  const poor = advanced({ spice: 1, spiceInFront: 5 });
  expect(poor.refusal('emperor', 'battle-plan', stake(2, 2)).facts).toEqual({ amount: 2, limit: 1 });
});

test('battle.strength: a force is worth 1 or a half, and an elite 2 or 1', () => {
  expect([0, 1].map((spice) => dialsWith(advanced(army(1, 0)), spice))).toEqual([[0, 0.5], [1]]);
  expect([0, 1].map((spice) => dialsWith(advanced(army(0, 1)), spice))).toEqual([[0, 1], [2]]);
});

test.each([
  [2.5, 0, 5],
  [4, 3, 5],
  [4, 4, 4],
])('battle.advanced-dial: five forces dial %d for %i spice, and %i are lost', (dial, spice, normal) => {
  const table = fight(advanced(army(5, 0)), { dial, spice });
  expect(table.forces('emperor').tanks).toEqual({ normal });
  expect(lastReport(table).sides[0].total).toBe(dial + 3);
});

test.each([
  [3, 4],
  [3, 0],
  [1.25, 0],
])('battle.advanced-dial: five forces cannot dial %d with %i spice', (dial, spice) => {
  expect(advanced(army(5, 0)).refusal('emperor', 'battle-plan', stake(dial, spice)).rule).toBe('battle.advanced-dial');
});

test('battle.support-payment: winner, loser, the betrayed and the exploded all pay, and a sole caller does not', () => {
  const left = (table: Table) => [table.spice('emperor'), table.spice('guild')];
  const fought = (emperor: Player, guild: Player, cards = {}) =>
    fight(advanced(emperor, guild), { dial: 3, spice: 3, ...cards }, { dial: 2, spice: 2 });
  const [emperor, guild] = [{ traitors: ['master-bewt'] }, { traitors: ['caid'] }];
  expect(left(fought({}, {}))).toEqual([7, 3]);
  expect(left(fought({ hand: ['lasgun', 'shield'] }, {}, { weapon: 'lasgun', defense: 'shield' }))).toEqual([7, 3]);
  expect(left(fought({}, guild).play('guild', 'traitor'))).toEqual([7, 5 + 3]);
  expect(left(fought(emperor, guild).play('guild', 'traitor').play('emperor', 'traitor'))).toEqual([7, 3]);
});

test('battle.support-payment: a sure bounty cannot pay for support', () => {
  const table = advanced({ spice: 0, hand: ['lasgun'] });
  expect(table.refusal('emperor', 'battle-plan', { ...stake(1, 1), weapon: 'lasgun' }).rule).toBe('play.spending');
});

test('battle.advanced-losses: 2 Sardaukar and 4 others who dial 4 with 1 spice have three ways to pay', () => {
  const table = fight(advanced(army(4, 2)), { dial: 4, spice: 1 });
  const groups = [0, 1, 2].flatMap((elite) => [0, 1, 2, 3, 4].map((normal) => [normal, elite]));
  expect(groups.filter(([normal, elite]) => table.quote('emperor', 'battle-losses', army(normal, elite)).ok)).toEqual([
    [4, 1],
    [2, 2],
    [3, 2],
  ]);
  expect(table.refusal('emperor', 'battle-losses', { forces: at(FIELD, 4) }).rule).toBe('battle.advanced-losses');
  expect(table.play('emperor', 'battle-losses', army(2, 2)).forces('emperor')).toMatchObject(at(FIELD, 2));
});
