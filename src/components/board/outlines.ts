// A location's outline is its territory's, cut along the two lines of its sector.
import { locationAt, locationsIn } from '../../engine/board/map.js';
import type { LocationId, TerritoryId } from '../../engine/ids.js';
import { type Box, boxAround } from './boxes.js';
import { PLANET, pointAt, shapeOf } from './geometry.js';
import type { Point } from './layout.js';

/** Cutting just inside a sector line drops the slivers that a border along that line would leave. */
const INSET = 2;

/** The layout's paths are rings of a first point and steps from it. */
function ringsOf(path: string): Point[][] {
  return path.match(/M[^M]+/g)!.map((ring) => {
    const numbers = ring.match(/-?\d+/g)!.map(Number);
    let [x, y] = [0, 0];
    return Array.from({ length: numbers.length / 2 }, (_, at): Point => [
      (x += numbers[2 * at]!),
      (y += numbers[2 * at + 1]!),
    ]);
  });
}

/** The part of a ring on one side of the line where a sector begins: 1 is the storm's direction. */
function cut(ring: Point[], sector: number, side: 1 | -1): Point[] {
  const [lineX, lineY] = pointAt(sector, PLANET);
  const depth = ([x, y]: Point): number => (side * (lineY * x - lineX * y)) / PLANET - INSET;
  return ring.flatMap((point, at) => {
    const before = ring.at(at - 1)!;
    const share = depth(before) / (depth(before) - depth(point));
    const along = (axis: 0 | 1): number => Math.round(before[axis] + share * (point[axis] - before[axis]));
    const crossing: Point[] = depth(before) > 0 !== depth(point) > 0 ? [[along(0), along(1)]] : [];
    return depth(point) > 0 ? [...crossing, point] : crossing;
  });
}

const hasParts = (id: LocationId): boolean => locationsIn(locationAt(id).territory).length > 1;

function ringsAround(id: LocationId): Point[][] {
  const { territory, sector } = locationAt(id);
  const rings = ringsOf(shapeOf(territory)!.path);
  return sector && hasParts(id) ? rings.map((ring) => cut(cut(ring, sector, 1), sector + 1, -1)) : rings;
}

const outline = (id: LocationId): string =>
  ringsAround(id)
    .map((ring) => (ring.length > 0 ? `M${ring.join(' ')}z` : ''))
    .join('');

export const boxOf = (id: LocationId): Box => boxAround(ringsAround(id).flat());

const territoryRings = new Map<TerritoryId, Point[][]>();

/** A point is inside if a line from it to the right crosses the border an odd number of times. */
export function isInside(territory: TerritoryId, [x, y]: Point): boolean {
  if (!territoryRings.has(territory)) territoryRings.set(territory, ringsOf(shapeOf(territory)!.path));
  const crosses = ([x1, y1]: Point, [x2, y2]: Point): boolean =>
    y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  const crossings = territoryRings
    .get(territory)!
    .flatMap((ring) => ring.filter((point, at) => crosses(point, ring.at(at - 1)!)));
  return crossings.length % 2 === 1;
}

const outlines = new Map<LocationId, string>();

/** Cut when first drawn, since cutting them all as the code loads holds up the opening of a game. */
export const outlineOf = (location: LocationId): string =>
  outlines.get(location) ?? outlines.set(location, outline(location)).get(location)!;
