import { expect, test } from 'vitest';
import { at } from '../../../table.js';
import { cancel, declared, KARAMA } from '../../karama/windows.js';
import { ADVANCED, AFOOT, allied, bank, delivered, due, order, pledge, purses, TUEKS } from './lanes.js';

const inTueks = { forces: at(TUEKS, 5) };
const invasion = order('reserves', 5, 'giedi-prime');

test.each([invasion, { from: null }])(
  'homeworld.karama-price.grant: anyone buys it for the shipper alone, until it ships or passes',
  (answer) => {
    const table = due({ atreides: AFOOT, emperor: KARAMA, harkonnen: {} }).play('emperor', 'karama-rate');
    expect(table.quote('atreides', 'ship', invasion)).toMatchObject({ price: 3 });
    expect(table.play('atreides', 'ship', answer).view().shipping!.karamaRate).toBeNull();
    expect(table.skipTo('emperor', 'ship').quote('emperor', 'ship', invasion)).toMatchObject({ price: 5 });
    expect(table.hand('emperor')).toEqual([]);
  },
);

test('homeworld.karama-price.no-route: it opens no route', () => {
  const table = due({ atreides: { ...KARAMA, ...inTueks }, harkonnen: {}, guild: {} }).play('atreides', 'karama-rate');
  expect(table.refusal('atreides', 'ship', order(TUEKS, 5, 'giedi-prime')).rule).toBe(
    'homeworld.ship.not-from-arrakis',
  );
});

test('homeworld.karama-price.no-route: it does not restore a cancelled route', () => {
  const table = due({ guild: { ...KARAMA, ...inTueks }, harkonnen: KARAMA });
  cancel(table.play('guild', 'ship', order(TUEKS, 5, 'junction')), 'harkonnen', 'karama.guild-route');
  table.play('guild', 'karama-rate');
  expect(table.refusal('guild', 'ship', order(TUEKS, 5, 'junction')).rule).toBe('karama.guild-route');
});

test('homeworld.karama-price.bank: both shares go to the bank', () => {
  const table = due({ atreides: KARAMA, emperor: {}, harkonnen: {}, guild: {} }, allied('atreides', 'emperor'));
  const before = bank(table);
  pledge(table, 'emperor', 2)
    .play('atreides', 'karama-rate')
    .play('atreides', 'ship', { ...invasion, allyPays: 2 });
  expect([...purses(table, 'atreides', 'emperor', 'guild'), bank(table) - before]).toEqual([9, 8, 10, 3]);
});

test('homeworld.karama-price.no-stack: the Guild still pays half, and there is no half price to cancel', () => {
  const table = due({ guild: KARAMA, harkonnen: KARAMA }).play('guild', 'karama-rate');
  delivered(table.play('guild', 'ship', invasion));
  expect([table.spice('guild'), declared(table)]).toEqual([7, []]);
});

test('homeworld.karama-price.no-stack: it stands after the Guild’s own half price is cancelled', () => {
  const table = due({ guild: KARAMA, harkonnen: KARAMA }).play('guild', 'ship', invasion);
  cancel(table, 'harkonnen', 'karama.guild-rate').play('guild', 'karama-rate');
  expect(delivered(table.play('guild', 'ship', invasion)).spice('guild')).toBe(7);
});

test('homeworld.karama-price.stopped: the card goes back to whoever played it', () => {
  const table = due({ atreides: AFOOT, harkonnen: KARAMA, guild: KARAMA }, ADVANCED).play('harkonnen', 'karama-rate');
  table.play('atreides', 'ship', invasion).play('guild', 'guild-stop');
  expect([table.hand('harkonnen'), table.hand('atreides'), table.spice('atreides')]).toEqual([['karama'], [], 10]);
  expect(table.view().shipping!.karamaRate).toBeNull();
});
