import { expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../table.js';

const [ARRAKEEN, CARTHAG, TUEKS, TABR, HABBANYA] = [
  'arrakeen:10',
  'carthag:11',
  'tueks-sietch:5',
  'sietch-tabr:14',
  'habbanya-sietch:17',
];
const holding = (...places: string[]) => ({ forces: Object.assign({}, ...places.map((place) => at(place, 1))) });
const [NONE, THREE] = [holding(), holding(ARRAKEEN, CARTHAG, TUEKS)];

const resultOf = (factions: Staging['factions'], staging: Staging = {}) =>
  atPhase('mentat', { ...staging, factions }).view().result;

test('mentat.collect: waiting spice moves behind the shield once, and before the victory check', () => {
  const table = atPhase('mentat', { factions: { guild: { spiceInFront: 4 }, emperor: {} } }).reload();
  expect([table.spice('guild'), table.view().players.guild.spiceInFront]).toEqual([9, 0]);
  expect(table.play('emperor', 'bribe', { to: 'guild', amount: 1 }).pass().spice('guild')).toBe(9);
  const won = atPhase('mentat', { turn: 10, factions: { guild: { spiceInFront: 4 }, emperor: {} } });
  expect([won.view().result?.winners, won.spice('guild')]).toEqual([['guild'], 9]);
});

test('mentat.next: three strongholds win only in the Mentat Pause, and without a winner the next turn begins', () => {
  const table = atPhase('shipment', { factions: { emperor: THREE, guild: NONE, atreides: NONE } });
  expect(table.finishPhase('collection').view().result).toBeNull();
  expect(table.pass().view().result?.winners).toEqual(['emperor']);
  expect(table.waiting).toEqual([]);
  expect(atPhase('mentat', { turn: 9 }).pass().view()).toMatchObject({ turn: 10, phase: 'storm', result: null });
});

test('victory.control: a stronghold counts in the storm, but not when an enemy is there too', () => {
  expect(resultOf({ emperor: THREE, guild: NONE, atreides: NONE }, { storm: 10 })?.winners).toEqual(['emperor']);
  const rival = holding(ARRAKEEN, TABR, HABBANYA);
  expect(resultOf({ emperor: THREE, guild: rival, atreides: NONE }, { storm: 10 })).toBeNull();
});

test('victory.alone, setup.factions: it takes 3 strongholds, and 4 of two players', () => {
  expect(resultOf({ emperor: holding(ARRAKEEN, TABR), guild: NONE, atreides: NONE })).toBeNull();
  expect(resultOf({ emperor: THREE, guild: NONE, atreides: NONE })).toEqual({
    winners: ['emperor'],
    by: 'strongholds',
  });
  expect(resultOf({ emperor: THREE, guild: NONE })).toBeNull();
  expect(resultOf({ emperor: holding(ARRAKEEN, CARTHAG, TABR, HABBANYA), guild: NONE })?.winners).toEqual(['emperor']);
});

test('victory.alliance: allies need 4 between them, and 3 is no win for one', () => {
  const allied: Staging = { alliances: [['emperor', 'guild']] };
  expect(resultOf({ emperor: THREE, guild: NONE, atreides: NONE }, allied)).toBeNull();
  expect(resultOf({ emperor: THREE, guild: holding(TABR), atreides: NONE }, allied)?.winners).toEqual([
    'emperor',
    'guild',
  ]);
});

const predicting = (turn: number) => ({ prediction: { faction: 'emperor', turn } }) as const;

test.each<[string, Staging['factions']]>([
  ['prediction', { emperor: THREE, fremen: NONE, guild: NONE, 'bene-gesserit': predicting(10) }],
  ['strongholds', { emperor: THREE, fremen: NONE, guild: NONE, 'bene-gesserit': predicting(9) }],
  ['fremen-special', { emperor: holding(ARRAKEEN), fremen: NONE, guild: NONE }],
  ['guild-special', { emperor: holding(TABR), fremen: NONE, guild: NONE }],
  ['fremen-default', { emperor: holding(TABR), fremen: NONE }],
  ['most-strongholds', { emperor: holding(TABR), atreides: NONE }],
])('victory.precedence: the last turn is won by %s', (by, factions) => {
  expect(resultOf(factions, { turn: 10 })?.by).toBe(by);
  if (factions!.emperor !== THREE) expect(resultOf(factions, { turn: 9 })).toBeNull();
});

test('victory.fremen-default: without the Guild, the Fremen and their ally take the last turn', () => {
  const factions = { emperor: holding(TABR, TUEKS), fremen: NONE, atreides: NONE };
  expect(resultOf(factions, { turn: 10, alliances: [['fremen', 'atreides']] })?.winners).toEqual([
    'atreides',
    'fremen',
  ]);
});

test('victory.most-strongholds: each player counts alone, ties all win, and allies share', () => {
  const winners = (emperor: object, staging: Staging = {}) =>
    resultOf(
      { emperor, atreides: holding(ARRAKEEN), harkonnen: holding(CARTHAG), 'bene-gesserit': NONE },
      { turn: 10, ...staging },
    )?.winners;
  expect(winners(NONE)).toEqual(['atreides', 'harkonnen']);
  expect(winners(holding(TABR, TUEKS), { alliances: [['atreides', 'harkonnen']] })).toEqual(['emperor']);
  expect(winners(holding(TABR, TUEKS), { alliances: [['emperor', 'bene-gesserit']] })).toEqual([
    'bene-gesserit',
    'emperor',
  ]);
});
