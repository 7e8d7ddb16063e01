// Making, replacing and accepting an offer, and how it meets Karama.
import { expect, test } from 'vitest';
import { strengthOfWorld } from '../../../../src/packs/homeworlds/rules/faces.js';
import { at } from '../../../table.js';
import { cancel, declared, decline, KARAMA } from '../../karama/windows.js';
import {
  ADVANCED,
  allied,
  ARRAKEEN,
  bank,
  CARTHAG,
  delivered,
  due,
  fateOf,
  offer,
  order,
  purses,
  SAND,
  TUEKS,
} from './lanes.js';

const ACCEPT = 'junction-shipment';
const HOME = order(ARRAKEEN, 5, 'caladan');
const atreides = { forces: at(ARRAKEEN, 10) };
const waiting = (guild = {}, staging = {}) => due({ atreides, harkonnen: { forces: at(CARTHAG, 3) }, guild }, staging);

test('homeworld.junction.threshold, homeworld.junction.offer: an offer takes 5 Guild reserves', () => {
  const tables = [0, 15, 16, 20].map((away) => waiting(away ? { forces: at(TUEKS, away) } : {}));
  expect(tables.map((table) => table.has('guild', 'junction-offer'))).toEqual([true, true, false, false]);
  expect(tables.map((table) => strengthOfWorld(table.view(), 'junction'))).toEqual([2, 2, 2, 2]);
});

test('homeworld.junction.threshold: an occupied Junction makes no offer, and pays its occupier 2', () => {
  const table = due({ atreides: { forces: at('junction', 1) }, guild: { forces: at(TUEKS, 20) } });
  expect(table.has('guild', 'junction-offer')).toBe(false);
  expect(table.finishPhase('collection').spice('atreides')).toBe(12);
  const crowded = due({ atreides: { forces: at('junction', 1) }, guild: {} }, { occupiers: { junction: 'atreides' } });
  expect(crowded.has('guild', 'junction-offer')).toBe(false);
});

test('homeworld.junction.guild-only, homeworld.junction.recipient: only the Guild offers, to another whose shipment is due', () => {
  const table = waiting();
  expect(fateOf(table, { ...table.action('guild', 'junction-offer', { rate: 'half' }), seat: 'harkonnen' })).toBe(
    'action/stale',
  );
  offer(table, 'half');
  expect(fateOf(table, { ...table.action('atreides', ACCEPT, HOME), seat: 'harkonnen' })).toBe('action/stale');
  expect(table.pass().has('guild', 'junction-offer')).toBe(false);
  expect(table.skipTo('guild', 'ship').has('guild', 'junction-offer')).toBe(false);
});

test('homeworld.junction.rate, homeworld.junction.open-terms, homeworld.junction.rejected-unchanged: an offer is a rate and no more', () => {
  const table = offer(waiting(), 'full');
  const before = structuredClone(table.game.position);
  for (const answer of [{ rate: 'free' }, { rate: 0.5 }, {}, { rate: 'half', to: 'caladan' }])
    expect(table.refusal('guild', 'junction-offer', answer).code).toBe('action/malformed');
  expect(table.refusal('atreides', ACCEPT, { ...HOME, rate: 'half' }).code).toBe('action/malformed');
  expect(table.refusal('atreides', ACCEPT, {}).code).toBe('forces/none');
  expect(table.game.position).toEqual(before);
  for (const answer of [HOME, order('reserves', 1, SAND)])
    expect(table.quote('atreides', ACCEPT, answer).ok).toBe(true);
});

test('homeworld.junction.no-cap: each shipper can have an offer, and the Guild still ships', () => {
  const table = offer(waiting(), 'half').play('atreides', ACCEPT, HOME).skipTo('harkonnen', 'ship');
  expect(table.has('harkonnen', ACCEPT)).toBe(false);
  offer(table, 'full')
    .play('harkonnen', ACCEPT, order(CARTHAG, 3, 'giedi-prime'))
    .skipTo('guild', 'ship');
  expect(purses(table.play('guild', 'ship', order('reserves', 2, TUEKS)), 'atreides', 'harkonnen', 'guild')).toEqual([
    7, 7, 9,
  ]);
});

test('homeworld.junction.replace, homeworld.junction.recheck, homeworld.junction.expires: example 10', () => {
  const table = offer(waiting(), 'half');
  const atHalf = table.action('atreides', ACCEPT, HOME);
  expect(fateOf(offer(table, 'full'), atHalf)).toBe('action/stale');
  const atFull = table.action('atreides', ACCEPT, HOME);
  table
    .pass()
    .passUntil(() => table.view().turn === 3)
    .skipTo('atreides', 'ship');
  expect([table.has('atreides', ACCEPT), table.view().shipping!.offer, fateOf(table, atFull)]).toEqual([
    false,
    null,
    'action/stale',
  ]);
  expect(waiting({ forces: at(TUEKS, 16) }).has('guild', 'junction-offer')).toBe(false);
});

test('homeworld.junction.replace: a withdrawn offer is gone, even if the same is made again', () => {
  const table = offer(waiting(), 'half');
  const first = table.action('atreides', ACCEPT, HOME);
  expect(offer(table, null).has('atreides', ACCEPT)).toBe(false);
  expect(table.refusal('guild', 'junction-offer', { rate: null }).rule).toBe('homeworld.junction.replace');
  expect(fateOf(offer(table, 'half'), first)).toBe('action/stale');
});

test('homeworld.junction.recheck: Junction must still be high', () => {
  const table = offer(waiting(), 'half');
  const acceptance = table.action('atreides', ACCEPT, HOME);
  // Nothing can empty Junction while an offer stands, so the position is edited.
  const position = structuredClone(table.game.position);
  position.state.players.guild.forces = { ...at('reserves', 4), ...at(TUEKS, 16) };
  table.game = { ...table.game, position };
  expect(fateOf(table, acceptance)).toBe('action/stale');
});

test('homeworld.junction.optional, homeworld.junction.expires: the recipient need not wait, and may ship as usual', () => {
  expect(waiting().waiting).toEqual(['atreides ship']);
  const table = offer(waiting(), 'half').play('atreides', 'ship', order('reserves', 4, ARRAKEEN));
  expect([table.spice('atreides'), table.has('atreides', ACCEPT), table.view().shipping!.offer]).toEqual([
    6,
    false,
    null,
  ]);
});

test('homeworld.junction.route-home, homeworld.junction.uses-shipment, homeworld.junction.no-stop, homeworld.junction.no-stop-prompt: example 7', () => {
  const table = offer(waiting(KARAMA, ADVANCED), 'half');
  const before = bank(table);
  table.play('atreides', ACCEPT, HOME);
  expect(table.forces('atreides')).toEqual({ ...at(ARRAKEEN, 5), ...at('reserves', 15) });
  expect([...purses(table, 'atreides', 'guild'), bank(table) - before]).toEqual([7, 10, 3]);
  expect([table.waiting, table.has('atreides', ACCEPT)]).toEqual([['atreides move'], false]);
  expect(table.play('atreides', 'move', order(ARRAKEEN, 1, CARTHAG)).has('atreides', 'move')).toBe(false);
});

test('homeworld.junction.not-a-gift, homeworld.junction.public, homeworld.junction.talk: only a made offer opens a route, and it moves no spice', () => {
  const table = waiting().play('guild', 'bribe', { to: 'atreides', amount: 1 });
  expect(table.has('atreides', ACCEPT)).toBe(false);
  const before = [table.view().players, purses(table, 'atreides', 'guild')];
  offer(table, 'half');
  expect([table.view().players, purses(table, 'atreides', 'guild')]).toEqual(before);
  for (const seat of [undefined, 'harkonnen'] as const) {
    expect(table.view(seat).shipping!.offer).toMatchObject({ rate: 'half' });
    expect(table.log(seat, 'junction/offered')).toHaveLength(1);
  }
});

test('homeworld.junction.recipient: a faction with no reserves can still be made an offer', () => {
  const table = offer(due({ atreides: { forces: at(ARRAKEEN, 20) }, guild: {} }), 'half');
  expect(table.play('atreides', ACCEPT, HOME).forces('atreides').reserves).toEqual({ normal: 5 });
});

test('homeworld.junction.no-undo: the shipment stands when Junction turns low', () => {
  const table = offer(waiting(), 'half').play('atreides', ACCEPT, HOME).skipTo('guild', 'ship');
  table.play('guild', 'ship', order('reserves', 16, TUEKS)).finishPhase();
  expect([table.forces('atreides').reserves, table.spice('atreides')]).toEqual([{ normal: 15 }, 7]);
});

test('homeworld.junction.accept-once, homeworld.junction.saved: an offer survives a reload, and is accepted once', () => {
  const table = offer(waiting(), 'half');
  const acceptance = table.action('atreides', ACCEPT, HOME);
  const late = [
    acceptance,
    table.action('guild', 'junction-offer', { rate: 'full' }),
    table.action('atreides', 'ship', order('reserves', 1, SAND)),
  ];
  expect(fateOf(table.reload(), acceptance)).toBe('accepted');
  table.play('atreides', ACCEPT, HOME).reload();
  expect(late.map((action) => fateOf(table, action))).toEqual(Array(3).fill('action/stale'));
  expect([table.forces('atreides').reserves, table.spice('atreides')]).toEqual([{ normal: 15 }, 7]);
});

test.each(['karama.guild-route', 'karama.guild-rate'])(
  'homeworld.junction.karama-immune: %s, cancelled before, does not touch an offer',
  (advantage) => {
    const crossing = order(ARRAKEEN, 5, TUEKS);
    const table = due({ atreides, harkonnen: { hand: ['karama', 'karama'] }, guild: {} }, allied('atreides', 'guild'));
    table.play('atreides', 'ship', crossing);
    if (advantage === 'karama.guild-rate') decline(table, 'harkonnen');
    offer(cancel(table, 'harkonnen', advantage), 'half').play('atreides', ACCEPT, crossing);
    expect([table.waiting, table.spice('atreides')]).toEqual([['atreides move'], 7]);
  },
);

test('homeworld.junction.other-powers, homeworld.junction.no-stop: the income and the advisor can still be cancelled', () => {
  const table = due({ atreides, harkonnen: KARAMA, guild: KARAMA, 'bene-gesserit': {} }, ADVANCED);
  offer(table, 'half').play('atreides', ACCEPT, order('reserves', 5, ARRAKEEN));
  expect(table.has('guild', 'guild-stop')).toBe(false);
  cancel(table, 'harkonnen', 'karama.guild-income').play('bene-gesserit', 'accompany', { to: 'polar-sink' });
  cancel(table, 'guild', 'karama.accompany');
  expect([purses(table, 'atreides', 'guild'), table.forces('bene-gesserit')]).toEqual([[7, 10], at('reserves', 20)]);
});

const RETREAT = order(CARTHAG, 3, 'giedi-prime');
const FORFEIT = { ...RETREAT, forfeitPurchasedRate: true };
const buyer = (spice = 10) =>
  due({ harkonnen: { ...KARAMA, spice, forces: at(CARTHAG, 6) }, atreides: {}, guild: KARAMA }, ADVANCED);
const bought = (rate: string, spice = 10) => offer(buyer(spice).play('harkonnen', 'karama-rate'), rate);

test('homeworld.junction.forfeit-ack, homeworld.junction.forfeit-on-delivery, homeworld.junction.purchased-alternative, homeworld.junction.forfeit-nothing-extra: example 9', () => {
  for (const [rate, left] of [
    ['full', 7],
    ['half', 8],
  ] as const) {
    const table = bought(rate);
    const windows = declared(table);
    for (const answer of [RETREAT, { ...RETREAT, forfeitPurchasedRate: false }])
      expect(table.refusal('harkonnen', ACCEPT, answer).rule).toBe('homeworld.junction.forfeit-ack');
    expect(table.view().shipping!.karamaRate).not.toBeNull();
    table.play('harkonnen', ACCEPT, FORFEIT);
    expect([table.spice('harkonnen'), table.hand('harkonnen'), table.view().shipping!.karamaRate]).toEqual([
      left,
      [],
      null,
    ]);
    expect([table.waiting, declared(table)]).toEqual([['harkonnen move'], windows]);
  }
  const table = bought('full');
  const before = bank(table);
  delivered(table.play('harkonnen', 'ship', order('reserves', 3, 'caladan')));
  expect([table.spice('harkonnen'), bank(table) - before]).toEqual([8, 2]);
});

test('homeworld.junction.forfeit-kept: an unaffordable or withdrawn offer leaves the purchased price', () => {
  const table = bought('full', 2);
  expect(table.refusal('harkonnen', ACCEPT, FORFEIT).rule).toBe('shipment.funds');
  const acceptance = table.action('harkonnen', ACCEPT, { ...FORFEIT, forces: at(CARTHAG, 1) });
  expect(fateOf(offer(table, null), acceptance)).toBe('action/stale');
  expect(table.quote('harkonnen', 'ship', order('reserves', 4, 'caladan'))).toMatchObject({ price: 2 });
});

test('homeworld.junction.forfeit-binding: an acceptance prepared before the Karama is rejected', () => {
  const table = offer(buyer(), 'full');
  const early = table.action('harkonnen', ACCEPT, FORFEIT);
  table.play('harkonnen', 'karama-rate');
  expect([fateOf(table, early), fateOf(table, table.action('harkonnen', ACCEPT, FORFEIT))]).toEqual([
    'action/stale',
    'accepted',
  ]);
});
