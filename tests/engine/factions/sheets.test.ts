import { expect, test } from 'vitest';
import { CLASSIC_FACTIONS } from '../../../src/engine/ids.js';
import { createGame } from '../../../src/headless.js';
import { at, atPhase, Table } from '../../table.js';

const afterSetup = (rules: 'basic' | 'advanced') =>
  new Table(createGame({ seed: 1, factions: [...CLASSIC_FACTIONS], rules })).passUntil(
    (table) => table.view().phase !== 'setup',
  );

test.each([
  ['atreides', 10, { ...at('arrakeen:10', 10), ...at('reserves', 10) }, 1],
  ['bene-gesserit', 5, { ...at('polar-sink', 1), ...at('reserves', 19) }, 1],
  ['emperor', 10, at('reserves', 20), 1],
  ['fremen', 3, { ...at('sietch-tabr:14', 10), ...at('reserves', 10) }, 1],
  ['guild', 5, { ...at('tueks-sietch:5', 5), ...at('reserves', 15) }, 1],
  ['harkonnen', 10, { ...at('carthag:11', 10), ...at('reserves', 10) }, 2],
] as const)('setup.holdings, harkonnen.hand: %s start the Basic game as printed', (seat, spice, forces, cards) => {
  const table = afterSetup('basic');
  expect([table.spice(seat), table.forces(seat), table.hand(seat).length]).toEqual([spice, forces, cards]);
});

test('emperor.sardaukar: five of the twenty are Sardaukar in the Advanced game, all in reserves', () => {
  expect(afterSetup('advanced').forces('emperor')).toEqual({ reserves: { normal: 15, elite: 5 } });
});

test.each([
  ['atreides', 2],
  ['bene-gesserit', 1],
  ['emperor', 1],
  ['fremen', 3],
  ['guild', 1],
  ['harkonnen', 2],
] as const)('revival.cost: %s revive %i free', (seat, free) => {
  const other = seat === 'guild' ? 'atreides' : 'guild';
  const table = atPhase('revival', { factions: { [seat]: { tanks: { normal: 5 } }, [other]: {} } });
  expect(table.quote(seat, 'revive', { forces: at('tanks', 3) })).toMatchObject({ cost: (3 - free) * 2 });
});
