import { expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../table.js';

const collect = (forces: object, staging: Staging = {}) =>
  atPhase('collection', {
    spice: { 'minor-erg:8': 8 },
    ...staging,
    factions: { emperor: { spice: 0, forces: { ...forces } }, guild: { spice: 0, forces: {} }, ...staging.factions },
  });

test('collection.harvest: three forces take 6 of 8, and those in another sector nothing', () => {
  const table = collect({ ...at('minor-erg:8', 3), ...at('minor-erg:7', 5), ...at('sietch-tabr:14', 1) });
  expect([table.spice('emperor'), table.view().spice]).toEqual([6, { 'minor-erg:8': 2 }]);
});

test.each(['arrakeen:10', 'carthag:11'])('collection.city-rate: with %s each force takes 3, while it lasts', (city) => {
  const table = collect({ ...at('minor-erg:8', 3), ...at(city, 1) });
  expect([table.spice('emperor'), table.view().spice]).toEqual([8, {}]);
  expect(collect({ ...at('minor-erg:8', 2), ...at(city, 1) }).spice('emperor')).toBe(6);
});

test.each([
  [1, [6, 2]],
  [3, [2, 6]],
])('collection.order: with the storm in %i a shared pile is split %j, unasked', (storm, shares) => {
  const forces = at('minor-erg:8', 3);
  const table = collect(forces, { storm, factions: { guild: { spice: 0, forces } } });
  expect([table.spice('emperor'), table.spice('guild')]).toEqual(shares);
});

test('collection.strongholds: the cities pay 2 and Tuek’s Sietch 1, shared or in storm, in the Advanced game', () => {
  const incomeOf = (place: string) => collect(at(place, 2), { rules: 'advanced' }).spice('emperor');
  const places = ['arrakeen:10', 'carthag:11', 'tueks-sietch:5', 'sietch-tabr:14', 'habbanya-sietch:17'];
  expect(places.map(incomeOf)).toEqual([2, 2, 1, 0, 0]);
  const all = Object.assign({}, ...places.map((place) => at(place, 1)));
  const staging = { storm: 10, factions: { guild: { spice: 0, forces: at('arrakeen:10', 1) } } };
  const table = collect(all, { ...staging, rules: 'advanced' });
  expect([table.spice('emperor'), table.spice('guild')]).toEqual([5, 2]);
  expect(collect(all, staging).spice('emperor')).toBe(0);
});
