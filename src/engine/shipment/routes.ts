import { neighboursOf } from '../board/annexes.js';
import { sourceOf } from '../board/arrival.js';
import { placesOf, totalOf } from '../board/groups.js';
import { isLocation, territoryOf } from '../board/map.js';
import type { FactionId, LocationId, TerritoryId } from '../ids.js';
import { distinct } from '../lists.js';
import type { Known, Order } from '../state.js';
import { passableFor, rangeOf, stormOnWay } from './reach.js';

/** Each legal way of making a move from one territory, as the other territories that it enters. */
export function routesOf(known: Known, seat: FactionId, { forces, to }: Order): TerritoryId[][] {
  const range = rangeOf(known, seat, totalOf(forces));
  const isPassable = passableFor(known, seat, forces, Boolean(stormOnWay(known, seat, { forces, to })));
  const routes = new Map<string, TerritoryId[]>();
  const walked = new Set<string>();

  const walk = (here: LocationId, entered: TerritoryId[]): void => {
    if (entered.length > range || walked.has(`${here} ${entered.join()}`)) return;
    walked.add(`${here} ${entered.join()}`);
    if (here === to)
      routes.set(
        entered.join(),
        distinct(entered).filter((territory) => territory !== sourceOf(forces)),
      );
    if (!isPassable(here)) return;
    for (const next of neighboursOf(known, here)) {
      walk(next, territoryOf(next) === territoryOf(here) ? entered : [...entered, territoryOf(next)]);
    }
  };

  for (const from of placesOf(forces).filter(isLocation)) walk(from, []);
  return [...routes.values()];
}
