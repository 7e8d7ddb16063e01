import { readRuleBook } from '../../../scripts/rule-book.mjs';
import { expect, test } from 'vitest';
import { countOf } from '../../../src/engine/board/groups.js';
import { allHouseRules } from '../../../src/engine/packs/house-rules.js';
import { FACTIONS } from '../../../src/engine/packs/box.js';
import { pursesKnownTo } from '../../../src/engine/learned/purses.js';
import { at, atPhase } from '../../table.js';
import { dealt, told, under } from './helpers.js';

const factions = ['atreides', 'emperor', 'harkonnen'];

test('house.agreed: the log opens with each, and the options have them in one form', () => {
  const table = dealt({
    factions,
    houseRules: ['no-bribes', 'extra-karama', 'no-bribes'],
    strongholdsToWin: 4,
  }).reload();
  expect(table.log().map(({ rule }) => rule)).toEqual([
    'house.extra-karama',
    'house.no-bribes',
    'house.strongholds-to-win',
  ]);
  expect(table.view().options.houseRules).toEqual(['extra-karama', 'no-bribes']);
  const none = dealt({ factions, houseRules: [], handicaps: { emperor: { spice: undefined } } });
  expect(none.game.position).toStrictEqual(dealt({ factions }).game.position);
});

test.each([
  [
    { houseRules: ['no-bribes', 'instant-bribes'] },
    'houseRules: "instant-bribes" and "no-bribes" contradict each other.',
  ],
  [{ houseRules: ['fremen-ally-support', 'no-alliances'], factions: ['fremen', 'guild'] }, 'contradict each other'],
  [{ houseRules: ['no-guild-victory'] }, 'houseRules: "no-guild-victory" needs "guild" among the factions.'],
  [{ houseRules: ['fremen-into-storm'] }, 'needs "fremen"'],
  [{ houseRules: ['harkonnen-mulligan'], factions: ['fremen', 'guild'] }, 'needs "harkonnen"'],
  [{ houseRules: ['no-worms'] }, 'houseRules.0: There is no house rule "no-worms".'],
  [{ houseRules: ['handicaps'] }, 'There is no house rule "handicaps"'],
  [{ handicaps: { guild: { spice: 1 } } }, 'handicaps: "guild" is not among the factions.'],
  [{ handicaps: { emperor: { forces: 15, tanks: 6 } } }, '"emperor" has 20 forces, not 21'],
  [{ handicaps: { emperor: { spice: -1 } } }, 'handicaps.emperor.spice'],
  [{ strongholdsToWin: 1 }, 'strongholdsToWin'],
])('house.clash: %j is refused with the cause', (options, cause) => {
  expect(() => dealt({ factions, ...options })).toThrow(cause);
});

test('each has its text, and replaces only rules that exist', () => {
  const ids = readRuleBook('docs/rules').flatMap(({ chapters }) =>
    chapters.flatMap(({ blocks }) => blocks.map(({ id }) => id)),
  );
  expect(allHouseRules().length).toBeGreaterThan(16);
  for (const { id, replaces } of allHouseRules())
    expect(ids).toEqual(expect.arrayContaining([`house.${id}`, ...replaces]));
});

test('house.stronghold-spice: the Basic game pays for the cities and Tuek’s Sietch, and the Advanced game only once', () => {
  const staging = (rules) => ({
    rules,
    factions: { atreides: {}, guild: {}, fremen: { forces: at('sietch-tabr:14', 3) } },
  });
  const purses = (table) => ['atreides', 'guild', 'fremen'].map((seat) => table.spice(seat));
  expect(purses(atPhase('collection', staging('basic')))).toEqual([10, 5, 3]);
  const table = under('stronghold-spice', 'collection', staging('basic'));
  expect([purses(table), told(table, 'stronghold-spice').length]).toEqual([[12, 6, 3], 2]);
  expect(purses(under('stronghold-spice', 'collection', staging('advanced')))).toEqual([12, 6, 3]);
});

const afterSetup = (options) => dealt(options).passUntil((table) => table.view().phase !== 'setup');

test('house.handicaps: spice, forces and the Tanks are as agreed, and everyone knows it', () => {
  const handicaps = {
    atreides: { spice: 15, forces: 12 },
    emperor: { forces: 3, tanks: 4 },
    harkonnen: { spice: 0, forces: 6 },
  };
  const table = afterSetup({ factions, handicaps }).reload();
  expect(pursesKnownTo(table.view('emperor'), 'emperor')).toEqual({ atreides: 15, emperor: 10, harkonnen: 0 });
  expect(factions.map((seat) => [table.spice(seat), table.forces(seat)])).toEqual([
    [15, { ...at('arrakeen:10', 12), ...at('reserves', 8) }],
    [10, { ...at('polar-sink', 3), ...at('tanks', 4), ...at('reserves', 13) }],
    [0, { ...at('carthag:11', 6), ...at('reserves', 14) }],
  ]);
  expect(told(table, 'handicaps')).toHaveLength(6);
});

test.each(FACTIONS)('house.handicaps: any number of the forces of %s can start on the board', (seat) => {
  for (const forces of [0, 4, 20]) {
    const others = factions.filter((each) => each !== seat);
    const table = afterSetup({
      factions: [seat, ...others],
      rules: 'advanced',
      modules: ['homeworlds'],
      handicaps: { [seat]: { forces } },
    });
    const { reserves: _, 'salusa-secundus': _world, ...onBoard } = table.forces(seat);
    expect(countOf(onBoard)).toBe(forces);
  }
});

test('house.handicaps: what a staged position says comes first', () => {
  const handicap = { spice: 1, forces: 2 };
  const table = atPhase('shipment', {
    handicaps: { atreides: handicap, guild: handicap },
    factions: { atreides: {}, guild: { spice: 7, forces: at('carthag:11', 9) } },
  });
  expect([table.spice('atreides'), table.forces('atreides')['arrakeen:10']]).toEqual([1, { normal: 2 }]);
  expect([table.spice('guild'), table.forces('guild')['carthag:11']]).toEqual([7, { normal: 9 }]);
});
