// What a Junction shipment costs, and who is paid on each of Junction's faces.
import { expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../../table.js';
import { cancel, KARAMA } from '../../karama/windows.js';
import {
  ADVANCED,
  allied,
  ARRAKEEN,
  bank,
  delivered,
  due,
  offer,
  order,
  pledge,
  purses,
  SAND,
  type Staged,
  TUEKS,
} from './lanes.js';

const ACCEPT = 'junction-shipment';

test('homeworld.junction.tariff-world, homeworld.junction.tariff-arrakis, homeworld.junction.half, homeworld.junction.elites, homeworld.junction.no-ally-discount: example 6', () => {
  const mixed = { forces: { ...at('kaitain', 3), 'salusa-secundus': { elite: 2 } }, to: 'caladan' };
  const answers = [
    ...['caladan', TUEKS, SAND].map((to) => order('reserves', 5, to)),
    order('reserves', 1, 'caladan'),
    mixed,
  ];
  for (const alliance of [{}, allied('emperor', 'guild')]) {
    const table = due({ emperor: {}, atreides: {}, guild: {} }, { ...ADVANCED, ...alliance });
    const pricesAt = (rate: string) => answers.map((answer) => offer(table, rate).quote('emperor', ACCEPT, answer));
    expect(pricesAt('full')).toMatchObject([5, 5, 10, 1, 5].map((price) => ({ price })));
    expect(pricesAt('half')).toMatchObject([3, 3, 5, 1, 3].map((price) => ({ price })));
  }
});

test.each([
  ['full', 'fremen', order('reserves', 5, 'giedi-prime'), 3, 2],
  ['full', 'guild', order('reserves', 5, 'giedi-prime'), 5, -2],
  ['half', null, order('reserves', 5, ARRAKEEN), 0, 3],
  ['half', null, order('giedi-prime', 5, ARRAKEEN), 3, 0],
] as const)(
  'homeworld.junction.pay-bank, homeworld.junction.pay-guild, homeworld.junction.pay-ally, homeworld.junction.pay-guild-as-ally: example 8, %s price with ally %s, %j',
  (rate, ally, answer, toBank, toGuild) => {
    const factions = { atreides: { forces: at('giedi-prime', 5) }, fremen: {}, harkonnen: {}, guild: {} };
    const table = offer(due(factions, ally ? allied('atreides', ally) : {}), rate);
    const before = bank(table);
    if (ally) pledge(table, ally, 2);
    table.play('atreides', ACCEPT, { ...answer, allyPays: ally ? 2 : 0 });
    expect([table.spice('atreides'), bank(table) - before, table.spice('guild') - 10]).toEqual([7, toBank, toGuild]);
  },
);

test('homeworld.junction.pay-fremen: the Fremen’s fare from the south goes to the bank', () => {
  const table = offer(due({ fremen: {}, guild: {} }), 'full').play('fremen', ACCEPT, order('reserves', 5, ARRAKEEN));
  expect(purses(table, 'fremen', 'guild')).toEqual([5, 10]);
});

test('homeworld.junction.no-circular: the Guild cannot lend its ally the fare that it is about to get', () => {
  const table = offer(
    due({ atreides: { spice: 3 }, guild: { spice: 1 }, emperor: {} }, allied('atreides', 'guild')),
    'full',
  );
  expect(pledge(table, 'guild', 1).refusal('atreides', ACCEPT, order('reserves', 5, ARRAKEEN)).rule).toBe(
    'shipment.funds',
  );
  expect(purses(table.play('atreides', ACCEPT, order('reserves', 4, ARRAKEEN)), 'atreides', 'guild')).toEqual([0, 3]);
});

const LOW = { forces: at(TUEKS, 16) };
const OCCUPIER = { forces: at('junction', 1) };
const OCCUPIED: Staging = { occupiers: { junction: 'harkonnen' } };
const FIVE = order('reserves', 5, ARRAKEEN);
const low = (factions: Staged, staging: Staging = {}) => due({ ...factions, guild: LOW }, staging);

test('homeworld.junction.low, homeworld.junction.low-round-once: example 11, low', () => {
  const table = low({ atreides: {} });
  const before = bank(table);
  table.play('atreides', 'ship', FIVE);
  expect([...purses(table, 'atreides', 'guild'), bank(table) - before]).toEqual([5, 13, 2]);
  const shared = pledge(low({ atreides: {}, emperor: {} }, allied('atreides', 'emperor')), 'emperor', 1);
  shared.play('atreides', 'ship', order('reserves', 2, ARRAKEEN, { allyPays: 1 }));
  expect(purses(shared, 'atreides', 'emperor', 'guild')).toEqual([9, 9, 11]);
});

test('homeworld.junction.occupied, homeworld.junction.occupied-karama: example 11, occupied', () => {
  const shipped = () =>
    low({ atreides: {}, harkonnen: { ...OCCUPIER, ...KARAMA } }, OCCUPIED).play('atreides', 'ship', FIVE);
  expect(purses(delivered(shipped()), 'atreides', 'guild', 'harkonnen')).toEqual([5, 13, 12]);
  const cancelled = cancel(shipped().reload(), 'harkonnen', 'karama.guild-income');
  expect(purses(cancelled, 'atreides', 'guild', 'harkonnen')).toEqual([5, 10, 12]);
});

test.each([
  [FIVE, [7, 13]],
  [order('reserves', 5, 'caladan'), [5, 10]],
])(
  'homeworld.junction.occupied: the occupier’s own shipment %j is divided only if due to the Guild',
  (answer, spice) => {
    const table = low({ harkonnen: OCCUPIER, atreides: {} }, OCCUPIED).play('harkonnen', 'ship', answer);
    expect(purses(table, 'harkonnen', 'guild')).toEqual(spice);
  },
);

test('homeworld.junction.low-keeps-advantages: a low Guild’s ally still cross-ships at half price', () => {
  const table = low({ atreides: { forces: at(SAND, 5) }, emperor: {} }, allied('atreides', 'guild'));
  expect(table.play('atreides', 'ship', order(SAND, 5, ARRAKEEN)).spice('atreides')).toBe(7);
});

test('homeworld.junction.low: only shipping income is halved, not what the Guild takes as occupier of Kaitain', () => {
  const factions = {
    atreides: { spice: 10 },
    emperor: { spice: 0 },
    guild: { spice: 0, forces: { ...LOW.forces, ...at('kaitain', 1) } },
  };
  const table = atPhase('bidding', { modules: ['homeworlds'], factions, occupiers: { kaitain: 'guild' } });
  table
    .skipTo('atreides', 'bid')
    .play('atreides', 'bid', { do: 'bid', amount: 8 })
    .passUntil(() => table.hand('atreides').length > 0);
  expect(purses(table, 'atreides', 'emperor', 'guild')).toEqual([2, 4, 4]);
});
