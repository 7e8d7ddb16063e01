import { expect, test } from 'vitest';
import { at } from '../../table.js';
import { newGame } from '../core/staging.js';
import { ADVANCED } from '../factions/scenes.js';
import { act, CITY, on, priceOfRevival, purses, SAND, send, SISTERS, SOUTH, staged } from './worlds.js';

const TABR = 'sietch-tabr:14';
const PLACE = 'place-fedaykin';
const revival = (group: object) => ({ forces: { tanks: group } });
const fallen = (forces: object, more = {}) => ({ forces: { ...forces }, tanks: { normal: 5, elite: 3 }, ...more });

test('homeworld.southern-hemisphere.high, homeworld.southern-hemisphere.after-return, homeworld.low.revival-limit, homeworld.southern-hemisphere.low: example 19', () => {
  const table = staged(
    'revival',
    { fremen: { forces: { [TABR]: { normal: 7, elite: 2 } }, tanks: { normal: 8, elite: 1 } }, guild: {} },
    ADVANCED,
  );
  expect(table.quote('fremen', 'revive', on('tanks', 5)).ok).toBe(false);
  expect(priceOfRevival(table, 'fremen', { normal: 3, elite: 1 })).toBe(0);
  expect(table.play('fremen', PLACE, { to: TABR }).forces('fremen')).toEqual({
    [TABR]: { normal: 7, elite: 3 },
    ...at('reserves', 5),
    ...at('tanks', 5),
  });
});

test('homeworld.southern-hemisphere.after-return, homeworld.southern-hemisphere.any-revival: not while still low, nor for a Fedaykin already in reserve', () => {
  const asked = (tanks: object, group: object) =>
    staged('revival', { fremen: { ...on(TABR, 1), tanks }, guild: {} })
      .play('fremen', 'revive', revival(group))
      .has('fremen', PLACE);
  expect([
    asked({ normal: 16, elite: 3 }, { elite: 1 }),
    asked({ normal: 2 }, { normal: 2 }),
    asked({ elite: 1 }, { elite: 1 }),
  ]).toEqual([false, false, true]);
});

test('homeworld.southern-hemisphere.each, homeworld.southern-hemisphere.basic, homeworld.place.limits: three revive together in the Basic game, and go their own ways', () => {
  const forces = { ...at(TABR, 1), ...at(SAND, 1), ...at('junction', 1) };
  const table = staged('revival', { fremen: fallen(forces), guild: {} }, { storm: 12 }).play(
    'fremen',
    'revive',
    revival({ elite: 3 }),
  );
  for (const to of [SAND, 'junction', CITY])
    expect(table.refusal('fremen', PLACE, { to }).rule).toBe('homeworld.place.limits');
  table.play('fremen', PLACE, { to: TABR }).play('fremen', PLACE, { to: 'hagga-basin:13' }).play('fremen', PLACE);
  expect(table.forces('fremen')).toMatchObject({
    [TABR]: { elite: 1 },
    'hagga-basin:13': { elite: 1 },
    reserves: { elite: 1 },
  });
});

test('homeworld.southern-hemisphere.any-revival, homeworld.place.free, homeworld.place.entering, homeworld.place.intrusion: after the Ghola card, with no stop and no advisor', () => {
  const table = staged(
    'shipment',
    { fremen: fallen(at(TABR, 1), { hand: ['tleilaxu-ghola'] }), [SISTERS]: on(TABR, 1), guild: { hand: ['karama'] } },
    ADVANCED,
  );
  table
    .skipTo('fremen', 'ship')
    .play('fremen', 'tleilaxu-ghola', revival({ elite: 1 }))
    .play('fremen', PLACE, { to: TABR });
  expect(table.waiting).toEqual([`${SISTERS} intrusion`]);
  expect([table.pass().waiting, table.spice('fremen')]).toEqual([['fremen ship'], 3]);
  expect(table.pass().waiting).toEqual(['fremen move']);
});

test('homeworld.southern-hemisphere.basic: the Fremen choose where Fedaykin start, and they fight as 1', () => {
  const start = act(newGame({ factions: ['fremen', 'guild'], modules: ['homeworlds'] }), 'fremen', 'place-fremen', {
    forces: { [TABR]: { normal: 8, elite: 2 } },
  });
  expect(start.forces('fremen').reserves).toEqual({ normal: 9, elite: 1 });
  const table = staged('battle', { fremen: { forces: { [SAND]: { elite: 2 } } }, guild: on(SAND, 1) });
  expect([2, 3].map((dial) => table.quote('fremen', 'battle-plan', { leader: 'jamis', dial }).ok)).toEqual([
    true,
    false,
  ]);
});

test('homeworld.southern-hemisphere.world: reserves reach the board free, with no advisor', () => {
  const table = staged('shipment', { fremen: {}, [SISTERS]: {}, guild: {} }).play(
    'fremen',
    'ship',
    send(3, SOUTH, TABR),
  );
  expect([purses(table), table.waiting]).toEqual([[3, 5, 5], ['fremen move']]);
});

test('homeworld.southern-hemisphere.occupied, homeworld.giedi-prime.high, homeworld.giedi-prime.once: example 18', () => {
  const players = {
    harkonnen: { ...on(SOUTH, 1), tanks: { normal: 12 } },
    fremen: { forces: { ...at(SAND, 3), ...at('tueks-sietch:5', 1) } },
  };
  const table = staged('collection', players, {
    ...ADVANCED,
    occupiers: { [SOUTH]: 'harkonnen' },
    spice: { [SAND]: 6 },
  });
  expect(purses(table.finishPhase())).toEqual([17, 7]);
});

test('homeworld.southern-hemisphere.occupied: world income is halved too', () => {
  const table = staged(
    'collection',
    { guild: on(SOUTH, 1), fremen: on('caladan', 1), atreides: {} },
    { occupiers: { [SOUTH]: 'guild', caladan: 'fremen' } },
  );
  expect(purses(table.finishPhase())).toEqual([8, 4, 10]);
});

test('homeworld.southern-hemisphere.any-revival: also when the Emperor pays for it', () => {
  const table = staged(
    'revival',
    { fremen: fallen(at(TABR, 1)), emperor: {}, guild: {} },
    { alliances: [['fremen', 'emperor']] },
  );
  act(table, 'fremen', 'revive');
  act(table, 'emperor', 'ally-revival', revival({ elite: 1 })).play('fremen', PLACE, { to: TABR });
  expect(table.forces('fremen')[TABR]).toEqual({ normal: 1, elite: 1 });
});
