import { expect, test } from 'vitest';
import { at } from '../../../table.js';
import { cancel, declared, KARAMA } from '../../karama/windows.js';
import {
  ADVANCED,
  AFOOT,
  allied,
  ARRAKEEN,
  bank,
  CARTHAG,
  delivered,
  due,
  order,
  pledge,
  purses,
  SAND,
  TUEKS,
} from './lanes.js';

const rivals = { harkonnen: {}, emperor: {}, guild: {} };
const abroad = { forces: { ...at('giedi-prime', 4), ...at(ARRAKEEN, 3) } };

test('homeworld.ship.to-arrakis: reserves land at the usual prices, and the Fremen come free', () => {
  const table = due({ atreides: {}, fremen: {} });
  expect(table.quote('atreides', 'ship', order('reserves', 3, SAND))).toMatchObject({ price: 6 });
  table.play('atreides', 'ship', order('caladan', 3, ARRAKEEN)).skipTo('fremen', 'ship');
  expect(table.refusal('fremen', 'ship', order('reserves', 3, TUEKS)).rule).toBe('fremen.shipment-range');
  table.play('fremen', 'ship', order('reserves', 3, SAND));
  expect(purses(table, 'atreides', 'fremen')).toEqual([7, 10]);
  expect(table.forces('atreides')).toEqual({ ...at('reserves', 17), ...at(ARRAKEEN, 3) });
  expect(table.forces('fremen')[SAND]).toEqual({ normal: 3 });
});

test('homeworld.ship.invade, homeworld.ship.arrival, homeworld.ship.uses-shipment, homeworld.pay.world-destination: an invasion joins the garrison and leaves the move', () => {
  const table = due({ atreides: abroad, ...rivals });
  const before = bank(table);
  table.play('atreides', 'ship', order('reserves', 5, 'giedi-prime'));
  expect(table.forces('atreides')).toEqual({ ...at('reserves', 8), ...at('giedi-prime', 9), ...at(ARRAKEEN, 3) });
  expect([...purses(table, 'atreides', 'guild'), bank(table) - before]).toEqual([5, 10, 5]);
  expect(table.waiting).toEqual(['atreides move']);
  expect(table.play('atreides', 'move', order(ARRAKEEN, 3, CARTHAG)).forces('atreides')[CARTHAG]).toEqual({
    normal: 3,
  });
});

test('homeworld.ship.onward: a garrison goes on to another foreign world, if that world is in the game', () => {
  const table = due({ atreides: abroad, ...rivals });
  expect(table.refusal('atreides', 'ship', order('giedi-prime', 3, 'wallach-ix')).rule).toBe(
    'homeworld.module.in-play',
  );
  expect(table.refusal('atreides', 'ship', order('giedi-prime', 3, 'giedi-prime')).code).toBe('forces/already-there');
  table.play('atreides', 'ship', order('giedi-prime', 3, 'kaitain'));
  expect(table.forces('atreides')).toMatchObject({
    ...at('giedi-prime', 1),
    ...at('kaitain', 3),
    ...at('reserves', 13),
  });
});

test('homeworld.ship.one-source: reserves and a garrison do not combine, nor does a world under both its names', () => {
  const table = due({ atreides: abroad, ...rivals });
  for (const second of ['giedi-prime', 'caladan']) {
    const forces = { ...at('reserves', 1), ...at(second, 1) };
    expect(table.refusal('atreides', 'ship', { forces, to: 'kaitain' }).code).toBe('forces/one-territory');
  }
});

test('homeworld.ship.one-source, homeworld.ship.price: the Emperor’s worlds combine, and elites cost 1', () => {
  const forces = { ...at('kaitain', 3), 'salusa-secundus': { elite: 2 } };
  const table = due({ emperor: {}, atreides: {} }, ADVANCED).play('emperor', 'ship', { forces, to: 'caladan' });
  expect(table.forces('emperor')).toEqual({
    ...at('reserves', 12),
    'salusa-secundus': { elite: 3 },
    caladan: { normal: 3, elite: 2 },
  });
  expect(table.spice('emperor')).toBe(5);
});

test.each([
  ['guild', 'guild-price', 7],
  ['atreides', 'guild-ally-price', 5],
] as const)(
  'homeworld.ship.guild-price, homeworld.ship.guild-ally-price: of two allies, %s has its %s',
  (seat, _, left) => {
    const table = due({ [seat]: {}, guild: {}, atreides: {}, harkonnen: {} }, allied('guild', 'atreides'));
    expect(table.play(seat, 'ship', order('reserves', 5, 'giedi-prime')).spice(seat)).toBe(left);
  },
);

test('homeworld.ship.fremen-pay: the Fremen pay 1 a force to a world', () => {
  const table = due({ fremen: { spice: 3 }, atreides: {} });
  expect(table.refusal('fremen', 'ship', order('reserves', 4, 'caladan')).rule).toBe('shipment.funds');
  expect(table.play('fremen', 'ship', order('reserves', 3, 'caladan')).spice('fremen')).toBe(0);
});

test('homeworld.ship.not-ally: neither of an ally’s worlds can be reached', () => {
  const table = due({ atreides: abroad, ...rivals }, { ...ADVANCED, ...allied('atreides', 'emperor') });
  for (const from of ['reserves', 'giedi-prime'])
    for (const to of ['kaitain', 'salusa-secundus'])
      expect(table.refusal('atreides', 'ship', order(from, 1, to)).rule).toBe('homeworld.ship.not-ally');
});

test('homeworld.ship.ally-garrison: allies may share a third faction’s world', () => {
  const table = due(
    { atreides: {}, emperor: { forces: at('giedi-prime', 2) }, harkonnen: {} },
    allied('atreides', 'emperor'),
  );
  table.play('atreides', 'ship', order('reserves', 3, 'giedi-prime')).finishPhase();
  expect([table.forces('atreides')['giedi-prime'], table.forces('emperor')['giedi-prime']]).toEqual([
    { normal: 3 },
    { normal: 2 },
  ]);
});

test.each([
  ['giedi-prime', 'caladan', 'not-home'],
  ['giedi-prime', 'reserves', 'not-home'],
  [ARRAKEEN, 'caladan', 'not-home'],
  [ARRAKEEN, 'kaitain', 'not-from-arrakis'],
  ['giedi-prime', CARTHAG, 'garrison-to-arrakis'],
])(
  'homeworld.ship.not-home, homeworld.ship.not-from-arrakis, homeworld.ship.garrison-to-arrakis, homeworld.guild-transport.guild-only, homeworld.junction.consent: %s to %s is closed, to the Guild’s ally too',
  (from, to, rule) => {
    for (const staging of [{}, allied('atreides', 'guild')]) {
      const table = due({ atreides: abroad, ...rivals }, staging);
      expect(table.refusal('atreides', 'ship', order(from, 2, to)).rule).toBe(`homeworld.ship.${rule}`);
      expect(table.refusal('atreides', 'ship', order(from, 2, to, { rate: 'half' })).code).toBe('action/malformed');
      expect(table.has('atreides', 'junction-shipment')).toBe(false);
    }
  },
);

test('homeworld.ship.not-home: the Emperor cannot ship from one of its worlds to the other', () => {
  const table = due({ emperor: {}, guild: {} }, ADVANCED);
  expect(table.refusal('emperor', 'ship', order('kaitain', 2, 'salusa-secundus')).rule).toBe('homeworld.ship.not-home');
});

test('homeworld.ship.under-invasion: a native revives onto its invaded world and ships out of it', () => {
  const factions = { atreides: { tanks: { normal: 2 } }, harkonnen: { forces: at('caladan', 4) } };
  const table = due(factions, { phase: 'revival' });
  expect(table.forces('atreides')).toEqual(at('reserves', 20));
  table.play('atreides', 'ship', order('reserves', 3, ARRAKEEN));
  expect([table.forces('atreides').reserves, table.forces('harkonnen').caladan]).toEqual([
    { normal: 17 },
    { normal: 4 },
  ]);
});

test.each(['wallach-ix', 'giedi-prime'])(
  'homeworld.ship.no-entry-effects, homeworld.ship.no-accompany, homeworld.ship.no-advisors: arriving on %s gives the Bene Gesserit no flip and no advisor',
  (to) => {
    const table = due({ atreides: AFOOT, 'bene-gesserit': { forces: at('giedi-prime', 2) }, harkonnen: {} }, ADVANCED);
    expect(table.play('atreides', 'ship', order('reserves', 3, to)).waiting).toEqual(['atreides move']);
    expect(table.forces('bene-gesserit')).toEqual({ ...at('reserves', 18), ...at('giedi-prime', 2) });
  },
);

test('homeworld.ship.no-advisors: Bene Gesserit reserves invade as fighters, and cannot be sent as advisors', () => {
  const table = due({ 'bene-gesserit': AFOOT, atreides: {} }, ADVANCED);
  const asAdvisors = { forces: { reserves: { advisor: 2 } }, to: 'caladan' };
  expect(table.refusal('bene-gesserit', 'ship', asAdvisors).code).toBe('forces/too-many');
  expect(table.play('bene-gesserit', 'ship', order('reserves', 2, 'caladan')).waiting).toEqual(['bene-gesserit move']);
  expect(table.forces('bene-gesserit').caladan).toEqual({ normal: 2 });
});

test('homeworld.pay.ally-may-fund, homeworld.pay.ally-share: an ally pays up to its pledge, to the bank if there is no Guild', () => {
  const table = pledge(due({ atreides: {}, emperor: {}, harkonnen: {} }, allied('atreides', 'emperor')), 'emperor', 4);
  const before = bank(table);
  expect(table.refusal('atreides', 'ship', order('reserves', 5, 'giedi-prime', { allyPays: 5 })).rule).toBe(
    'alliance.pledge',
  );
  table.play('atreides', 'ship', order('reserves', 4, 'giedi-prime', { allyPays: 4 }));
  expect([...purses(table, 'atreides', 'emperor'), bank(table) - before]).toEqual([10, 6, 4]);
});

test('homeworld.pay.no-circular: what the Guild would earn from its ally does not help to pay', () => {
  const table = pledge(
    due({ atreides: { spice: 2 }, guild: { spice: 1 }, emperor: {} }, allied('atreides', 'guild')),
    'guild',
    1,
  );
  expect(table.refusal('atreides', 'ship', order('reserves', 7, ARRAKEEN)).rule).toBe('shipment.funds');
  table.play('atreides', 'ship', order('reserves', 6, ARRAKEEN));
  expect(purses(table, 'atreides', 'guild')).toEqual([0, 2]);
});

test('homeworld.pay.income-karama: the cancelled share goes to the bank, and the shipment stands', () => {
  const table = due({ atreides: {}, ...rivals, harkonnen: KARAMA }, allied('atreides', 'emperor'));
  const before = bank(table);
  pledge(table, 'emperor', 2).play('atreides', 'ship', order('reserves', 5, 'giedi-prime', { allyPays: 2 }));
  delivered(cancel(table, 'harkonnen', 'karama.guild-income'));
  expect([...purses(table, 'atreides', 'emperor', 'guild'), bank(table) - before]).toEqual([7, 8, 10, 5]);
  expect(table.forces('atreides')['giedi-prime']).toEqual({ normal: 5 });
  expect(declared(table)).toContain('karama.guild-income');
});
