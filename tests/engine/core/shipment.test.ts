import { expect, test } from 'vitest';
import { at, atPhase, shipment, type Staging } from '../../table.js';
import { askedInPhase, march, type Player } from './staging.js';

const shipping = (emperor: Player = {}, staging: Staging = {}) =>
  atPhase('shipment', { ...staging, factions: { emperor, atreides: {}, harkonnen: {}, ...staging.factions } });

test('shipment.turn: each ships and then moves before the next, and may skip either', () => {
  const table = shipping({ forces: at('polar-sink', 1) }, { storm: 3 });
  table.pass().play('atreides', 'move', march(1, 'arrakeen:10', 'old-gap:10'));
  table.play('harkonnen', 'ship', shipment(1, 'carthag:11'));
  expect(askedInPhase(table)).toEqual(['harkonnen move', 'emperor ship', 'emperor move']);
});

test('shipment.reserves: at least one force goes from reserves to one location, whoever is there', () => {
  const table = shipping({ spice: 30 });
  for (const order of [shipment(0, 'carthag:11'), shipment(21, 'carthag:11'), shipment(1, 'old-gap')])
    expect(table.quote('emperor', 'ship', order).ok).toBe(false);
  expect(table.play('emperor', 'ship', shipment(20, 'carthag:11')).forces('emperor')).toEqual(at('carthag:11', 20));
});

test.each([
  ['sietch-tabr:14', 3],
  ['old-gap:9', 6],
  ['pasty-mesa:6', 6],
  ['polar-sink', 6],
])('shipment.cost: three forces to %s cost %i, paid to the bank', (to, cost) => {
  const table = shipping().play('emperor', 'ship', shipment(3, to));
  expect([table.spice('emperor'), table.spice('atreides'), table.spice('harkonnen')]).toEqual([10 - cost, 10, 10]);
});

test('shipment.occupancy: a stronghold holds two factions, an ally among them, and other territories any number', () => {
  const forces = { ...at('carthag:11', 1), ...at('old-gap:9', 1) };
  const table = shipping(
    {},
    { alliances: [['emperor', 'atreides']], factions: { atreides: { forces }, harkonnen: { forces } } },
  );
  expect(table.refusal('emperor', 'ship', shipment(1, 'carthag:11')).rule).toBe('shipment.occupancy');
  expect(table.quote('emperor', 'ship', shipment(1, 'old-gap:9')).ok).toBe(true);
  expect(shipping({ forces }).quote('emperor', 'ship', shipment(1, 'carthag:11')).ok).toBe(true);
});

test('shipment.one-way: forces on the board, or in the Tanks, cannot be shipped', () => {
  const table = shipping({ forces: at('old-gap:9', 2), tanks: { normal: 1 } });
  for (const order of [
    march(1, 'old-gap:9', 'reserves'),
    march(1, 'old-gap:9', 'basin:9'),
    march(1, 'tanks', 'basin:9'),
  ])
    expect(table.refusal('emperor', 'ship', order).rule).toBe('shipment.one-way');
});

test('shipment.funds: the whole price must be in hand, and is tied up once declared', () => {
  const table = shipping(
    { spice: 5, spiceInFront: 5 },
    { rules: 'advanced', factions: { guild: { hand: ['karama'] } } },
  );
  table.skipTo('emperor', 'ship');
  expect(table.refusal('emperor', 'ship', shipment(3, 'old-gap:9')).rule).toBe('shipment.funds');
  expect(table.play('emperor', 'ship', shipment(2, 'old-gap:9')).waiting).toEqual(['guild guild-stop']);
  expect(table.refusal('emperor', 'bribe', { to: 'guild', amount: 2 }).facts).toEqual({ amount: 2, limit: 1 });
});

test('shipment.funds: the Guild’s income from its ally’s share does not help to pay', () => {
  const table = atPhase('shipment', {
    alliances: [['guild', 'emperor']],
    factions: { guild: { spice: 0 }, emperor: {}, atreides: {} },
  });
  table.play('emperor', 'pledge', { amount: 2 });
  expect(table.refusal('guild', 'ship', shipment(3, 'old-gap:9')).rule).toBe('shipment.funds');
});

test('shipment.sequence: stop and rate come before payment, and income, intrusion and the free force after', () => {
  const table = atPhase('shipment', {
    rules: 'advanced',
    alliances: [['emperor', 'guild']],
    factions: {
      emperor: {},
      guild: { hand: ['karama'] },
      harkonnen: { hand: ['karama'] },
      'bene-gesserit': { forces: at('old-gap:9', 1) },
    },
  });
  table.skipTo('emperor', 'ship').play('emperor', 'ship', shipment(2, 'old-gap:9'));
  const steps = [];
  for (; !table.has('emperor', 'move'); table.pass()) {
    const [first] = table.waiting.filter((each) => each !== 'guild karama');
    const landed = table.forces('emperor')['old-gap:9']?.normal ?? 0;
    if (first === table.waiting[0]) steps.push([first, table.spice('emperor'), landed, table.spice('guild')]);
  }
  expect(steps.slice(0, 5)).toEqual([
    ['guild guild-stop', 10, 0, 5],
    ['harkonnen karama', 10, 0, 5],
    ['harkonnen karama', 8, 2, 5],
    ['bene-gesserit intrusion', 8, 2, 7],
    ['bene-gesserit accompany', 8, 2, 7],
  ]);
});

test('shipment.sequence: the Guild’s route can be cancelled before its rate, with nothing paid or moved', () => {
  const table = atPhase('shipment', { factions: { guild: {}, emperor: { hand: ['karama'] } } });
  table.play('guild', 'ship', march(4, 'tueks-sietch:5', 'old-gap:9'));
  for (const advantage of ['karama.guild-route', 'karama.guild-rate']) {
    expect(JSON.stringify(table.view().stack)).toContain(advantage);
    expect([table.spice('guild'), table.forces('guild')['old-gap:9']]).toEqual([5, undefined]);
    table.pass();
  }
  expect(table.spice('guild')).toBe(1);
});
