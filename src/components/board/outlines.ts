// A location's outline is its territory's, cut along the two lines of its sector.
import { locationAt, locationsIn } from '../../engine/board/map.js';
import type { LocationId } from '../../engine/ids.js';
import { PLANET, pointAt } from './geometry.js';
import { type Point, TERRITORY_SHAPES } from './layout.js';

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

function outline(id: LocationId): string {
  const { territory, sector } = locationAt(id);
  const { path } = TERRITORY_SHAPES[territory]!;
  if (!sector || locationsIn(territory).length === 1) return path;
  return ringsOf(path)
    .map((ring) => cut(cut(ring, sector, 1), sector + 1, -1))
    .map((ring) => (ring.length > 0 ? `M${ring.join(' ')}z` : ''))
    .join('');
}

const outlines = new Map<LocationId, string>();

/** Cut when first drawn, since cutting them all as the code loads holds up the opening of a game. */
export const outlineOf = (location: LocationId): string =>
  outlines.get(location) ?? outlines.set(location, outline(location)).get(location)!;
