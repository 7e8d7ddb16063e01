import { expect, test } from 'vitest';
import { at, atPhase, shipment, type Staging, type Table } from '../../table.js';
import { askedInPhase, duel, fight, march, newGame, type Player, seenBy, SIX } from './staging.js';

const dial = (table: Table, emperor: number, guild: number) =>
  table.play('emperor', 'storm-dial', { dial: emperor }).play('guild', 'storm-dial', { dial: guild });

const stormFrom = (storm: number, emperor: Player = {}, staging: Staging = {}) =>
  atPhase('storm', { storm, factions: { emperor, guild: { forces: {} } }, ...staging });

const oneIn = (...places: string[]) => Object.fromEntries(places.map((place) => [place, { normal: 1 }]));

test('storm.first: the lowest and highest circles dial 0 to 20, and 7 and 15 give sector 5', () => {
  const table = newGame({ factions: ['atreides', 'emperor', 'guild'], seats: { atreides: 8, emperor: 14, guild: 5 } });
  table.skipTo('guild', 'storm-dial');
  expect(table.waiting.toSorted()).toEqual(['emperor storm-dial', 'guild storm-dial']);
  expect(table.refusal('guild', 'storm-dial', { dial: 21 }).rule).toBe('storm.first');
  for (const number of [0, 20]) expect(table.quote('guild', 'storm-dial', { dial: number }).ok).toBe(true);
  expect(dial(table, 7, 15).view().storm).toBe(5);
});

test('storm.first-damage: the first storm strikes only where it lands', () => {
  const table = stormFrom(1, { forces: oneIn('meridian:1', 'harg-pass:4', 'harg-pass:5') }, { turn: 1 });
  expect(dial(table, 7, 15).forces('emperor')).toEqual({
    ...oneIn('meridian:1', 'harg-pass:4', 'tanks'),
    ...at('reserves', 17),
  });
});

test('storm.direction, storm.path: from 17 a move of 3 strikes 18, 1 and 2', () => {
  const spared = oneIn('wind-pass:17', 'cielago-north:3');
  const table = stormFrom(17, { forces: { ...spared, ...oneIn('cielago-west:18', 'meridian:1', 'meridian:2') } });
  expect(dial(table, 1, 2).view().storm).toBe(2);
  expect(table.forces('emperor')).toEqual({ ...spared, ...at('tanks', 3), ...at('reserves', 15) });
});

test('storm.dial: later dials are 1 to 3, and secret until both are in', () => {
  for (const number of [0, 4])
    expect(stormFrom(1).refusal('emperor', 'storm-dial', { dial: number }).rule).toBe('storm.dial');
  const [low, high] = [1, 3].map((number) => stormFrom(1).play('emperor', 'storm-dial', { dial: number }));
  expect(seenBy(low, 'guild')).toEqual(seenBy(high, 'guild'));
  expect(high.play('guild', 'storm-dial', { dial: 3 }).view().storm).toBe(7);
});

test('storm.dial: the sides of the latest battle dial, and go on dialing while there is no other', () => {
  const table = fight(duel({}, {}, { dialers: ['harkonnen', 'guild'], factions: { harkonnen: {} } }), { dial: 6 });
  for (const turn of [3, 4]) {
    table.passUntil(() => table.view().turn === turn);
    expect(table.waiting.toSorted()).toEqual(['emperor storm-dial', 'guild storm-dial']);
  }
});

test('storm.deck: with the Fremen, a card set down after one storm moves the next', () => {
  const distances = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    const table = atPhase('storm', { rules: 'advanced', seed, stormCard: 6, factions: { emperor: {}, fremen: {} } });
    expect(askedInPhase(table)).toEqual([]);
    expect(table.view().storm).toBe(7);
    const card = table.game.position.state.hidden.stormCard!;
    distances.add(card);
    if (seed > 3) continue;
    expect(
      table
        .passUntil(() => table.view().turn === 3)
        .finishPhase('storm')
        .view().storm,
    ).toBe(7 + card);
  }
  expect(distances).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test('storm.deck: the dials stay on turn 1, without the Fremen, and in the Basic game', () => {
  const factions = { emperor: {}, fremen: {} };
  const stagings: Staging[] = [{ rules: 'advanced', turn: 1, factions }, { rules: 'advanced' }, { factions }];
  for (const staging of stagings) expect(stormFrom(1, {}, staging).has('emperor', 'storm-dial')).toBe(true);
});

test.each([
  ['weather-control', 'family-atomics'],
  ['family-atomics', 'weather-control'],
])('storm.window: %s and then %s, between the dials and the move', (...cards) => {
  const table = stormFrom(8, { hand: cards, forces: oneIn('imperial-basin:11', 'gara-kulon:8') });
  for (const card of cards) expect(table.has('emperor', card)).toBe(false);
  expect(dial(table, 1, 1).view()).toMatchObject({ storm: 8, stormDistance: 2 });
  for (const card of cards) table.play('emperor', card, card === 'weather-control' ? { distance: 3 } : {});
  expect(table.view().storm).toBe(11);
  expect(table.forces('emperor').tanks).toEqual({ normal: 1 });
});

test('storm.window: turn 1 has none', () => {
  const table = stormFrom(
    1,
    { hand: ['weather-control', 'family-atomics'], forces: oneIn('shield-wall:8') },
    { turn: 1 },
  );
  expect(askedInPhase(dial(table, 1, 1))).toEqual([]);
});

test('storm.forces, storm.spice: sand in a struck sector loses all, and the rest of its territory nothing', () => {
  const forces = { ...at('minor-erg:7', 4), ...at('minor-erg:8', 3) };
  const table = dial(stormFrom(5, { forces }, { spice: { 'red-chasm:7': 8, 'minor-erg:8': 5 } }), 1, 1);
  expect(table.forces('emperor')).toEqual({ ...at('tanks', 4), ...at('minor-erg:8', 3), ...at('reserves', 13) });
  expect(table.view().spice).toEqual({ 'minor-erg:8': 5 });
});

test('storm.shelter: rock, strongholds, the Imperial Basin and the Polar Sink are safe', () => {
  const sheltered = oneIn(
    'shield-wall:9',
    'imperial-basin:10',
    'arrakeen:10',
    'carthag:11',
    'sietch-tabr:14',
    'polar-sink',
  );
  const table = dial(stormFrom(8, { forces: { ...sheltered, ...oneIn('old-gap:10') } }), 3, 3);
  expect(table.forces('emperor')).toEqual({ ...sheltered, ...at('tanks', 1), ...at('reserves', 13) });
});

test('storm.blocks: nothing ships or moves into, out of or through the storm, even on rock', () => {
  const forces = oneIn('pasty-mesa:5', 'pasty-mesa:6');
  const table = atPhase('shipment', { storm: 6, done: ['emperor'], factions: { guild: { forces }, emperor: {} } });
  expect(table.refusal('guild', 'ship', shipment(1, 'pasty-mesa:6')).rule).toBe('storm.blocks');
  expect(table.refusal('guild', 'ship', march(1, 'pasty-mesa:6', 'polar-sink')).rule).toBe('storm.blocks');
  table.pass();
  expect(table.refusal('guild', 'move', march(1, 'pasty-mesa:5', 'pasty-mesa:6')).rule).toBe('storm.blocks');
  expect(table.refusal('guild', 'move', march(1, 'pasty-mesa:6', 'pasty-mesa:7')).rule).toBe('storm.blocks');
  expect(table.refusal('guild', 'move', march(1, 'pasty-mesa:5', 'pasty-mesa:7')).rule).toMatch(/^movement\./);
});

test('storm.blocks: nobody rides into or out of the storm', () => {
  const forces = oneIn('minor-erg:7', 'minor-erg:8');
  const staging = { storm: 7, lastBlows: ['minor-erg'], spiceDeck: ['worm', 'old-gap'] };
  const table = atPhase('blow', { ...staging, factions: { fremen: { forces }, guild: {} } });
  expect(table.refusal('fremen', 'ride', march(1, 'minor-erg:8', 'pasty-mesa:7')).rule).toBe('storm.blocks');
  expect(table.refusal('fremen', 'ride', march(1, 'minor-erg:7', 'polar-sink')).rule).toBe('storm.blocks');
});

test('storm.order: with the storm in 8 the order is 11, 14, 17, 2, 5, 8', () => {
  const table = atPhase('storm', { storm: 6, dialers: ['emperor', 'guild'] });
  const bidders = askedInPhase(dial(table, 1, 1).passUntil(() => table.view().phase === 'bidding'));
  const circleOf = (asked: string) => table.view().players[SIX.find((seat) => asked === `${seat} bid`)!].circle;
  expect(bidders.map(circleOf)).toEqual([11, 14, 17, 2, 5, 8]);
});
