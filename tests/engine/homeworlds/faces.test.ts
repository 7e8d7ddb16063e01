import { describe, expect, test } from 'vitest';
import { ADVANCED } from '../factions/scenes.js';
import { cancel } from '../karama/windows.js';
import {
  act,
  allied,
  cardOf,
  faceOf,
  fought,
  home,
  on,
  priceOfRevival,
  purses,
  send,
  SISTERS,
  SOUTH,
  staged,
} from './worlds.js';

describe.each([
  ['caladan', 'atreides', 6, 2, 2, 2],
  ['wallach-ix', SISTERS, 11, 3, 2, 1],
  ['kaitain', 'emperor', 5, 2, 3, 2],
  [SOUTH, 'fremen', 3, 2, 2, 2],
  ['giedi-prime', 'harkonnen', 7, 2, 2, 2],
] as const)('%s', (world, native, threshold, high, low, spice) => {
  const holding = (count: number) => (native === 'fremen' ? { tanks: { normal: 17 - count, elite: 3 } } : home(count));

  test('homeworld.face.high, homeworld.caladan.threshold, homeworld.wallach-ix.threshold, homeworld.kaitain.threshold, homeworld.southern-hemisphere.threshold, homeworld.giedi-prime.threshold: the threshold decides face and strength, and a garrison adds nothing', () => {
    const cardWith = (count: number) =>
      cardOf(staged('charity', { guild: on(world, 5), [native]: holding(count) }), world);
    expect([threshold, threshold - 1].map(cardWith)).toEqual([
      ['high', high],
      ['low', low],
    ]);
  });

  test('homeworld.occupy.spice, homeworld.occupy.low: occupied, it is low and pays its occupier', () => {
    const table = staged('collection', { guild: on(world, 1), [native]: {} }, { occupiers: { [world]: 'guild' } });
    expect([cardOf(table, world), table.spice('guild')]).toEqual([['low', low], 5 + spice]);
  });
});

test('homeworld.face.at-once, homeworld.low.free-revival, homeworld.low.charity: example 1', () => {
  const harkonnen = { spice: 4, tanks: { normal: 10 } };
  const table = staged('shipment', { harkonnen, atreides: {} }).play(
    'harkonnen',
    'ship',
    send(4, 'reserves', 'caladan'),
  );
  expect([purses(table), table.forces('harkonnen').reserves, faceOf(table, 'giedi-prime')]).toEqual([
    [0, 10],
    { normal: 6 },
    'low',
  ]);
  fought(table, { harkonnen: { leader: 'umman-kudu' }, atreides: { leader: 'gurney-halleck' } });
  expect(act(table, 'harkonnen', 'charity').spice('harkonnen')).toBe(3);
  expect(priceOfRevival(table, 'harkonnen', { normal: 3 })).toBe(0);
});

test('homeworld.low.revival-timing, homeworld.face.when-used, homeworld.face.one-at-a-time: the revival that makes a world high is still free', () => {
  const [low, high] = [5, 6].map((count) => staged('revival', { atreides: home(count), guild: {} }));
  expect([low, high].map((table) => priceOfRevival(table, 'atreides', { normal: 3 }))).toEqual([0, 2]);
  expect(faceOf(low, 'caladan')).toBe('high');
});

test('homeworld.low.revival-limit: the limit stays 3', () => {
  const table = staged('revival', { guild: home(1), atreides: {} });
  expect(table.refusal('guild', 'revive', on('tanks', 4)).rule).toMatch(/^revival\./);
  expect(priceOfRevival(table, 'guild', { normal: 3 })).toBe(2);
});

test('homeworld.low.fremen-ally: a low ally has 4, and low Fremen still grant 3', () => {
  const granted = (reserves: number) =>
    act(
      staged(
        'revival',
        { guild: home(reserves), fremen: { tanks: { normal: 17, elite: 3 } }, atreides: {} },
        allied('guild', 'fremen'),
      ),
      'fremen',
      'grant-revival',
      { grant: true },
    ).skipTo('guild', 'revive');
  expect(priceOfRevival(granted(4), 'guild', { normal: 4 })).toBe(0);
  expect(granted(5).quote('guild', 'revive', on('tanks', 4)).ok).toBe(false);
  expect(priceOfRevival(granted(5), 'guild', { normal: 3 })).toBe(0);
});

test('homeworld.low.charity-needs-claim: no charity, no extra spice', () => {
  const declined = staged('charity', { guild: { ...home(1), spice: 1 }, atreides: { ...home(1), spice: 2 } });
  expect(purses(declined.play('guild', 'charity', { reply: 'pass' }).finishPhase())).toEqual([1, 2]);
  const sisters = () => staged('charity', { [SISTERS]: home(10), guild: { hand: ['karama'] } }, ADVANCED);
  expect(sisters().finishPhase().spice(SISTERS)).toBe(8);
  expect(cancel(sisters(), 'guild', 'karama.charity').finishPhase().spice(SISTERS)).toBe(5);
});
