// The Guild's special stop, and ordinary Karama against the Guild.
import { expect, test } from 'vitest';
import { at } from '../../../table.js';
import { cancel, declared, decline, KARAMA, offered } from '../../karama/windows.js';
import { ADVANCED, AFOOT, allied, ARRAKEEN, delivered, due, order, pledge, purses, SAND, TUEKS } from './lanes.js';

const INVASION = order(TUEKS, 5, 'caladan');
const SPREAD = { ...at(TUEKS, 5), ...at('kaitain', 4) };

const windowsOf = (table) => declared(table).filter((advantage) => advantage.startsWith('karama.guild-'));

const watched = (guild = {}, staging = {}) =>
  due({ guild: { forces: SPREAD, ...guild }, atreides: KARAMA, emperor: {}, harkonnen: {} }, staging);

test.each([
  ['reserves', 'caladan', true],
  ['kaitain', 'caladan', true],
  ['kaitain', 'junction', true],
  [TUEKS, 'caladan', true],
  [TUEKS, 'junction', true],
  ['kaitain', ARRAKEEN, false],
  [TUEKS, ARRAKEEN, false],
])(
  'homeworld.guild-transport.stop, homeworld.guild-transport.stop-self: %s to %s can be stopped: %s',
  (from, to, stoppable) => {
    const table = watched(KARAMA, ADVANCED).play('guild', 'ship', order(from, 4, to));
    expect(table.has('guild', 'guild-stop')).toBe(stoppable);
    if (stoppable)
      expect(table.play('guild', 'guild-stop').forces('guild')).toEqual({ ...SPREAD, ...at('reserves', 11) });
  },
);

test('homeworld.guild-transport.stop-fremen, homeworld.guild-transport.stop-cost, homeworld.guild-transport.stop-uses-shipment: example 4', () => {
  const staged = () => due({ fremen: { spice: 6, forces: at(SAND, 2) }, guild: KARAMA }, ADVANCED);
  expect(staged().play('fremen', 'ship', order('reserves', 4, SAND)).waiting).toEqual(['fremen move']);
  const table = staged();
  const before = table.forces('fremen');
  table.play('fremen', 'ship', order('southern-hemisphere', 4, 'junction'));
  expect(table.view().shipping!.shipment!.price).toBe(4);
  table.play('guild', 'guild-stop');
  expect([table.spice('fremen'), table.forces('fremen'), table.waiting]).toEqual([6, before, ['fremen move']]);
  expect([table.hand('guild'), table.view().players.guild.specialKaramaUsed]).toEqual([[], true]);
  expect(table.has('guild', 'junction-offer')).toBe(false);
});

test.each([
  ['Basic game', { guild: KARAMA }, {}],
  ['no card', { guild: {} }, ADVANCED],
  ['no Karama', { guild: { hand: ['shield'] } }, ADVANCED],
  ['power spent', { guild: { ...KARAMA, specialKaramaUsed: true } }, ADVANCED],
  ['not seated', {}, ADVANCED],
])('homeworld.guild-transport.stop-automatic: %s', (_, guild, staging) => {
  const table = due({ harkonnen: AFOOT, atreides: {}, ...guild }, staging);
  expect(table.play('harkonnen', 'ship', order('reserves', 4, 'caladan')).waiting).toEqual(['harkonnen move']);
});

test.each([
  ['play', undefined, [10, 10, 10]],
  ['pass', { normal: 4 }, [8, 8, 12]],
])(
  'homeworld.guild-transport.stop-choice, homeworld.guild-transport.stop-result: the Guild alone may %s, after a reload',
  (reply, landed, spice) => {
    const factions = { harkonnen: {}, emperor: {}, atreides: KARAMA, guild: KARAMA, 'bene-gesserit': {} };
    const table = pledge(due(factions, { ...ADVANCED, ...allied('harkonnen', 'emperor') }), 'emperor', 2);
    table.play('harkonnen', 'ship', order('reserves', 4, 'caladan', { allyPays: 2 })).reload();
    expect(table.waiting).toEqual(['guild guild-stop']);
    delivered(table.play('guild', 'guild-stop', { reply }));
    expect([table.forces('harkonnen').caladan, purses(table, 'harkonnen', 'emperor', 'guild')]).toEqual([
      landed,
      spice,
    ]);
    expect(table.forces('bene-gesserit')).toEqual(at('reserves', 20));
  },
);

test('homeworld.guild-transport.response-order, homeworld.guild-transport.separate-targets: stop, route, price, arrival, income', () => {
  const table = pledge(watched(KARAMA, { ...ADVANCED, ...allied('guild', 'harkonnen') }), 'harkonnen', 1);
  expect(table.play('guild', 'ship', { ...INVASION, allyPays: 1 }).waiting).toEqual(['guild guild-stop']);
  expect(offered(decline(table, 'guild', 'guild-stop'), 'atreides')).toEqual(['karama.guild-route']);
  expect(offered(decline(table, 'atreides'), 'atreides')).toEqual(['karama.guild-rate']);
  expect(table.forces('guild').caladan).toBeUndefined();
  expect(offered(decline(table, 'atreides'), 'atreides')).toEqual(['karama.guild-income']);
  expect([table.forces('guild').caladan, purses(table, 'guild', 'harkonnen')]).toEqual([{ normal: 5 }, [8, 9]]);
  expect(cancel(table, 'atreides', 'karama.guild-income').spice('guild')).toBe(8);
});

const OWN_ROUTES = [
  [TUEKS, 'caladan'],
  [TUEKS, 'junction'],
  ['kaitain', 'junction'],
  ['kaitain', ARRAKEEN],
  [TUEKS, ARRAKEEN],
];

test.each(OWN_ROUTES)(
  'homeworld.guild-transport.cancel-route, homeworld.guild-transport.cancel-route-after: %s to %s is withdrawn, and only common routes remain',
  (from, to) => {
    const table = cancel(watched().play('guild', 'ship', order(from, 4, to)), 'atreides', 'karama.guild-route');
    expect([table.spice('guild'), table.forces('guild')]).toEqual([10, { ...SPREAD, ...at('reserves', 11) }]);
    for (const [source, goal] of OWN_ROUTES)
      expect(table.refusal('guild', 'ship', order(source, 4, goal)).rule).toBe('karama.guild-route');
    expect(table.quote('guild', 'ship', order('reserves', 4, ARRAKEEN))).toMatchObject({ price: 2 });
    expect(table.play('guild', 'ship', order('kaitain', 4, 'caladan')).spice('guild')).toBe(8);
  },
);

test.each(['reserves', 'kaitain'])(
  'homeworld.guild-transport.common-route: from %s to a foreign world only the price can be cancelled',
  (from) => {
    expect(windowsOf(delivered(watched().play('guild', 'ship', order(from, 4, 'caladan'))))).toEqual([
      'karama.guild-rate',
    ]);
  },
);

test('homeworld.guild-transport.cancel-price-none: 1 force has no half price', () => {
  expect(windowsOf(delivered(watched().play('guild', 'ship', order(TUEKS, 1, 'caladan'))))).toEqual([
    'karama.guild-route',
  ]);
});

const atFullPrice = (table) =>
  cancel(decline(table.play('guild', 'ship', INVASION), 'atreides'), 'atreides', 'karama.guild-rate');

test('homeworld.guild-transport.cancel-price, homeworld.guild-transport.cancel-price-redo: example 5', () => {
  const table = atFullPrice(watched({ spice: 5 }));
  expect([table.spice('guild'), table.forces('guild')[TUEKS], table.waiting]).toEqual([
    5,
    { normal: 5 },
    ['guild ship'],
  ]);
  expect(table.quote('guild', 'ship', order(TUEKS, 5, 'junction'))).toMatchObject({ price: 5 });
  expect(table.quote('guild', 'ship', { from: null }).ok).toBe(true);
  expect([table.play('guild', 'ship', INVASION).spice('guild'), table.forces('guild').caladan]).toEqual([
    0,
    { normal: 5 },
  ]);
  const poorer = atFullPrice(watched({ spice: 4 }));
  expect(poorer.refusal('guild', 'ship', INVASION).rule).toBe('shipment.funds');
  expect(poorer.play('guild', 'ship', order(TUEKS, 4, 'caladan')).spice('guild')).toBe(0);
});

test('homeworld.guild-transport.cancel-price-ally: the pledge does not grow with the price', () => {
  const table = atFullPrice(pledge(watched({ spice: 1 }, allied('guild', 'harkonnen')), 'harkonnen', 2));
  expect(table.refusal('guild', 'ship', INVASION).rule).toBe('shipment.funds');
  expect(table.refusal('guild', 'ship', { ...INVASION, allyPays: 4 }).rule).toBe('alliance.pledge');
  expect(purses(table.play('guild', 'ship', order(TUEKS, 3, 'caladan')), 'guild', 'harkonnen')).toEqual([2, 8]);
});
