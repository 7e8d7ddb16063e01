import { expect, test } from 'vitest';
import { SPICE_BLOWS } from '../../../src/engine/board/territories.js';
import { at, atPhase, type Staging, Table } from '../../table.js';
import { askedInPhase, codesAmong, newGame } from './staging.js';

const blow = (spiceDeck: string[], staging: Staging = {}) =>
  atPhase('blow', { spiceDeck, factions: { emperor: {}, guild: {}, harkonnen: {} }, ...staging });

const deckOf = (table: Table) => table.game.position.state.hidden.spiceDeck;
const wormsIn = (cards: string[]) => cards.filter((card) => card === 'worm').length;
const wormSites = (table: Table) => table.log(undefined, 'worm/appeared').map(({ facts }) => facts.territory);

test('blow.draw: of 15 territories and 6 worms, cards are turned up until a territory comes', () => {
  const deck = deckOf(newGame({ factions: ['emperor', 'guild'] }));
  expect([deck.length, wormsIn(deck), new Set(deck).size]).toEqual([21, 6, 16]);
  const table = blow(['worm', 'worm', 'red-chasm', 'great-flat'], { lastBlows: ['old-gap'] }).finishPhase();
  expect(table.view().spiceDiscards).toEqual(['old-gap', 'worm', 'worm', 'red-chasm']);
  expect(table.view().spice).toEqual({ 'red-chasm:7': 8 });
});

test('blow.place: spice lands on top of what is there, but not in the storm', () => {
  const spice = { 'minor-erg:8': 3 };
  expect(blow(['minor-erg'], { spice, storm: 7 }).view().spice).toEqual({ 'minor-erg:8': 11 });
  expect(blow(['minor-erg'], { storm: 8 }).view().spice).toEqual({});
});

test('blow.first-turn: worms are set aside with no effect, and go back into the deck', () => {
  const table = blow(['red-chasm', 'worm', 'worm', 'old-gap'], { turn: 1, rules: 'advanced' });
  expect(askedInPhase(table)).toEqual([]);
  expect(wormSites(table)).toEqual([]);
  expect(table.view().spice).toEqual({ 'red-chasm:7': 8, 'old-gap:10': 6 });
  expect(table.view().spiceDiscards).toEqual(['red-chasm', 'old-gap']);
  expect(wormsIn(deckOf(table))).toBe(6);
});

test('blow.worm: the worm clears every sector of the latest territory, and nothing else', () => {
  const table = blow(['worm', 'old-gap'], {
    lastBlows: ['minor-erg'],
    spice: { 'minor-erg:8': 8, 'red-chasm:7': 2 },
    factions: {
      emperor: { forces: { ...at('minor-erg:5', 2), ...at('red-chasm:7', 1) } },
      guild: { forces: at('minor-erg:8', 3) },
    },
  });
  expect(table.view().spice).toEqual({ 'red-chasm:7': 2, 'old-gap:10': 6 });
  expect(table.forces('emperor')).toEqual({ ...at('tanks', 2), ...at('red-chasm:7', 1), ...at('reserves', 17) });
  expect(table.forces('guild').tanks).toEqual({ normal: 3 });
});

test('blow.worm: a blow that was lost in the storm still draws the next worm', () => {
  const table = blow(['minor-erg', 'worm', 'old-gap'], { storm: 8, lastBlows: ['red-chasm'] });
  expect(wormSites(table.passUntil(() => table.view().turn === 3).finishPhase('blow'))).toEqual(['minor-erg']);
});

test('blow.more-worms, blow.sequence: one devouring, then spice, one Nexus, and a ride for each worm', () => {
  const table = blow(['worm', 'worm', 'old-gap'], {
    lastBlows: ['red-chasm'],
    factions: { emperor: { forces: at('red-chasm:7', 1) }, fremen: { forces: at('red-chasm:7', 2) }, guild: {} },
  });
  const steps = ['worm/devoured', 'blow/further-worm', 'blow/spice', 'nexus/opened'];
  expect(codesAmong(table, steps)).toEqual(steps);
  expect(askedInPhase(table)).toEqual(['emperor nexus', 'fremen nexus', 'guild nexus', 'fremen ride', 'fremen ride']);
  expect(table.log(undefined, 'blow/further-worm')[0].facts.territory).toBe('red-chasm');
});

test('blow.double: each pile has its own worm and Nexus, and A ends with its rides before B begins', () => {
  const table = blow(['worm', 'great-flat', 'worm', 'south-mesa'], {
    rules: 'advanced',
    lastBlows: ['red-chasm', 'old-gap'],
    factions: { emperor: {}, fremen: { forces: at('red-chasm:7', 2) }, guild: {} },
  });
  expect(table.skipTo('fremen', 'ride').view().spice).toEqual({ 'great-flat:15': 10 });
  expect(wormSites(table.finishPhase())).toEqual(['red-chasm', 'old-gap']);
  expect(table.log(undefined, 'nexus/opened')).toHaveLength(2);
  expect(table.view().spice).toEqual({ 'great-flat:15': 10, 'south-mesa:5': 10 });
});

test('blow.reshuffle: all discards make the new deck, and the worm still finds the latest territory', () => {
  const territories = Object.keys(SPICE_BLOWS);
  const spiceDeck = [...Array<string>(6).fill('worm'), ...territories];
  const tables = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const staging: Staging = { seed, rules: 'advanced', factions: { emperor: {}, guild: {} } };
    const table = blow(spiceDeck.slice(0, -1), { ...staging, lastBlows: territories.slice(-1) });
    return table.passUntil(() => table.view().turn === 9);
  });
  const table = tables.find(({ game }) => new Table(game).finishPhase('blow').view().spiceDiscards[0] === 'worm')!;
  expect(deckOf(table)).toEqual([]);
  const [{ lastBlows }, before] = [table.view(), wormSites(table).length];

  expect(table.finishPhase('blow').log(undefined, 'blow/reshuffled')).toHaveLength(1);
  expect([...table.view().spiceDiscards, ...deckOf(table)].sort()).toEqual(spiceDeck.toSorted());
  expect(wormSites(table)[before]).toBe(lastBlows[0]);
});
