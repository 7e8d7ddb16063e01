import { describe, expect, test } from 'vitest';
import { at, type Staging, Table } from '../../table.js';
import { ADVANCED } from '../factions/scenes.js';
import { cancel, offered } from '../karama/windows.js';
import { act, cardOf, CITY, faceOf, fought, on, priceOfRevival, SALUSA, SAND, send, staged, totals } from './worlds.js';

const sardaukar = (place: string, elite: number) => ({ [place]: { elite } });
const OCCUPIED: Staging = { ...ADVANCED, occupiers: { [SALUSA]: 'harkonnen' } };

describe('example 16', () => {
  const shipped = (elite: number) =>
    act(staged('shipment', { emperor: {}, harkonnen: on(CITY, 1) }, ADVANCED), 'emperor', 'ship', {
      forces: { ...at('kaitain', 4), ...sardaukar(SALUSA, elite) },
      to: CITY,
    });
  const canDial = (table: Table, dial: number) =>
    table.skipTo('emperor', 'battle-plan').quote('emperor', 'battle-plan', { leader: 'caid', dial }).ok;

  test('homeworld.emperor.combined, homeworld.salusa-secundus.high, homeworld.salusa-secundus.threshold: example 16, high', () => {
    const table = shipped(3);
    expect([table.spice('emperor'), cardOf(table, SALUSA)]).toEqual([3, ['high', 3]]);
    expect(table.forces('emperor')).toEqual({
      ...at('reserves', 11),
      ...sardaukar(SALUSA, 2),
      [CITY]: { normal: 4, elite: 3 },
    });
    expect([canDial(table, 6), canDial(table, 8), canDial(table, 8.5)]).toEqual([true, true, false]);
  });

  test('homeworld.salusa-secundus.count, homeworld.emperor.transfer, homeworld.emperor.separate: example 16, low', () => {
    const table = shipped(4).play('emperor', 'move', send(5, 'kaitain', SALUSA));
    expect([table.forces('emperor')[SALUSA], table.spice('emperor'), table.has('emperor', 'move')]).toEqual([
      { normal: 5, elite: 1 },
      2,
      false,
    ]);
    expect([cardOf(table, SALUSA), faceOf(table, 'kaitain')]).toEqual([['low', 2], 'high']);
    expect([canDial(table, 6), canDial(table, 6.5)]).toEqual([true, false]);
  });
});

test('homeworld.emperor.transfer, homeworld.kaitain.threshold, homeworld.face.count: Sardaukar moved past a garrison count 1 each on Kaitain', () => {
  const table = staged(
    'shipment',
    { emperor: { tanks: { normal: 13 } }, harkonnen: on('kaitain', 1) },
    ADVANCED,
  ).pass();
  const moved = (elite: number) =>
    new Table(table.game).play('emperor', 'move', { forces: sardaukar(SALUSA, elite), to: 'kaitain' });
  expect([table, moved(2), moved(3)].map((each) => faceOf(each, 'kaitain'))).toEqual(['low', 'low', 'high']);
});

test('homeworld.emperor.separate, homeworld.salusa-secundus.count, homeworld.salusa-secundus.threshold: it is fought over alone, and pays its occupier nothing', () => {
  const table = staged(
    'battle',
    { guild: on(SALUSA, 1), emperor: { forces: { [SALUSA]: { normal: 2, elite: 5 } } } },
    ADVANCED,
  );
  fought(table, { guild: { leader: 'staban-tuek' }, emperor: { leader: 'bashar' } }).finishPhase('collection');
  expect(table.forces('emperor')).toEqual({ ...at('reserves', 13), tanks: { normal: 2, elite: 5 } });
  expect([totals(table), table.view().occupiers, table.spice('guild')]).toEqual([[5, 5], { [SALUSA]: 'guild' }, 5]);
});

test('homeworld.emperor.revival, homeworld.salusa-secundus.low, homeworld.salusa-secundus.no-bonus: while it is low a Sardaukar costs 2, and nothing is added', () => {
  const withDead = (elite: number, phase: Staging['phase'] = 'revival', spice = 10) =>
    staged(phase, { emperor: { spice, tanks: { normal: 3, elite } }, guild: {} }, ADVANCED);
  expect([3, 4].map((dead) => priceOfRevival(withDead(dead), 'emperor', { elite: 1 }))).toEqual([0, 2]);
  const table = withDead(4);
  expect(priceOfRevival(table, 'emperor', { normal: 2, elite: 1 })).toBe(4);
  expect(table.forces('emperor')).toMatchObject({ ...at('reserves', 14), ...sardaukar(SALUSA, 2) });
  expect(withDead(4, 'charity', 0).play('emperor', 'charity').spice('emperor')).toBe(2);
});

test('homeworld.emperor.returns: the Ghola card sorts them too', () => {
  const table = staged(
    'revival',
    { emperor: { tanks: { normal: 3, elite: 2 }, hand: ['tleilaxu-ghola'] }, guild: {} },
    ADVANCED,
  );
  table.play('emperor', 'tleilaxu-ghola', { forces: { tanks: { normal: 3, elite: 1 } } });
  expect(table.forces('emperor')).toEqual({ ...at('reserves', 15), ...sardaukar(SALUSA, 4), ...sardaukar('tanks', 1) });
});

test('homeworld.salusa-secundus.occupied: Sardaukar fight as ordinary forces, and stay Sardaukar', () => {
  const table = staged(
    'battle',
    { emperor: { forces: { ...sardaukar(SAND, 2), [SALUSA]: {} } }, guild: on(SAND, 1), harkonnen: on(SALUSA, 1) },
    OCCUPIED,
  );
  const plan = (dial: number, spice: number) => ({ leader: 'caid', dial, spice });
  table.skipTo('emperor', 'battle-plan');
  expect([plan(4, 2), plan(2, 0), plan(2, 2)].map((each) => table.quote('emperor', 'battle-plan', each).ok)).toEqual([
    false,
    false,
    true,
  ]);
  expect(fought(table, { emperor: plan(2, 2), guild: { leader: 'guild-rep' } }).forces('emperor').tanks).toEqual({
    elite: 2,
  });
});

test('homeworld.salusa-secundus.high, homeworld.module.karama-immune: Karama takes the Sardaukar’s double strength, but not their free support', () => {
  const table = staged(
    'battle',
    { emperor: { forces: sardaukar(SAND, 2) }, guild: { ...on(SAND, 1), hand: ['karama'] } },
    ADVANCED,
  );
  expect(offered(table, 'guild')).toEqual(['karama.elites']);
  cancel(table, 'guild', 'karama.elites');
  expect(table.quote('emperor', 'battle-plan', { leader: 'caid', dial: 2.5, spice: 1 }).ok).toBe(false);
  expect([2, 3].map((dial) => table.quote('emperor', 'battle-plan', { leader: 'caid', dial }).ok)).toEqual([
    true,
    false,
  ]);
});

test('homeworld.emperor.separate, homeworld.battle.explosion-native: an explosion there costs 3, and none on Kaitain', () => {
  const table = staged('battle', { emperor: {}, guild: { ...on(SALUSA, 1), hand: ['lasgun', 'shield'] } }, ADVANCED);
  fought(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep', weapon: 'lasgun', defense: 'shield' } });
  expect(table.forces('emperor')).toEqual({ ...at('reserves', 15), ...sardaukar(SALUSA, 2), ...sardaukar('tanks', 3) });
});
