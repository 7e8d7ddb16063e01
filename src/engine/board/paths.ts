import type { LocationId, TerritoryId } from '../ids.js';
import type { Table } from '../state.js';
import { neighboursOf } from './annexes.js';
import { territoryOf } from './map.js';
import { isInStorm } from './presence.js';

const PRINTED = { annexes: {} };

/** The fewest territory borders to cross to each location within `range`, entering only where `isOpen`. */
export function distancesFrom(
  start: LocationId,
  range: number,
  isOpen: (location: LocationId) => boolean,
  board: Pick<Table, 'annexes'> = PRINTED,
): Map<LocationId, number> {
  const distances = new Map([[start, 0]]);
  const waiting = [start];
  for (const here of waiting) {
    const [territory, soFar] = [territoryOf(here), distances.get(here)!];
    for (const next of neighboursOf(board, here)) {
      const distance = soFar + (territoryOf(next) === territory ? 0 : 1);
      if (distance > range || distance >= (distances.get(next) ?? Infinity) || !isOpen(next)) continue;
      distances.set(next, distance);
      waiting.push(next);
    }
  }
  return distances;
}

/** A location, and the rest of its territory as far as it is reached without entering the storm. */
export const clearAround = (table: Table, start: LocationId): LocationId[] => [
  ...distancesFrom(start, 0, (location) => !isInStorm(table, location)).keys(),
];

/** By the map alone, whatever stands in the way. */
export const territoriesWithin = (start: LocationId, range: number): Set<TerritoryId> =>
  new Set([...distancesFrom(start, range, () => true).keys()].map(territoryOf));
