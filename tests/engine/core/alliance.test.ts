import { expect, test } from 'vitest';
import type { Phase } from '../../../src/engine/ids.js';
import { at, atPhase, shipment, type Staging } from '../../table.js';
import { askedInPhase, FIELD, march, type Player } from './staging.js';

/** The Atreides, who go first, and their Harkonnen ally. Neither is on the board unless told to be. */
const allied = (phase: Phase, atreides: Player = {}, harkonnen: Player = {}, staging: Staging = {}) =>
  atPhase(phase, {
    alliances: [['atreides', 'harkonnen']],
    ...staging,
    factions: {
      atreides: { forces: {}, ...atreides },
      harkonnen: { forces: {}, ...harkonnen },
      emperor: {},
      ...staging.factions,
    },
  });

const inField = { forces: at(FIELD, 2) };
const bid = (amount: number, allyPays?: number) => ({ do: 'bid', amount, allyPays });

test('alliance.separate: allies do not fight, hand over spice or share a city', () => {
  expect(askedInPhase(allied('battle', inField, inField))).toEqual([]);
  const table = allied('shipment', inField, { forces: at('carthag:11', 1) }, { spice: { [FIELD]: 9 } }).pass();
  expect(table.refusal('atreides', 'bribe', { to: 'harkonnen', amount: 1 }).rule).toBe('alliance.separate');
  expect(table.refusal('atreides', 'move', march(1, FIELD, 'sihaya-ridge:9')).rule).toBe('movement.range');
  table.finishPhase('collection');
  expect([table.spice('atreides'), table.spice('harkonnen')]).toEqual([14, 10]);
});

test('alliance.pledge, bidding.funds: the ally chooses how much of a pledge to use, up to the whole price', () => {
  const table = allied('bidding', { spice: 2 }, { spice: 6 });
  expect(table.refusal('harkonnen', 'pledge', { amount: 7 }).rule).toBe('alliance.pledge');
  table.play('harkonnen', 'pledge', { amount: 4 });
  expect(table.refusal('atreides', 'bid', bid(7)).rule).toBe('bidding.funds');
  for (const tooMuch of [bid(6, 5), bid(2, 3)])
    expect(table.refusal('atreides', 'bid', tooMuch).rule).toBe('alliance.pledge');
  expect(table.quote('atreides', 'bid', bid(6)).ok).toBe(true);
  table.play('atreides', 'bid', bid(3, 3)).pass().pass();
  expect([table.spice('atreides'), table.spice('harkonnen'), table.secrets('atreides').allyPledge]).toEqual([2, 3, 1]);
});

test('bidding.funds: the form offers a bid of up to the bidder’s spice and the pledge together', () => {
  const table = allied('bidding', { spice: 2 }, { spice: 6 }).play('harkonnen', 'pledge', { amount: 4 });
  const { fields } = table.prompt('atreides', 'bid').form({ do: 'bid' });
  expect(fields.find(({ name }) => name === 'amount')).toMatchObject({ min: 1, max: 6 });
});

test('alliance.pledge: what backs a top bid cannot be withdrawn or spent, and the rest can', () => {
  const table = allied('bidding').play('harkonnen', 'pledge', { amount: 6 }).play('atreides', 'bid', bid(4, 4));
  expect(table.refusal('harkonnen', 'pledge', { amount: 3 }).rule).toBe('alliance.pledge');
  expect(table.refusal('harkonnen', 'bribe', { to: 'emperor', amount: 7 }).facts.limit).toBe(6);
  table.play('harkonnen', 'pledge', { amount: 4 }).pass().play('emperor', 'bid', bid(5));
  expect(table.play('harkonnen', 'pledge', { amount: 0 }).secrets('atreides').allyPledge).toBe(0);
});

test('alliance.pledge: it lapses with its phase, and holds for a declared shipment', () => {
  const staging: Staging = { rules: 'advanced', factions: { guild: { hand: ['karama'] } } };
  const table = allied('bidding', { spice: 0 }, {}, staging).play('harkonnen', 'pledge', { amount: 6 });
  const order = shipment(1, FIELD);
  expect(table.skipTo('atreides', 'ship').refusal('atreides', 'ship', order).rule).toBe('shipment.funds');
  table.play('harkonnen', 'pledge', { amount: 6 }).play('atreides', 'ship', order);
  expect(table.refusal('harkonnen', 'pledge', { amount: 1 }).rule).toBe('alliance.pledge');
});

test('alliance.payment: each share goes from its own payer straight to the payee', () => {
  const table = allied('shipment', {}, {}, { factions: { guild: {} } }).play('harkonnen', 'pledge', { amount: 4 });
  const order = { ...shipment(3, FIELD), allyPays: 4 };
  expect(table.quote('atreides', 'ship', order)).toMatchObject({
    legs: [
      { from: 'atreides', to: 'guild', amount: 2 },
      { from: 'harkonnen', to: 'guild', amount: 4 },
    ],
  });
  table.play('atreides', 'ship', order);
  expect([table.spice('atreides'), table.spice('harkonnen'), table.spice('guild')]).toEqual([8, 6, 11]);
});

test('alliance.no-other-aid: a pledge pays for neither revivals nor support', () => {
  const atreides = { ...inField, spice: 0, tanks: { normal: 3 } };
  const table = allied('bidding', atreides, {}, { rules: 'advanced', factions: { emperor: inField } });
  table.play('harkonnen', 'pledge', { amount: 5 }).skipTo('atreides', 'revive');
  expect(table.has('harkonnen', 'pledge')).toBe(false);
  expect(table.refusal('atreides', 'revive', { forces: at('tanks', 3) }).facts.limit).toBe(0);
  table.skipTo('harkonnen', 'pledge').play('harkonnen', 'pledge', { amount: 5 }).skipTo('atreides', 'battle-plan');
  expect(table.has('harkonnen', 'pledge')).toBe(false);
  expect(table.refusal('atreides', 'battle-plan', { leader: 'duncan-idaho', dial: 1, spice: 1 }).facts.limit).toBe(0);
});

test('alliance.entry: a move may cross the ally, but ends beside it only in the Polar Sink', () => {
  const forces = { ...at('habbanya-sietch:17', 1), ...at('arrakeen:10', 1) };
  const table = allied(
    'shipment',
    { forces },
    { forces: { ...at('habbanya-ridge-flat:18', 1), ...at('polar-sink', 1) } },
  );
  const from = (to: string) => march(1, 'habbanya-sietch:17', to);
  expect(table.pass().refusal('atreides', 'move', from('habbanya-ridge-flat:17')).rule).toBe('alliance.entry');
  expect(table.quote('atreides', 'move', from('habbanya-erg:16')).ok).toBe(true);
  table.play('atreides', 'move', march(1, 'arrakeen:10', 'polar-sink')).finishPhase();
  for (const seat of ['atreides', 'harkonnen'] as const) expect(table.forces(seat)).toMatchObject(at('polar-sink', 1));
});

test('alliance.entry: a ride may not end with the ally, and advisors count', () => {
  const table = atPhase('blow', {
    rules: 'advanced',
    alliances: [['fremen', 'bene-gesserit']],
    lastBlows: ['red-chasm'],
    spiceDeck: ['worm', 'old-gap'],
    factions: {
      fremen: { forces: at('red-chasm:7', 2) },
      'bene-gesserit': { forces: { 'carthag:11': { advisor: 1 } } },
      harkonnen: {},
    },
  }).skipTo('fremen', 'ride');
  expect(table.refusal('fremen', 'ride', march(2, 'red-chasm:7', 'carthag:11')).rule).toBe('alliance.entry');
});

test('alliance.ship-through: what is shipped to the ally and does not move on is lost', () => {
  const table = allied('shipment', {}, inField).play('atreides', 'ship', shipment(3, 'pasty-mesa:5'));
  table.play('atreides', 'move', march(2, 'pasty-mesa:5', 'tueks-sietch:5'));
  expect(table.forces('atreides')).toEqual({ ...at('tueks-sietch:5', 2), ...at('tanks', 1), ...at('reserves', 17) });
  expect(table.finishPhase().forces('harkonnen')).toMatchObject(inField.forces);
});

test.each([1, 6])('alliance.separation: the later ally loses what stays, with the storm in %i', (storm) => {
  const table = allied('shipment', inField, inField, { storm, seats: { atreides: 8, harkonnen: 11, emperor: 14 } });
  expect(table.skipTo('harkonnen', 'ship').forces('harkonnen').tanks).toBeUndefined();
  table.finishPhase();
  expect([table.forces('atreides').tanks, table.forces('harkonnen').tanks]).toEqual([undefined, { normal: 2 }]);
});

test.each(['atreides', 'harkonnen'] as const)('alliance.separation: nobody dies if the %s leave', (seat) => {
  const table = allied('shipment', inField, inField).skipTo(seat, 'move');
  table.play(seat, 'move', march(2, FIELD, 'red-chasm:7')).finishPhase();
  expect([table.forces('atreides').tanks, table.forces('harkonnen').tanks]).toEqual([undefined, undefined]);
});
