import type { LocationId, Place, TerritoryId } from '../ids.js';
import { fromBox, PACKS } from '../packs/box.js';
import { BORDERS } from './borders.js';
import { type Terrain, TERRITORY_ROWS } from './territories.js';
import { isWorld } from './worlds.js';

export const SECTORS = 18;
export const CIRCLES = [2, 5, 8, 11, 14, 17];
export const POLAR_SINK = 'polar-sink';
export const CITIES: readonly TerritoryId[] = ['arrakeen', 'carthag'];
export const SHIELD_WALL = 'shield-wall';
export const BEHIND_SHIELD_WALL: readonly TerritoryId[] = [...CITIES, 'imperial-basin'];

export interface Territory {
  id: TerritoryId;
  name: string;
  terrain: Terrain;
  /** In the storm's direction. */
  locations: LocationId[];
}

export interface Location {
  id: LocationId;
  territory: TerritoryId;
  sector: number | null;
  adjacent: LocationId[];
}

const territories = new Map<TerritoryId, Territory>();
const locations = new Map<LocationId, Location>();

function addTerritory([territory, name, terrain, sectors]: (typeof TERRITORY_ROWS)[number]): void {
  const parts = (sectors.length > 0 ? sectors : [null]).map((sector): Location => {
    return { id: sector === null ? territory : `${territory}:${sector}`, territory, sector, adjacent: [] };
  });
  territories.set(territory, { id: territory, name, terrain, locations: parts.map((part) => part.id) });
  for (const part of parts) locations.set(part.id, part);
}
/** Every pack's annexes, which join the territories when they are first asked for. */
const annexes = fromBox(() => {
  const all = PACKS.flatMap((pack) => pack.annexes ?? []);
  for (const { id, name, terrain } of all) addTerritory([id, name, terrain, []]);
  return new Map(all.map((annex) => [annex.id, annex]));
});

export const allAnnexes = (): TerritoryId[] => [...annexes().keys()];
export const isAnnex = (place: Place): boolean => annexes().has(place);
export const isSite = (place: Place): boolean => annexes().get(place)?.isSite === true;
export const allSites = (): TerritoryId[] => allAnnexes().filter(isSite);

const findLocation = (id: Place): Location | undefined =>
  locations.get(id) ?? (isAnnex(id) ? locations.get(id) : undefined);
const findTerritory = (id: string): Territory | undefined =>
  territories.get(id) ?? (isAnnex(id) ? territories.get(id) : undefined);

TERRITORY_ROWS.forEach(addTerritory);

for (const [id, neighbours] of Object.entries(BORDERS)) {
  for (const neighbour of neighbours) {
    locationAt(id).adjacent.push(neighbour);
    locationAt(neighbour).adjacent.push(id);
  }
}

/** These four lists hold what is printed on the map. `annexes.ts` has a game's own. */
export const TERRITORIES: readonly TerritoryId[] = TERRITORY_ROWS.map(([id]) => id);
export const LOCATIONS: readonly LocationId[] = TERRITORIES.flatMap((id) => territoryAt(id).locations);
export const STRONGHOLDS: readonly TerritoryId[] = TERRITORIES.filter((id) => territoryAt(id).terrain === 'stronghold');
export const SAND: readonly TerritoryId[] = TERRITORIES.filter((id) => territoryAt(id).terrain === 'sand');

export const isLocation = (place: Place): boolean => findLocation(place) !== undefined;

export const isTerritory = (id: string): boolean => findTerritory(id) !== undefined;

export const isStronghold = (id: TerritoryId): boolean => findTerritory(id)?.terrain === 'stronghold';

export function locationAt(id: LocationId): Location {
  const location = findLocation(id);
  if (!location) throw new Error(`There is no location "${id}".`);
  return location;
}

export function territoryAt(id: TerritoryId): Territory {
  const territory = findTerritory(id);
  if (!territory) throw new Error(`There is no territory "${id}".`);
  return territory;
}

/** A location's territory. A place off the board stands for itself. */
export const territoryOf = (place: Place): TerritoryId => locations.get(place)?.territory ?? place;

/** A world has no sectors, and is its own one place. */
export const locationsIn = (territory: TerritoryId): readonly LocationId[] =>
  isWorld(territory) ? [territory] : territoryAt(territory).locations;

/** The sector that lies so many steps on in the storm's direction. */
export const sectorAfter = (sector: number, steps: number): number => ((sector - 1 + steps) % SECTORS) + 1;

/** The circle of the player at this index, where so many sit evenly around the planet. */
export const spreadCircle = (at: number, count: number): number =>
  CIRCLES[Math.round((at * CIRCLES.length) / count) % CIRCLES.length]!;
