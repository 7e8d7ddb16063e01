import { expect, test } from 'vitest';
import { at, type Staging } from '../../../table.js';
import {
  ADVANCED,
  allied,
  ARRAKEEN,
  CARTHAG,
  delivered,
  due,
  HABBANYA,
  offer,
  order,
  SAND,
  type Staged,
  TUEKS,
} from './lanes.js';

const ACCEPT = 'junction-shipment';
const SPREAD = { ...at('wind-pass:14', 2), ...at('wind-pass:15', 3), ...at('giedi-prime', 4) };

const offered = (factions: Staged, staging: Staging = {}) => offer(due({ ...factions, guild: {} }, staging), 'full');
const atreides = (staging: Staging = {}) =>
  offered({ atreides: { forces: SPREAD }, harkonnen: {}, emperor: {} }, staging);

test.each([
  ['homeworld.junction.route-cross', 'wind-pass:15', SAND, SAND],
  ['homeworld.junction.route-to-foreign', 'wind-pass:15', 'kaitain', 'kaitain'],
  ['homeworld.junction.route-home', 'wind-pass:15', 'caladan', 'reserves'],
  ['homeworld.junction.route-worlds', 'reserves', 'kaitain', 'kaitain'],
  ['homeworld.junction.route-worlds', 'giedi-prime', 'junction', 'junction'],
  ['homeworld.junction.route-worlds', 'giedi-prime', 'caladan', 'reserves'],
  ['homeworld.junction.route-garrison-out', 'giedi-prime', TUEKS, TUEKS],
  ['homeworld.junction.route-reserves-out', 'reserves', TUEKS, TUEKS],
])('%s: %s to %s', (_, from, to, key) => {
  const table = atreides();
  const before = table.forces('atreides');
  table.play('atreides', ACCEPT, order(from, 2, to));
  expect(table.forces('atreides')).toEqual({
    ...before,
    ...at(from, before[from].normal! - 2),
    ...at(key, (before[key]?.normal ?? 0) + 2),
  });
});

test('homeworld.junction.route-reserves-out, homeworld.junction.route-garrison-out, homeworld.junction.route-home, homeworld.junction.route-worlds, homeworld.junction.route-cross, homeworld.junction.route-to-foreign: the form lists every source and destination', () => {
  const form = (answer) => atreides().prompt('atreides', ACCEPT).form(answer).fields;
  expect(form({})[0]).toMatchObject({ name: 'from', options: ['reserves', 'wind-pass', 'giedi-prime'] });
  const to = form({ from: 'wind-pass', forces: at('wind-pass:14', 1) }).find(({ name }) => name === 'to');
  expect(to).toMatchObject({ options: expect.arrayContaining([SAND, 'caladan', 'kaitain', 'junction']) });
});

test('homeworld.junction.not-ally: not to an ally’s world, Junction included', () => {
  for (const [ally, to] of [
    ['emperor', 'kaitain'],
    ['guild', 'junction'],
  ] as const)
    expect(atreides(allied('atreides', ally)).refusal('atreides', ACCEPT, order('wind-pass:14', 1, to)).rule).toBe(
      'homeworld.ship.not-ally',
    );
  expect(
    atreides(allied('atreides', 'emperor')).quote('atreides', ACCEPT, order('wind-pass:14', 1, 'junction')).ok,
  ).toBe(true);
});

test.each([
  [{ forces: { ...at('wind-pass:14', 1), ...at('giedi-prime', 1) }, to: SAND }, 'forces/one-territory'],
  [{ forces: { ...at('reserves', 1), ...at('giedi-prime', 1) }, to: SAND }, 'forces/one-territory'],
  [order('wind-pass:14', 1, 'wind-pass:16'), 'junction/same-place'],
  [order('giedi-prime', 1, 'giedi-prime'), 'forces/already-there'],
  [order('reserves', 1, 'caladan'), 'forces/already-there'],
  [order('wind-pass:14', 1, 'tanks'), 'shipment/one-way'],
  [order('wind-pass:14', 1, 'salusa-secundus'), 'shipment/no-such-world'],
  [order('wind-pass:14', 1, 'kaitain:1'), 'action/malformed'],
  [order('giedi-prime:1', 1, SAND), 'action/malformed'],
  [order('giedi-prime', 1, 'great-flat'), 'action/malformed'],
])('homeworld.junction.one-source, homeworld.junction.no-sector: %j is rejected', (answer, code) => {
  expect(atreides().refusal('atreides', ACCEPT, answer).code).toBe(code);
});

test('homeworld.junction.one-source, homeworld.junction.source-storm: sectors combine, but not one in storm', () => {
  const both = { forces: { ...at('wind-pass:14', 2), ...at('wind-pass:15', 3) }, to: 'kaitain' };
  expect(atreides().play('atreides', ACCEPT, both).forces('atreides').kaitain).toEqual({ normal: 5 });
  const stormy = atreides({ storm: 15 });
  expect(stormy.refusal('atreides', ACCEPT, both).code).toBe('forces/out-of-storm');
  expect(stormy.quote('atreides', ACCEPT, order('wind-pass:14', 2, 'kaitain')).ok).toBe(true);
});

test('homeworld.junction.emperor, homeworld.junction.exact-forces, homeworld.junction.elites: the two worlds are one source, and elites stay elites', () => {
  const table = offered({ emperor: { forces: at('caladan', 1) }, atreides: {} }, ADVANCED);
  const forces = { ...at('kaitain', 3), 'salusa-secundus': { elite: 2 } };
  expect(table.refusal('emperor', ACCEPT, { forces: { ...forces, ...at('caladan', 1) }, to: TUEKS }).code).toBe(
    'forces/one-territory',
  );
  expect(table.refusal('emperor', ACCEPT, { forces: { kaitain: { elite: 1 } }, to: TUEKS }).code).toBe(
    'forces/too-many',
  );
  expect(table.play('emperor', ACCEPT, { forces, to: TUEKS }).spice('emperor')).toBe(5);
  expect(table.forces('emperor')).toEqual({
    ...at('reserves', 11),
    ...at('caladan', 1),
    'salusa-secundus': { elite: 3 },
    [TUEKS]: { normal: 3, elite: 2 },
  });
});

test.each([
  ['kaitain', { reserves: { normal: 15, elite: 2 }, 'salusa-secundus': { elite: 3 } }],
  ['salusa-secundus', { reserves: { normal: 12 }, 'salusa-secundus': { normal: 3, elite: 5 } }],
])('homeworld.junction.route-home, homeworld.emperor.returns: the Emperor’s whole group goes to %s', (to, after) => {
  const forces = { [TUEKS]: { normal: 3, elite: 2 } };
  expect(offered({ emperor: { forces } }, ADVANCED).play('emperor', ACCEPT, { forces, to }).forces('emperor')).toEqual(
    after,
  );
});

test('homeworld.junction.destination-storm: not even the Fremen arrive in storm', () => {
  const table = offered({ fremen: {} }, { ...ADVANCED, storm: 15 });
  expect(table.quote('fremen', 'ship', order('reserves', 2, SAND)).ok).toBe(true);
  expect(table.refusal('fremen', ACCEPT, order('reserves', 2, SAND)).code).toBe('forces/into-storm');
});

test('homeworld.junction.entry: a full stronghold stays closed', () => {
  const inside = { forces: at(CARTHAG, 1) };
  const table = offered({ atreides: { forces: SPREAD }, harkonnen: inside, emperor: inside });
  for (const from of ['reserves', 'giedi-prime', 'wind-pass:14'])
    expect(table.refusal('atreides', ACCEPT, order(from, 1, CARTHAG)).rule).toBe('shipment.occupancy');
});

const ADVISORS = { [ARRAKEEN]: { advisor: 2 } };
const advising = () =>
  offered(
    {
      'bene-gesserit': { forces: { ...ADVISORS, ...at(TUEKS, 1) } },
      atreides: { forces: { ...at(ARRAKEEN, 1), ...at(CARTHAG, 1) } },
      emperor: { forces: at(CARTHAG, 1) },
    },
    ADVANCED,
  );

test('homeworld.junction.advisors, homeworld.ship.no-advisors: advisors go to no world, and cannot pass for fighters', () => {
  for (const to of ['caladan', 'wallach-ix', 'reserves']) {
    expect(advising().refusal('bene-gesserit', ACCEPT, { forces: ADVISORS, to }).rule).toBe(
      'homeworld.ship.no-advisors',
    );
    expect(advising().refusal('bene-gesserit', ACCEPT, order(ARRAKEEN, 2, to)).code).toBe('forces/too-many');
  }
});

test.each([
  [CARTHAG, { advisor: 2 }],
  [TUEKS, { normal: 3 }],
  [HABBANYA, { normal: 2 }],
])('homeworld.junction.advisors-on-arrakis: advisors shipped to %s end as %j', (to, group) => {
  expect(
    delivered(advising().play('bene-gesserit', ACCEPT, { forces: ADVISORS, to })).forces('bene-gesserit')[to],
  ).toEqual(group);
});

test('homeworld.junction.fremen-home, homeworld.junction.fremen-pay: the Fremen pay, go anywhere, and are at home in the south', () => {
  const table = offered({ fremen: { forces: at('sietch-tabr:14', 4) } });
  const quotes = [SAND, 'sietch-tabr:14', TUEKS].map((to) => table.quote('fremen', ACCEPT, order('reserves', 3, to)));
  expect(quotes).toMatchObject([{ price: 6 }, { price: 3 }, { price: 3 }]);
  table.play('fremen', ACCEPT, order('sietch-tabr:14', 4, 'southern-hemisphere'));
  expect([table.spice('fremen'), table.forces('fremen')]).toEqual([6, { reserves: { normal: 17, elite: 3 } }]);
});

test('homeworld.junction.arrival-once: one intrusion, then one spiritual advisor', () => {
  const table = offered({ atreides: {}, 'bene-gesserit': { forces: at(TUEKS, 1) } }, ADVANCED);
  expect(table.play('atreides', ACCEPT, order('reserves', 2, TUEKS)).waiting).toEqual(['bene-gesserit intrusion']);
  expect(table.pass().waiting).toEqual(['bene-gesserit accompany']);
  expect(table.pass().waiting).toEqual(['atreides move']);
});

test.each([
  ['atreides', 'reserves', TUEKS, true],
  ['atreides', 'junction', TUEKS, true],
  ['fremen', 'junction', TUEKS, true],
  ['atreides', 'southern-hemisphere', TUEKS, false],
  ['fremen', 'reserves', TUEKS, false],
  ['atreides', SAND, TUEKS, false],
  ['atreides', 'reserves', 'junction', false],
] as const)('homeworld.junction.accompany: %s from %s to %s: %s', (seat, from, to, accompanied) => {
  const forces = { ...at(SAND, 2), ...at('junction', 2), ...(seat === 'atreides' && at('southern-hemisphere', 2)) };
  const table = offered(Object.assign({ [seat]: {} }, { fremen: {}, 'bene-gesserit': {} }, { [seat]: { forces } }));
  expect(table.play(seat, ACCEPT, order(from, 2, to)).has('bene-gesserit', 'accompany')).toBe(accompanied);
});
