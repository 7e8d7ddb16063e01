import type { LocationId, TerritoryId } from '../../engine/ids.js';
import { loadedFaces } from '../../engine/packs/faces.js';
import { type Berth, LOCATION_SHAPES, type Point, type Shape, TERRITORY_SHAPES } from './layout.js';

export const PLANET = 1000;
/** The outer edge of the storm track. */
export const TRACK = 1064;
/** Half the side of the square that holds the whole board. */
export const EXTENT = 1100;
export const SECTOR_DEGREES = 20;

/** Counter-clockwise from east, to where the sector begins. Half a sector more is its middle. */
const degreesOf = (sector: number): number => 240 + SECTOR_DEGREES * (sector - 1);

export function pointAt(sector: number, radius: number): Point {
  const angle = (degreesOf(sector) * Math.PI) / 180;
  return [Math.round(radius * Math.cos(angle)), Math.round(-radius * Math.sin(angle))];
}

/** The part of a sector between two radii. */
export const wedge = (sector: number, inner: number, outer: number): string =>
  `M${pointAt(sector, inner)}L${pointAt(sector, outer)}A${outer} ${outer} 0 0 0 ${pointAt(sector + 1, outer)}` +
  `L${pointAt(sector + 1, inner)}A${inner} ${inner} 0 0 1 ${pointAt(sector, inner)}`;

const berthOf = (annex: TerritoryId): Berth | undefined =>
  loadedFaces('map')
    .map(({ berths }) => berths?.[annex])
    .find(Boolean);

/** A world has none. */
export const shapeOf = (territory: TerritoryId): Shape | undefined => TERRITORY_SHAPES[territory] ?? berthOf(territory);

export const anchorOf = (location: LocationId): Point => (LOCATION_SHAPES[location] ?? berthOf(location)!).anchor;

export const spiceSpotOf = (location: LocationId): Point => LOCATION_SHAPES[location]?.spice ?? anchorOf(location);

/** Breaks a name into lines of about so many letters. */
export function wrap(name: string, letters: number): string[] {
  const lines: string[] = [];
  for (const word of name.split(/ |(?<=-)/)) {
    const joined = `${lines.at(-1)} ${word}`.replace('- ', '-');
    if (lines.length > 0 && joined.length <= letters) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}
