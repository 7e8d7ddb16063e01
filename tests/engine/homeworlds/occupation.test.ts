import { expect, test } from 'vitest';
import { type Staging, type Table } from '../../table.js';
import { act, allied, CITY, faceOf, fought, home, on, priceOfRevival, purses, send, staged } from './worlds.js';

const occupiers = (table: Table) => table.view().occupiers;

test('homeworld.occupy.alone, homeworld.occupy.share, homeworld.occupy.lasts, homeworld.occupy.ends, homeworld.occupy.effect: example 14', () => {
  const table = staged(
    'battle',
    { emperor: on('caladan', 3), atreides: home(4), guild: {} },
    allied('emperor', 'guild'),
  );
  fought(table, { emperor: { leader: 'hasimir-fenring', dial: 1 }, atreides: { leader: 'duncan-idaho' } });
  expect([occupiers(table), table.forces('emperor').caladan]).toEqual([{ caladan: 'emperor' }, { normal: 2 }]);
  expect(table.skipTo('emperor', 'share-spice').refusal('emperor', 'share-spice', { amount: 3 }).rule).toBe(
    'homeworld.occupy.share',
  );
  expect(purses(table.play('emperor', 'share-spice', { amount: 1 }))).toEqual([11, 10, 6]);
  table.skipTo('emperor', 'bid');
  expect(table.secrets('emperor').seen.auctionCard).toBe(table.game.position.state.hidden.auctionRow[0]);
  expect([priceOfRevival(table, 'atreides', { normal: 3 }), occupiers(table)]).toEqual([0, { caladan: 'emperor' }]);
  fought(table, { emperor: { leader: 'bashar' }, atreides: { leader: 'gurney-halleck' } });
  expect([occupiers(table), table.finishPhase('collection').spice('emperor')]).toEqual([{}, 11]);
});

test.each([
  [1, { junction: 'emperor' }],
  [2, {}],
])(
  'homeworld.occupy.alone: beating the native beside another garrison, with %i of 2 forces dialed',
  (dial, expected) => {
    const table = staged('battle', {
      emperor: on('junction', 2),
      harkonnen: on('junction', 1),
      atreides: on('junction', 1),
      guild: {},
    });
    table.play('emperor', 'choose-battle', { territory: 'junction', opponent: 'guild' });
    expect(occupiers(fought(table, { emperor: { leader: 'caid', dial }, guild: { leader: 'guild-rep' } }))).toEqual(
      expected,
    );
  },
);

test('homeworld.occupy.any-cause, homeworld.occupy.contested: the native ships its last force away', () => {
  const table = staged('shipment', { emperor: {}, atreides: home(2) }).play(
    'emperor',
    'ship',
    send(1, 'reserves', 'caladan'),
  );
  expect(occupiers(table)).toEqual({});
  expect(occupiers(act(table, 'atreides', 'ship', send(2, 'reserves', CITY)))).toEqual({ caladan: 'emperor' });
});

test('homeworld.occupy.any-cause, homeworld.occupy.one, homeworld.occupy.lasts, homeworld.occupy.spice: landing on a second empty world', () => {
  const table = staged(
    'shipment',
    { emperor: on('junction', 1), harkonnen: {}, atreides: home(0), guild: home(0) },
    { ...allied('emperor', 'harkonnen'), occupiers: { junction: 'emperor' } },
  );
  table.play('emperor', 'ship', send(1, 'reserves', 'caladan'));
  expect(occupiers(act(table, 'harkonnen', 'ship', send(5, 'reserves', 'caladan')))).toEqual({
    junction: 'emperor',
    caladan: 'emperor',
  });
  expect(purses(table.finishPhase('collection'))).toEqual([13, 5, 10, 5]);
});

test('homeworld.occupy.ends: the last force leaves', () => {
  const leaving = (count: number) =>
    staged(
      'shipment',
      { emperor: on('caladan', 2), atreides: {}, harkonnen: {} },
      { occupiers: { caladan: 'emperor' } },
    ).play('emperor', 'ship', send(count, 'caladan', 'giedi-prime'));
  expect([1, 2].map(leaving).map((table) => [occupiers(table), faceOf(table, 'caladan')])).toEqual([
    [{ caladan: 'emperor' }, 'low'],
    [{}, 'high'],
  ]);
});

test('homeworld.occupy.turn-boundary, homeworld.occupy.allies-together: of two allies left together, the first to land has it when the turn ends', () => {
  const table = staged(
    'shipment',
    { emperor: {}, harkonnen: on('caladan', 1), atreides: home(1) },
    allied('emperor', 'harkonnen'),
  );
  table.play('emperor', 'ship', send(3, 'reserves', 'caladan'));
  act(table, 'atreides', 'ship', send(1, 'reserves', CITY)).finishPhase('collection');
  expect([occupiers(table), table.forces('emperor').caladan, table.forces('harkonnen').caladan]).toEqual([
    {},
    { normal: 3 },
    { normal: 1 },
  ]);
  expect(occupiers(table.passUntil(() => table.view().turn === 3))).toEqual({ caladan: 'harkonnen' });
});

test('homeworld.occupy.no-alliance: neither the invader nor the native may propose one', () => {
  const table = staged(
    'storm',
    { emperor: on('caladan', 1), atreides: {}, guild: {} },
    { spiceDeck: ['worm'], lastBlows: ['old-gap'] },
  ).skipTo('emperor', 'nexus');
  for (const [seat, other] of [
    ['emperor', 'atreides'],
    ['atreides', 'emperor'],
  ] as const)
    expect(table.refusal(seat, 'nexus', { do: 'offer', with: other }).rule).toBe('homeworld.occupy.no-alliance');
  expect(table.quote('emperor', 'nexus', { do: 'offer', with: 'guild' }).ok).toBe(true);
});

test('homeworld.occupy.one: a staged occupier is foreign, has a force there, and holds a world of this game', () => {
  const staging = (occupiers: Staging['occupiers']) => () =>
    staged('charity', { emperor: on(CITY, 1), atreides: {} }, { occupiers });
  for (const wrong of [
    { caladan: 'atreides' },
    { caladan: 'emperor' },
    { caladan: 'guild' },
    { junction: 'emperor' },
    { arrakeen: 'emperor' },
  ] as const)
    expect(staging(wrong)).toThrow(/^position/);
});
