// The ways that the Hidden Mobile Stronghold can take.
import { sizeOf } from '../../../engine/board/groups.js';
import { isAnnex, isLocation, locationAt, territoryOf } from '../../../engine/board/map.js';
import { groupAt, isInStorm } from '../../../engine/board/presence.js';
import type { LocationId, TerritoryId } from '../../../engine/ids.js';
import { distinct, sum } from '../../../engine/lists.js';
import type { Table } from '../../../engine/state.js';
import { IXIANS } from './store.js';
import { HMS, isSite, pointerOf } from './stronghold.js';

const SPICE_A_FORCE = 2;

/** From the pointer to the new one, both included. */
export type Path = LocationId[];

export const crewOf = (table: Table): number => sizeOf(groupAt(table, IXIANS, HMS));

export const territoriesEntered = (path: Path): TerritoryId[] =>
  path.map(territoryOf).filter((territory, at) => at > 0 && territory !== territoryOf(path[at - 1]!));

/** ixians.hms.move.collect */
export const takingsAt = (table: Table, location: LocationId): number =>
  Math.min(table.spice[location] ?? 0, crewOf(table) * SPICE_A_FORCE);

export const takingsOn = (table: Table, path: Path): number => sum(path.map((location) => takingsAt(table, location)));

export function isLegal(table: Table, path: Path, range: number): boolean {
  const follows = (location: LocationId, at: number): boolean =>
    at === 0 ? location === pointerOf(table) : locationAt(path[at - 1]!).adjacent.includes(location);
  return (
    path.length > 1 &&
    distinct(path).length === path.length &&
    path.every((location) => isLocation(location) && !isAnnex(location) && !isInStorm(table, location)) &&
    path.every(follows) &&
    territoriesEntered(path).length <= range &&
    isSite(table, path.at(-1)!)
  );
}

/** For each end, a shortest path past each set of piles. The richest come first. */
export function pathsFor(table: Table, range: number): Path[] {
  const start = pointerOf(table)!;
  const withSpice = Object.keys(table.spice).map(territoryOf);
  const gainsOn = (path: Path): string =>
    [
      path.at(-1),
      ...path.filter((location) => location in table.spice).sort(),
      ...distinct(territoriesEntered(path).filter((each) => withSpice.includes(each))).sort(),
    ].join();
  const paths = isInStorm(table, start) ? [] : [[start]];
  const fewestEntered = new Map<string, number>();
  for (const path of paths) {
    for (const next of locationAt(path.at(-1)!).adjacent) {
      if (path.includes(next) || isInStorm(table, next)) continue;
      const longer = [...path, next];
      const [entered, gains] = [territoriesEntered(longer).length, gainsOn(longer)];
      if (entered > range || entered >= (fewestEntered.get(gains) ?? Infinity)) continue;
      fewestEntered.set(gains, entered);
      paths.push(longer);
    }
  }
  const byGains = new Map(
    paths
      .slice(1)
      .reverse()
      .map((path) => [gainsOn(path), path]),
  );
  return [...byGains.values()]
    .reverse()
    .filter((path) => isSite(table, path.at(-1)!))
    .sort((a, b) => takingsOn(table, b) - takingsOn(table, a));
}
