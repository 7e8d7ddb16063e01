import { expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../table.js';
import { decline } from '../karama/windows.js';

const holder = (forces: object) => ({ hand: ['family-atomics'], forces });

/** The dials add up to 4. */
function dialed(staging: Staging) {
  const table = atPhase('storm', { dialers: ['emperor', 'guild'], ...staging });
  return table.play('emperor', 'storm-dial', { dial: 2 }).play('guild', 'storm-dial', { dial: 2 });
}

const mayPlay = (place: string, staging: Staging = {}) =>
  dialed({ factions: { emperor: holder(at(place, 1)), guild: {} }, ...staging }).has('emperor', 'family-atomics');

test('card.atomics: it needs a force on the Shield Wall or next to it, and never comes on turn 1', () => {
  const near = ['shield-wall:8', 'imperial-basin:11', 'false-wall-east:5', 'minor-erg:5', 'pasty-mesa:5'];
  for (const place of [...near, 'gara-kulon:8', 'sihaya-ridge:9', 'hole-in-the-rock:9'])
    expect(mayPlay(place), place).toBe(true);
  for (const place of ['arrakeen:10', 'polar-sink', 'rim-wall-west:9']) expect(mayPlay(place), place).toBe(false);
  expect(mayPlay('shield-wall:8', { turn: 1 })).toBe(false);
});

test('card.atomics: advisors do not occupy, and so do not qualify', () => {
  const forces = { 'shield-wall:8': { advisor: 1 } };
  const factions = { emperor: { forces: at('shield-wall:8', 1) }, guild: {}, 'bene-gesserit': holder(forces) };
  expect(dialed({ rules: 'advanced', factions }).waiting).toEqual(['emperor pause']);
});

test('card.atomics-storm: the storm may cover the force or the Wall, but not the way between', () => {
  expect(mayPlay('pasty-mesa:5', { storm: 6 })).toBe(false);
  expect(mayPlay('pasty-mesa:5', { storm: 8 })).toBe(false);
  expect(mayPlay('pasty-mesa:5', { storm: 5 })).toBe(true);
  expect(mayPlay('pasty-mesa:8', { storm: 8 })).toBe(true);
  expect(mayPlay('hole-in-the-rock:9', { storm: 9 })).toBe(true);
});

test('card.atomics-effect: everyone on the Wall dies, and the card leaves the game', () => {
  const factions = { emperor: holder(at('shield-wall:8', 2)), guild: { forces: at('shield-wall:9', 3) } };
  const table = dialed({ factions }).play('emperor', 'family-atomics');
  expect([table.forces('emperor').tanks, table.forces('guild').tanks]).toEqual([{ normal: 2 }, { normal: 3 }]);
  expect(table.game.position.state.hidden).toMatchObject({ removedCards: ['family-atomics'], treacheryDiscards: [] });
});

test('card.atomics-exposure: the move about to be made kills in the cities and the Imperial Basin', () => {
  const forces = { ...at('arrakeen:10', 1), ...at('carthag:11', 2), ...at('imperial-basin:9', 4) };
  const staging = { storm: 7, factions: { emperor: holder(at('pasty-mesa:8', 1)), guild: { forces } } };
  expect(dialed(staging).play('emperor', 'family-atomics').forces('guild').tanks).toEqual({ normal: 7 });
  expect(decline(dialed(staging), 'emperor', 'family-atomics').forces('guild').tanks).toBeUndefined();
});

test('card.atomics-exposure: the Wall is still rock, and the cities are still strongholds', () => {
  const factions = { emperor: { forces: at('shield-wall:8', 1) }, guild: {} };
  expect(dialed({ storm: 7, shieldWallDestroyed: true, factions }).forces('emperor').tanks).toBeUndefined();
  const table = atPhase('shipment', { shieldWallDestroyed: true, factions });
  expect(table.quote('emperor', 'ship', { forces: at('reserves', 3), to: 'carthag:11' })).toMatchObject({ price: 3 });
  const fremen = { hand: ['karama'] };
  const blow = atPhase('blow', { rules: 'advanced', shieldWallDestroyed: true, factions: { fremen, guild: {} } });
  expect(blow.skipTo('fremen', 'call-worm').quote('fremen', 'call-worm', { to: 'carthag' }).ok).toBe(false);
});

test('card.atomics, card.weather-control: whoever has passed is asked again after the other card', () => {
  const factions = { emperor: holder(at('pasty-mesa:8', 1)), guild: { hand: ['weather-control'] } };
  const first = decline(dialed({ factions }), 'guild', 'weather-control').play('emperor', 'family-atomics');
  expect(first.waiting).toEqual(['guild weather-control']);
  const second = decline(dialed({ factions }), 'emperor', 'family-atomics');
  expect(second.play('guild', 'weather-control', { distance: 10 }).waiting).toEqual(['emperor family-atomics']);
});
