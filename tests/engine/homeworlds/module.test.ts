import { expect, test } from 'vitest';
import { at, type Staging, Table } from '../../table.js';
import { newGame, SIX } from '../core/staging.js';
import { ADVANCED } from '../factions/scenes.js';
import { cancel, declared } from '../karama/windows.js';
import { act, CITY, faceOf, fought, home, on, SALUSA, SAND, send, SOUTH, staged, totals } from './worlds.js';

test('homeworld.module.optional, homeworld.module.in-play, homeworld.module.not-territory: only seated factions have worlds, and only with the module', () => {
  const players = { harkonnen: {}, emperor: {} };
  const reachable = (staging: Staging) => {
    const table = staged('shipment', players, staging);
    return ['kaitain', SALUSA, 'caladan'].filter((to) => table.quote('harkonnen', 'ship', send(1, 'reserves', to)).ok);
  };
  expect([{ modules: [] }, {}, ADVANCED].map(reachable)).toEqual([[], ['kaitain'], ['kaitain', SALUSA]]);
  expect(staged('shipment', players).quote('harkonnen', 'ship', send(1, 'reserves', 'kaitain:1')).ok).toBe(false);
});

test.each(['basic', 'advanced'] as const)(
  'homeworld.module.setup, homeworld.emperor.setup, homeworld.emperor.basic: every world starts high (%s)',
  (rules) => {
    const table = newGame({ factions: SIX, rules, modules: ['homeworlds'] });
    table.passUntil(() => table.has('atreides', 'storm-dial') || table.view().phase === 'bidding');
    const worlds = [
      'caladan',
      'wallach-ix',
      'kaitain',
      SOUTH,
      'junction',
      'giedi-prime',
      ...(rules === 'basic' ? [] : [SALUSA]),
    ];
    expect(worlds.filter((world) => faceOf(table, world) === 'low')).toEqual([]);
    expect(table.forces('emperor')).toEqual(
      rules === 'basic' ? at('reserves', 20) : { ...at('reserves', 15), [SALUSA]: { elite: 5 } },
    );
  },
);

test('homeworld.module.reserves, homeworld.module.garrison, homeworld.module.conservation, homeworld.module.no-capacity: three garrisons share a world', () => {
  const table = staged('shipment', {
    harkonnen: on('kaitain', 2),
    emperor: on('caladan', 9),
    fremen: on('caladan', 9),
    atreides: {},
  });
  table.play('harkonnen', 'ship', send(4, 'giedi-prime', 'caladan'));
  expect(table.forces('harkonnen')).toEqual({ ...at('reserves', 14), ...at('kaitain', 2), ...at('caladan', 4) });
  expect([table.forces('emperor').caladan, table.forces('atreides')]).toEqual([{ normal: 9 }, at('reserves', 20)]);
});

test('homeworld.module.sheltered, homeworld.module.not-territory: storm and worms leave the worlds alone, and no worm can be called to one', () => {
  const players = { fremen: { hand: ['karama'] }, harkonnen: { forces: { ...at(SOUTH, 3), ...at('meridian:2', 1) } } };
  const table = staged('storm', players, {
    ...ADVANCED,
    stormCard: 6,
    spiceDeck: ['worm'],
    lastBlows: ['old-gap', 'red-chasm'],
  });
  expect(table.skipTo('fremen', 'call-worm').quote('fremen', 'call-worm', { to: SOUTH }).ok).toBe(false);
  table.finishPhase('charity');
  expect(table.forces('harkonnen')).toEqual({ ...at('reserves', 16), ...at(SOUTH, 3), ...at('tanks', 1) });
  expect(table.forces('fremen')).toEqual({ reserves: { normal: 17, elite: 3 } });
});

test('homeworld.module.not-stronghold: a world wins no game and gives no ornithopters', () => {
  const forces = {
    ...at('caladan', 1),
    ...at('kaitain', 1),
    ...at('sietch-tabr:14', 1),
    ...at('tueks-sietch:5', 1),
    ...at(SAND, 1),
  };
  const players = { harkonnen: { forces }, atreides: home(0), emperor: home(0) };
  expect(staged('mentat', players).view().result).toBeNull();
  expect(
    staged('shipment', players)
      .pass()
      .refusal('harkonnen', 'move', send(1, SAND, 'old-gap:10')).rule,
  ).toBe('movement.range');
});

test('homeworld.module.no-movement: no move starts or ends on a world', () => {
  const table = staged('shipment', {
    harkonnen: { forces: { ...at('caladan', 1), ...at(CITY, 1) } },
    atreides: {},
    emperor: {},
  }).pass();
  const routes = [
    [CITY, 'caladan'],
    [CITY, 'giedi-prime'],
    ['caladan', CITY],
    ['caladan', 'kaitain'],
    ['caladan', 'reserves'],
    ['reserves', 'caladan'],
    [CITY, SAND],
  ];
  expect(routes.filter(([from, to]) => table.quote('harkonnen', 'move', send(1, from, to)).ok)).toEqual([[CITY, SAND]]);
});

test('homeworld.module.karama-immune: nobody is asked about a world’s strength, spice or bonus', () => {
  const table = staged('battle', {
    harkonnen: { forces: { ...at('junction', 1), ...at('kaitain', 1) } },
    guild: { hand: ['karama'] },
    emperor: home(0),
  });
  fought(table, { harkonnen: { leader: 'umman-kudu' }, guild: { leader: 'guild-rep' } }).finishPhase('collection');
  expect([totals(table), table.spice('harkonnen'), declared(table)]).toEqual([[1, 3], 14, []]);
});

test('homeworld.module.karama-others, homeworld.battle.usual-rules: Prescience works on a world, and can be cancelled there', () => {
  const table = staged('battle', { atreides: {}, harkonnen: { ...on('caladan', 2), hand: ['karama'] } });
  act(table, 'atreides', 'prescience', { element: 'dial' });
  expect(new Table(table.game).pass().waiting).toEqual(['harkonnen prescience-answer']);
  expect(cancel(table, 'harkonnen', 'karama.prescience').waiting).toEqual([
    'atreides battle-plan',
    'harkonnen battle-plan',
  ]);
});
