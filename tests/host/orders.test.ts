import { expect, test } from 'vitest';
import { countWaits } from '../../scripts/waits/game.js';
import { movesOf } from '../../src/engine/game.js';
import { prepared, supposing } from '../../src/orders/journey.js';
import { usualChoices } from '../../src/orders/usual.js';
import { stagedRoom } from './room.js';

const SKIPPING = { karama: 'skip', card: 'skip', traitor: 'skip', other: 'skip', callsTraitor: false };

/** People who skip every window. The first in `factions` is first in storm order. */
async function table(position, label = {}) {
  const people = Object.keys(position.factions);
  const asking = Object.fromEntries(people.map((seat) => [seat, SKIPPING]));
  const room = await stagedRoom(position, people, {}, { asking, ...label });
  const seats = people.map((seat) => {
    const joined = room.join(seat);
    const order = (orders) => joined.seats.setOrders(seat, { usual: {}, journey: [], ...orders });
    return [seat, { ...joined, order, view: () => joined.seats.view(seat) }];
  });
  return { ...room, ...Object.fromEntries(seats) };
}

const auction = (fremen = {}) => ({
  phase: 'bidding',
  factions: { guild: { spice: 9, hand: [] }, fremen: { spice: 9, hand: [], ...fremen } },
});
const bid = (amount) => ({ do: 'bid', amount });

test('play.orders: an order to bid raises by one up to its limit, and nobody else hears of it', async () => {
  const { guild, fremen } = await table(auction());
  const heard = guild.heard.length;
  await fremen.order({ bid: { limit: 4, hand: 4 } });
  expect(guild.heard).toHaveLength(heard);
  await guild.answer('bid', bid(2));
  expect(guild.view().auction.top).toEqual({ seat: 'fremen', amount: 3 });
  await guild.answer('bid', bid(4));
  expect(guild.view().players.guild.handSize).toBe(1);
  expect(guild.heard.join()).not.toContain('"limit":4');
});

test.each([
  ['it cannot be afforded', { spice: 2 }, {}],
  ['only a Karama could pay', { spice: 2, hand: ['karama'] }, {}],
  ['the hand is as large as was wanted', { hand: ['kulon'] }, { hand: 1 }],
])('play.orders: an order to bid passes at once where %s', async (_, own, more) => {
  const { guild, fremen } = await table(auction(own));
  await fremen.order({ bid: { limit: 8, hand: 4, ...more } });
  await guild.answer('bid', bid(2));
  expect(guild.view().secrets.guild.spice).toBe(7);
});

test.each([
  [4, 'bid'],
  [5, 'pay-with-karama'],
])('one who saves a Karama for dear cards and wins at %i is next asked to %s', async (price, kind) => {
  const asking = { guild: SKIPPING, fremen: { ...SKIPPING, card: 'mine' } };
  const { guild, fremen } = await table(auction({ hand: ['karama'] }), { asking });
  await fremen.order({ usual: { 'pay-with-karama': 'dear' } });
  await guild.answer('bid', bid(1));
  await fremen.answer('bid', bid(price));
  await guild.answer('bid', { do: 'pass' });
  expect(fremen.asked().kind).toBe(kind);
});

test('an order for one card ends with it, and one that is changed holds at once', async () => {
  const { guild, fremen } = await table(auction());
  await fremen.order({ bid: { limit: 0, hand: 4, turn: 2, card: 1 } });
  await guild.answer('bid', bid(1));
  expect([fremen.view().auction.number, fremen.asked().kind]).toEqual([2, 'bid']);
  await fremen.order({ bid: { limit: 3, hand: 4, turn: 2 } });
  expect(guild.view().auction.top).toEqual({ seat: 'fremen', amount: 1 });
});

test.each([
  ['free', 9, 1],
  ['most', 9, 3],
  ['most', 2, 2],
])('play.orders: the usual revival is %s, with %i spice', async (revive, spice, revived) => {
  const factions = { fremen: { tanks: { normal: 1 } }, guild: { spice, tanks: { normal: 5 } } };
  const { guild, fremen } = await table({ phase: 'revival', factions });
  await guild.order({ usual: { revive } });
  await fremen.answer('revive');
  expect([guild.view().phase, guild.view().players.guild.forces.tanks.normal]).toEqual(['shipment', 5 - revived]);
});

test('a person is asked about revival when a leader could return', async () => {
  const deadLeaders = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];
  const { guild } = await table({ phase: 'revival', factions: { guild: { deadLeaders }, fremen: {} } });
  await guild.order({ usual: { revive: 'most' } });
  expect(guild.asked().kind).toBe('revive');
});

test('charity is taken unasked, though the game stops for that person in such windows', async () => {
  const asking = { guild: { ...SKIPPING, other: 'stop' }, fremen: SKIPPING };
  const { guild } = await table({ phase: 'charity', factions: { guild: { spice: 0 }, fremen: {} } }, { asking });
  await guild.order({ usual: { charity: 'take' } });
  expect([guild.view().phase, guild.view().secrets.guild.spice]).toEqual(['bidding', 2]);
});

test('each faction is offered its own usual answers, and a name that is none of them is no order', async () => {
  const factions = { guild: {}, 'bene-gesserit': {} };
  const { guild, ...room } = await table({ phase: 'shipment', factions });
  const sisters = room['bene-gesserit'];
  expect(usualChoices(guild.view(), 'guild').map(([kind]) => kind)).toEqual([
    'charity',
    'pay-with-karama',
    'revive',
    'battle-cards',
  ]);
  expect(usualChoices(guild.view(), 'bene-gesserit').at(-1)).toEqual(['accompany', ['none', 'sink']]);
  await sisters.order({ usual: { accompany: 'constructor' } });
  await guild.answer('ship', { from: 'reserves', forces: { reserves: { normal: 2 } }, to: 'arrakeen:10' });
  expect(sisters.asked().kind).toBe('accompany');
  await sisters.order({ usual: { accompany: 'none' } });
  expect(guild.asked().kind).toBe('move');
});

const shipping = (to, normal = 3) => ({ from: 'reserves', forces: { reserves: { normal } }, to });
const MOVE = { from: 'sietch-tabr', forces: { 'sietch-tabr:14': { normal: 2 } }, to: 'plastic-basin:14' };

/** The Emperor, who goes second, has prepared to ship to Sietch Tabr and to move on from there. */
async function withJourney(emperor = { spice: 10 }) {
  const room = await table({ phase: 'shipment', factions: { harkonnen: { spice: 10 }, emperor } });
  const view = room.emperor.view();
  const ship = prepared(supposing(view, 'ship', []), 'ship', shipping('sietch-tabr:14'));
  await room.emperor.order({ journey: [ship, prepared(supposing(view, 'move', [ship]), 'move', MOVE)] });
  return room;
}

test('a prepared shipment and move are played when their turn comes, whatever has happened elsewhere', async () => {
  const { harkonnen, emperor, store } = await withJourney();
  await harkonnen.answer('ship', shipping('tueks-sietch:5'));
  await harkonnen.answer('move');
  expect(emperor.view().players.emperor.forces).toMatchObject({
    'sietch-tabr:14': { normal: 1 },
    'plastic-basin:14': { normal: 2 },
  });
  expect(emperor.seats.asking('emperor').orders.journey).toEqual([]);
  expect(
    movesOf(store.hosted.game)
      .filter(({ action }) => action?.seat === 'emperor')
      .every(({ isAutomatic }) => isAutomatic),
  ).toBe(true);
});

test.each([
  ['sietch-tabr:14', 'ship'],
  ['plastic-basin:12', 'move'],
])('once a rival has come to %s, the person is asked to %s', async (place, kind) => {
  const { harkonnen, emperor } = await withJourney();
  await harkonnen.answer('ship', shipping(place, 1));
  await harkonnen.answer('move');
  expect(emperor.asked().kind).toBe(kind);
});

test('a prepared shipment that can no longer be paid for is not played, and nor is its move', async () => {
  const { harkonnen, emperor } = await withJourney({ spice: 3 });
  await emperor.answer('bribe', { to: 'harkonnen', amount: 1, text: 'Peace' });
  await harkonnen.answer('ship');
  await harkonnen.answer('move');
  await emperor.answer('ship', shipping('sietch-tabr:14', 2));
  expect(emperor.asked().kind).toBe('move');
});

test('an order that names what does not exist holds nobody up', async () => {
  const { harkonnen, emperor, faults } = await withJourney();
  await emperor.order({ journey: [{ kind: 'ship', turn: 2, answer: '{', places: ['atlantis'], seen: '' }] });
  await harkonnen.answer('ship');
  expect([await harkonnen.answer('move'), emperor.asked().kind, faults]).toEqual([{ ok: true }, 'ship', []]);
});

test('a question whose answer has been taken back is left to the person, whatever the others do in secret', async () => {
  const { guild, fremen } = await table(auction());
  await guild.answer('bid', bid(1));
  await guild.order({ bid: { limit: 5, hand: 4 } });
  await guild.seats.takeBack('guild');
  await fremen.seats.answerVote('fremen', true);
  await fremen.order({});
  expect([guild.asked().kind, guild.view().auction.top]).toEqual(['bid', null]);
  await guild.order({ bid: { limit: 5, hand: 4 } });
  expect(guild.view().auction.top).toEqual({ seat: 'guild', amount: 1 });
});

test('against bots alone, an order answers too', async () => {
  const { join, clock } = await stagedRoom(auction(), ['fremen']);
  const { seats, asked } = join('fremen');
  await seats.setOrders('fremen', { bid: { limit: 0, hand: 4 }, usual: {}, journey: [] });
  await clock.pass(60_000, () => seats.view().phase !== 'bidding');
  expect([seats.view().phase, asked('bid')]).toEqual(['shipment', undefined]);
});

test('whoever stops only for their own affairs is asked about their own purchase, and not about another’s', async () => {
  const asking = { guild: { ...SKIPPING, karama: 'mine' }, emperor: SKIPPING, fremen: SKIPPING };
  const factions = { guild: { spice: 9, hand: ['kulon'] }, fremen: { spice: 9 }, emperor: {} };
  const { guild, fremen, emperor } = await table({ phase: 'bidding', factions }, { asking });
  await guild.answer('bid');
  await fremen.answer('bid', bid(1));
  for (const seat of [emperor, guild]) await seat.answer('bid');
  expect(guild.view().auction.number).toBe(2);
  for (const seat of [fremen, emperor]) await seat.answer('bid');
  await guild.answer('bid', bid(1));
  for (const seat of [fremen, emperor]) await seat.answer('bid');
  expect(guild.asked().kind).toBe('karama');
});

test('in a turn of six people, standing orders spare more than half of the waits', async () => {
  const total = async (usesOrders) => Object.values((await countWaits(2, usesOrders, 1)).waits).reduce((a, b) => a + b);
  expect(await total(true)).toBeLessThan((await total(false)) / 2);
});

test('a private change sets off nobody else’s order that is still waiting', async () => {
  const waiting = { guild: { usual: {}, journey: [], bid: { limit: 4, hand: 4 } } };
  const { guild, fremen } = await table(auction(), { orders: waiting });
  const heard = guild.heard.length;
  await fremen.order({ bid: { limit: 2, hand: 4 } });
  expect([guild.heard.length, fremen.view().auction.top]).toEqual([heard, null]);
});

test('an order does not answer again the question that was taken back, and still answers the next', async () => {
  const { guild, fremen } = await table(auction());
  await guild.answer('bid', bid(1));
  await guild.order({ bid: { limit: 8, hand: 4 } });
  await guild.seats.takeBack('guild');
  await fremen.seats.answerVote('fremen', true);
  await guild.order({ ...guild.seats.asking('guild').orders, usual: { revive: 'free' } });
  expect([guild.asked()?.kind, guild.view().auction.top]).toEqual(['bid', null]);
  await guild.answer('bid', bid(2));
  await fremen.answer('bid', bid(3));
  expect(guild.view().auction.top).toEqual({ seat: 'guild', amount: 4 });
});
