import { expect, test } from 'vitest';
import { type Staging } from '../../table.js';
import { askedInPhase } from '../core/staging.js';
import { cancel, offered } from '../karama/windows.js';
import { act, allied, buy, home, on, purses, staged } from './worlds.js';

const OCCUPIED: Staging = { occupiers: { kaitain: 'harkonnen' } };
const occupied = (guild = {}, staging: Staging = {}) =>
  staged('bidding', { harkonnen: { ...on('kaitain', 1), spice: 5 }, emperor: {}, guild }, { ...OCCUPIED, ...staging });

test('homeworld.kaitain.high, homeworld.kaitain.no-effect: example 15, high', () => {
  const emperor = { hand: ['hajr', 'kulon', 'lasgun', 'shield'], spice: 5 };
  const table = staged('bidding', { emperor, guild: {} }).skipTo('emperor', 'pay-to-discard').reload();
  for (const cards of [['hajr', 'kulon', 'lasgun'], ['snooper'], ['hajr', 'hajr']])
    expect(table.quote('emperor', 'pay-to-discard', { cards }).ok).toBe(false);
  table.play('emperor', 'pay-to-discard', { cards: ['hajr', 'kulon'] });
  expect([table.hand('emperor'), purses(table), askedInPhase(table)]).toEqual([['lasgun', 'shield'], [1, 5], []]);
});

test('homeworld.kaitain.low, homeworld.face.one-at-a-time: example 15, low', () => {
  const table = buy(staged('bidding', { guild: {}, emperor: { ...home(4), hand: ['kulon'] } }), 'guild', 5);
  expect(askedInPhase(table)).not.toContain('emperor pay-to-discard');
  expect(purses(table)).toEqual([0, 13]);
});

test('homeworld.kaitain.occupied: example 15, occupied', () => {
  expect(occupied().refusal('harkonnen', 'bid', { do: 'bid', amount: 6 }).rule).toBe('bidding.funds');
  expect(purses(buy(occupied(), 'harkonnen', 5).finishPhase())).toEqual([2, 13, 5]);
});

test('homeworld.kaitain.round-once: shares of 1 and 1 bring 1', () => {
  const table = staged('bidding', { guild: {}, atreides: {}, emperor: home(4) }, allied('guild', 'atreides')).play(
    'atreides',
    'pledge',
    { amount: 1 },
  );
  expect(purses(buy(table, 'guild', 2, 1).finishPhase())).toEqual([4, 9, 11]);
});

test('homeworld.kaitain.own-purchase: the occupier gets none of it', () => {
  expect(purses(buy(occupied(), 'emperor', 4).finishPhase())).toEqual([5, 6, 5]);
});

test('homeworld.kaitain.own-purchase: nor of what an ally adds to it', () => {
  const table = occupied({}, allied('emperor', 'guild')).play('guild', 'pledge', { amount: 4 });
  expect(purses(buy(table, 'emperor', 4, 4).finishPhase())).toEqual([5, 10, 1]);
});

test('homeworld.kaitain.occupied-karama: the occupier keeps its half', () => {
  const table = act(occupied({ hand: ['karama'] }), 'harkonnen', 'bid', { do: 'bid', amount: 5 });
  table.passUntil(() => offered(table, 'guild').includes('karama.emperor-income'));
  expect(purses(cancel(table, 'guild', 'karama.emperor-income').finishPhase())).toEqual([2, 10, 5]);
});

test('homeworld.occupy.share: half of a payment can be shared too', () => {
  const table = act(buy(occupied({}, allied('harkonnen', 'guild')), 'harkonnen', 5), 'harkonnen', 'share-spice', {
    amount: 2,
  });
  expect(purses(table.finishPhase())).toEqual([0, 13, 7]);
});
