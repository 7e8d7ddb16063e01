// An annex is a territory that is not printed on the map. While it is on the board, it is entered from one location.
import type { LocationId, TerritoryId } from '../ids.js';
import { fromBox } from '../packs/box.js';
import type { Table } from '../state.js';
import { allAnnexes, isAnnex, isStronghold, locationAt, LOCATIONS, STRONGHOLDS } from './map.js';

/** With room for one more, which a house rule can add. */
export const mostStrongholds = fromBox(() => STRONGHOLDS.length + allAnnexes().filter(isStronghold).length + 1);

type Board = Pick<Table, 'annexes'>;

const annexesOn = ({ annexes }: Board): TerritoryId[] => Object.keys(annexes).sort();

export const isOnBoard = (board: Board, location: LocationId): boolean =>
  !isAnnex(location) || location in board.annexes;

export const locationsOn = (board: Board): LocationId[] => [...LOCATIONS, ...annexesOn(board)];

export const strongholdsOn = (board: Board): TerritoryId[] => [
  ...STRONGHOLDS,
  ...annexesOn(board).filter(isStronghold),
];

export function neighboursOf({ annexes }: Board, location: LocationId): readonly LocationId[] {
  let neighbours: readonly LocationId[] = locationAt(location).adjacent;
  for (const annex in annexes) {
    if (annex === location) neighbours = [annexes[annex]!];
    else if (annexes[annex] === location) neighbours = [...neighbours, annex];
  }
  return neighbours;
}

/** The printed location at which a location lies. */
export const siteOf = ({ annexes }: Board, location: LocationId): LocationId => annexes[location] ?? location;
