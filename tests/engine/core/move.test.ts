import { expect, test } from 'vitest';
import { at, atPhase, shipment, type Staging } from '../../table.js';
import { march } from './staging.js';

const shipping = (forces: object, staging: Staging = {}) =>
  atPhase('shipment', {
    done: ['atreides', 'harkonnen'],
    ...staging,
    factions: { emperor: { forces: { ...forces } }, atreides: {}, harkonnen: {}, ...staging.factions },
  });

const moving = (forces: object, staging: Staging = {}) => shipping(forces, staging).skipTo('emperor', 'move');

test('movement.group: some forces from several sectors of one territory move, those just shipped too', () => {
  const table = shipping({ ...at('pasty-mesa:8', 3), ...at('south-mesa:5', 1) });
  table.play('emperor', 'ship', shipment(2, 'pasty-mesa:5'));
  const order = (more: object) => ({ forces: { ...at('pasty-mesa:8', 1), ...more }, to: 'tueks-sietch:5' });
  expect(table.refusal('emperor', 'move', order(at('south-mesa:5', 1))).rule).toBe('movement.group');
  expect(table.refusal('emperor', 'move', order(at('pasty-mesa:5', 3))).rule).toBe('movement.group');
  expect(table.refusal('emperor', 'move', march(1, 'reserves', 'polar-sink')).rule).toBe('movement.group');
  table.play('emperor', 'move', order(at('pasty-mesa:5', 2)));
  expect(table.forces('emperor')).toMatchObject({ ...at('tueks-sietch:5', 3), ...at('pasty-mesa:8', 2) });
  expect(table.has('emperor', 'move')).toBe(false);
});

test('movement.group: each part needs a path of its own', () => {
  const forces = { ...at('pasty-mesa:5', 1), ...at('pasty-mesa:8', 1) };
  const table = moving(forces, { storm: 6 });
  expect(table.refusal('emperor', 'move', { forces, to: 'tueks-sietch:5' }).rule).toMatch(/^movement\./);
  expect(table.quote('emperor', 'move', march(1, 'pasty-mesa:5', 'tueks-sietch:5')).ok).toBe(true);
});

test('movement.range: one border may be crossed, and any number of sector lines', () => {
  const table = moving(at('pasty-mesa:5', 1));
  expect(table.quote('emperor', 'move', march(1, 'pasty-mesa:5', 'shield-wall:9')).ok).toBe(true);
  expect(table.refusal('emperor', 'move', march(1, 'pasty-mesa:5', 'sihaya-ridge:9')).rule).toBe('movement.range');
});

const FLIGHT = march(1, 'habbanya-sietch:17', 'wind-pass:15');

test.each([
  ['shared with an enemy', 'carthag:11', 1],
  ['in the storm', 'arrakeen:10', 10],
])('movement.ornithopters: a city %s gives any group three territories, and no more', (_, city, storm) => {
  const table = moving({ ...at('habbanya-sietch:17', 1), ...at(city, 1) }, { storm });
  expect(table.quote('emperor', 'move', FLIGHT).ok).toBe(true);
  expect(table.refusal('emperor', 'move', { ...FLIGHT, to: 'polar-sink' }).facts).toMatchObject({ count: 4, limit: 3 });
});

test('movement.ornithopters: a city just shipped into or being left counts, and a sietch does not', () => {
  const forces = at('habbanya-sietch:17', 1);
  expect(moving(forces).refusal('emperor', 'move', FLIGHT).rule).toBe('movement.range');
  const table = shipping(forces).play('emperor', 'ship', shipment(1, 'arrakeen:10'));
  expect(table.quote('emperor', 'move', FLIGHT).ok).toBe(true);
  expect(table.quote('emperor', 'move', march(1, 'arrakeen:10', 'wind-pass:15')).ok).toBe(true);
});

test('movement.path: the clear part of a territory can be crossed, enemies and all, but not the storm', () => {
  const forces = { ...at('habbanya-sietch:17', 1), ...at('carthag:11', 1) };
  const table = moving(forces, { storm: 18, factions: { atreides: { forces: at('habbanya-ridge-flat:17', 9) } } });
  expect(table.quote('emperor', 'move', FLIGHT).ok).toBe(true);
  expect(table.quote('emperor', 'move', { ...FLIGHT, to: 'meridian:1' }).ok).toBe(false);
  expect(moving(forces, { storm: 5 }).quote('emperor', 'move', { ...FLIGHT, to: 'meridian:1' }).ok).toBe(true);
});

// On this map a way round a stronghold is never longer than the way through it, so only entry can be seen to fail.
test('movement.occupancy: a stronghold that two others hold cannot be entered', () => {
  const order = march(1, 'tsimpo:12', 'carthag:11');
  const full = moving(order.forces, { factions: { atreides: { forces: at('carthag:11', 1) } } });
  expect(full.refusal('emperor', 'move', order).rule).toBe('movement.occupancy');
  expect(moving(order.forces).quote('emperor', 'move', order).ok).toBe(true);
});

test('movement.within: a shift of sector is the move, and cannot cross the storm', () => {
  const table = moving(at('false-wall-east:5', 2), { storm: 7 });
  expect(table.refusal('emperor', 'move', march(2, 'false-wall-east:5', 'false-wall-east:5')).rule).toBe(
    'movement.within',
  );
  expect(table.quote('emperor', 'move', march(2, 'false-wall-east:5', 'false-wall-east:8')).ok).toBe(false);
  table.play('emperor', 'move', march(2, 'false-wall-east:5', 'false-wall-east:6'));
  expect(table.forces('emperor')).toMatchObject(at('false-wall-east:6', 2));
  expect(table.has('emperor', 'move')).toBe(false);
});
