import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  cancel,
  codes,
  FIELD,
  fromTanks,
  KARAMA,
  march,
  optionsOf,
  shipment,
  SISTERS,
  staged,
} from './scenes.js';

const IX = { modules: ['ix-treachery'] };
const holding = (card: string, more = {}) => ({ choam: { hand: [card], ...more } });
const moving = (players, staging = {}) => staged('shipment', players, { storm: 1, ...staging });
const kept = (table) => table.hand('choam');

test('choam.worthless.baliset, choam.worthless.effect: a declared move into or through the territory is chosen again', () => {
  const players = {
    atreides: { forces: at('arrakeen:10', 4) },
    ...holding('baliset', { forces: at('imperial-basin:10', 1) }),
  };
  const table = act(moving(players), 'atreides', 'move', march('arrakeen:10', 2, 'polar-sink'));
  act(table, 'choam', 'baliset', { faction: 'atreides', territory: 'imperial-basin' });
  expect([kept(table), table.spice('choam'), table.waiting]).toEqual([[], 2, ['atreides move']]);
  expect(table.refusal('atreides', 'move', march('arrakeen:10', 2, 'imperial-basin:10')).rule).toBe(
    'choam.worthless.baliset',
  );
  expect(optionsOf(table, 'atreides', 'move', 'to', { from: 'arrakeen', forces: at('arrakeen:10', 2) })).toContain(
    'old-gap:10',
  );
  expect(table.quote('atreides', 'move', march('arrakeen:10', 2, 'polar-sink')).ok).toBe(false);
});

test('choam.worthless.baliset, choam.worthless.effect: the faction may still ship in and move out, and only CHOAM has the effect', () => {
  const table = moving(
    {
      emperor: { hand: ['kulon'], forces: at('polar-sink', 1) },
      ...holding('baliset', { forces: at(FIELD, 1) }),
      guild: {},
    },
    allied('choam', 'guild'),
  );
  expect(table.refusal('choam', 'baliset', { faction: 'emperor', territory: 'carthag' }).rule).toBe(
    'choam.worthless.baliset',
  );
  act(
    table.play('choam', 'baliset', { faction: 'emperor', territory: 'hagga-basin' }),
    'emperor',
    'ship',
    shipment(2, FIELD),
  );
  expect([
    table.has('emperor', 'kulon'),
    table.skipTo('emperor', 'move').quote('emperor', 'move', march(FIELD, 2, 'carthag:11')).ok,
  ]).toEqual([false, true]);
});

test('choam.worthless.jubba-cloak, choam.order.storm: after Weather Control, it spares CHOAM alone, in one territory', () => {
  const forces = { ...at('cielago-south:2', 2), ...at('cielago-south:3', 1), ...at('cielago-north:2', 1) };
  const players = {
    ...holding('jubba-cloak', { forces }),
    guild: { hand: ['weather-control'], forces: at('cielago-south:2', 1) },
  };
  const table = act(staged('storm', players, { spice: { 'cielago-south:2': 5 } }), 'guild', 'weather-control', {
    distance: 3,
  });
  act(table, 'choam', 'jubba-cloak', { territory: 'cielago-south' });
  expect([table.forces('choam').tanks, table.forces('guild').tanks, table.view().spice]).toEqual([
    { normal: 1 },
    { normal: 1 },
    {},
  ]);
});

test('choam.worthless.kulon: every move of the turn reaches one territory further', () => {
  const far = (table) => table.quote('choam', 'move', march('carthag:11', 1, 'habbanya-erg:16')).ok;
  const table = moving({ choam: { hand: ['kulon', 'hajr'], forces: at('polar-sink', 2) }, guild: {} }).skipTo(
    'choam',
    'move',
  );
  const reaches = () => table.quote('choam', 'move', march('polar-sink', 1, 'carthag:11')).ok;
  expect(reaches()).toBe(false);
  act(table.play('choam', 'kulon'), 'choam', 'move', march('polar-sink', 1, 'carthag:11'));
  act(table, 'choam', 'hajr');
  expect([reaches(), far(table)]).toEqual([true, true]);
});

test('choam.worthless.la-la-la, choam.order.revival: the revival is chosen again with nothing free, even from the Fremen', () => {
  const players = { guild: { spice: 9, tanks: { normal: 4 } }, ...holding('la-la-la'), fremen: {}, tleilaxu: KARAMA };
  const table = act(
    staged('revival', players, { ...ADVANCED, ...allied('guild', 'fremen') }),
    'guild',
    'revive',
    fromTanks(3),
  );
  expect(table.waiting).toEqual(['choam la-la-la']);
  act(table, 'choam', 'la-la-la', { faction: 'guild' });
  expect(askedUntilPause(table).slice(0, 3)).toEqual(['tleilaxu karama', 'tleilaxu stop-revival', 'guild revive']);
  expect(table.forces('guild').tanks).toEqual({ normal: 4 });
});

test('choam.worthless.trip-to-gamont: one piece of CHOAM’s choice goes home before victory is checked', () => {
  const forces = { 'arrakeen:10': { elite: 1 }, ...at('carthag:11', 1), ...at('tueks-sietch:5', 1) };
  const table = staged(
    'mentat',
    { ...holding('trip-to-gamont', { forces: at(FIELD, 1) }), emperor: { forces }, guild: {} },
    { ...ADVANCED, storm: 10 },
  ).skipTo('choam', 'trip-to-gamont');
  expect(table.refusal('choam', 'trip-to-gamont', { faction: 'choam', place: FIELD }).rule).toBe(
    'choam.worthless.trip-to-gamont',
  );
  act(table, 'choam', 'trip-to-gamont', { faction: 'emperor', place: 'arrakeen:10', piece: 'elite' });
  expect([table.view().result, table.forces('emperor').reserves.elite]).toEqual([null, 5]);
});

const bidding = (players) => staged('bidding', { ...players, ...holding('kull-wahad') }, { ...IX, ...ADVANCED });

test('choam.worthless.kull-wahad, choam.worthless.kull-wahad.kept: the Karama stays in hand, and none is played in this phase', () => {
  const table = act(act(bidding({ guild: KARAMA }), 'guild', 'bid', { do: 'karama' }), 'choam', 'kull-wahad');
  expect([table.hand('guild'), kept(table), optionsOf(table, 'guild', 'bid', 'do')]).toEqual([
    ['karama'],
    [],
    ['pass', 'bid'],
  ]);
  expect(table.finishPhase('revival').skipTo('guild', 'ship').has('guild', 'karama-rate')).toBe(true);
});

test('choam.worthless.kull-wahad, choam.worthless.kull-wahad.kept: it stops a special power and a worthless card too', () => {
  const special = act(
    bidding({ harkonnen: KARAMA }).play('harkonnen', 'exchange-cards', { with: 'choam', count: 1 }),
    'choam',
    'kull-wahad',
  );
  expect([special.hand('harkonnen'), special.view().players.harkonnen.specialKaramaUsed]).toEqual([['karama'], false]);
  const sisters = act(bidding({ [SISTERS]: { hand: ['kulon'] } }), SISTERS, 'bid', { do: 'karama', card: 'kulon' });
  expect(act(sisters, 'choam', 'kull-wahad').hand(SISTERS)).toEqual(['kulon']);
});

test('choam.worthless.kull-wahad: the question names a card that stands in for a Karama', () => {
  const told = (seat, card) => {
    const table = act(bidding({ [seat]: { hand: [card] } }), seat, 'bid', { do: 'karama', card });
    return table.prompt('choam', 'kull-wahad').notes.map(({ code }) => code);
  };
  expect(told('guild', 'karama')).toContain('kull-wahad/tried');
  expect(told(SISTERS, 'kulon')).toContain('kull-wahad/tried-with');
});

test('choam.worthless.kull-wahad.bid: a bid that cannot be paid is auctioned afresh, within the bidder’s means', () => {
  const table = act(
    act(bidding({ guild: KARAMA }), 'guild', 'bid', { do: 'bid', amount: 30 }),
    'guild',
    'pay-with-karama',
  );
  act(table, 'choam', 'kull-wahad');
  expect([codes(table, /unfunded/), table.refusal('guild', 'bid', { do: 'bid', amount: 6 }).rule]).toEqual([
    ['auction/unfunded'],
    'bidding.funds',
  ]);
});

test('choam.worthless.kull-wahad: where CHOAM lets it pass, the Karama cancels the advantage that it was played against', () => {
  const elites = { forces: { [FIELD]: { elite: 2 } } };
  const players = { fremen: elites, emperor: elites, guild: KARAMA, ...holding('kull-wahad') };
  const table = staged('battle', players, { ...ADVANCED, ...IX }).skipTo('guild', 'karama');
  const [first, ...later] = optionsOf(table, 'guild', 'karama', 'advantage', { reply: 'play' });
  const advantage = later.findLast((each) => each !== first);
  expect(advantage).toBeDefined();
  act(table.play('guild', 'karama', { advantage }), 'choam', 'kull-wahad', { reply: 'pass' });
  expect(table.log(undefined, 'karama/cancelled').map(({ rule }) => rule)).toEqual([advantage]);
});

test('karama.choam.kull-wahad: another Karama cancels it and the play goes ahead, but the stopped card cannot', () => {
  const tried = (hand) =>
    act(act(bidding({ guild: { hand } }), 'guild', 'bid', { do: 'karama' }), 'choam', 'kull-wahad');
  expect(codes(tried(['karama']), /stopped/)).toEqual(['kull-wahad/stopped']);
  const table = cancel(tried(['karama', 'karama']), 'guild', 'karama.choam.kull-wahad');
  expect([codes(table, /auction\/taken/), kept(table), table.hand('guild').length]).toEqual([
    ['auction/taken'],
    ['kull-wahad'],
    1,
  ]);
});
