// Where on the map a mark's spots are.
import { isLocation, locationsIn } from '../../engine/board/map.js';
import type { LocationId } from '../../engine/ids.js';
import { range, sum } from '../../engine/lists.js';
import { isFaction, type Spot } from '../../engine/notation/marks.js';
import { type Box, boxAround } from '../board/boxes.js';
import { anchorOf, EXTENT, PLANET, pointAt, shapeOf, spiceSpotOf, TRACK, wedge } from '../board/geometry.js';
import type { Point } from '../board/layout.js';
import type { MapState } from '../board/map-face.js';
import { boxOf, outlineOf } from '../board/outlines.js';
import { groupsAt, POLAR_EDGE } from '../board/pieces.js';

/** Around the places of a crop. */
const MARGIN = 80;
const LEAST_SIDE = 620;
/** How many times wider than high a crop can be, or higher than wide. */
const MOST_SLENDER = 1.6;

const DESCENT = 300;

const WHOLE_MAP: Box = { x: -EXTENT, y: -EXTENT, width: 2 * EXTENT, height: 2 * EXTENT };

export const locationsOf = (spot: Spot): readonly LocationId[] =>
  typeof spot === 'number' || isFaction(spot) ? [] : isLocation(spot) ? [spot] : locationsIn(spot);

/** A faction has no point of its own: see `descentTo`. */
export function pointOf(map: MapState, spot: Spot): Point {
  if (typeof spot === 'number') return pointAt(spot + 0.5, 0.75 * PLANET);
  const all = locationsOf(spot);
  const taken = all.find((each) => groupsAt(map, each).length > 0) ?? all.find((each) => map.spice[each]);
  const anchors = all.map(anchorOf);
  const off = ([x, y]: Point): number => sum(anchors.map(([u, v]) => Math.hypot(u - x, v - y)));
  if (taken) return groupsAt(map, taken).length > 0 ? anchorOf(taken) : spiceSpotOf(taken);
  return anchors.toSorted((a, b) => off(a) - off(b))[0]!;
}

/** Where a shipment's arrow starts: a little way off, where there is most room. */
export function descentTo([x, y]: Point, taken: Point[]): Point {
  const starts = range(0, 11)
    .map((hour): Point => [
      Math.round(x + DESCENT * Math.sin((hour * Math.PI) / 6)),
      Math.round(y - DESCENT * Math.cos((hour * Math.PI) / 6)),
    ])
    .filter((start) => start.every((each) => Math.abs(each) < EXTENT - 50));
  const roomAt = ([u, v]: Point): number => Math.min(...[[x, y], ...taken].map(([a, b]) => Math.hypot(a! - u, b! - v)));
  // Among equals, the one that is nearest to the planet's edge.
  return starts.toSorted((a, b) => Math.round(roomAt(b) - roomAt(a)) || Math.hypot(...b) - Math.hypot(...a))[0]!;
}

export const pathOf = (spot: Spot): string =>
  typeof spot === 'number' ? `${wedge(spot, POLAR_EDGE, PLANET)}z` : (shapeOf(spot)?.path ?? outlineOf(spot));

function cornersOf(spot: Spot): Point[] {
  if (typeof spot === 'number')
    return [spot, spot + 1].flatMap((edge) => [pointAt(edge, POLAR_EDGE), pointAt(edge, TRACK)]);
  return locationsOf(spot)
    .map(boxOf)
    .flatMap(({ x, y, width, height }): Point[] => [
      [x, y],
      [x + width, y + height],
    ]);
}

/** The part of the map that shows all these spots. */
export function cropAround(spots: Spot[]): Box {
  if (spots.length === 0) return WHOLE_MAP;
  const box = boxAround(spots.flatMap(cornersOf));
  const least = Math.max(LEAST_SIDE, (Math.max(box.width, box.height) + 2 * MARGIN) / MOST_SLENDER);
  const widened = (start: number, length: number): [number, number] => {
    const side = Math.round(Math.min(2 * EXTENT, Math.max(least, length + 2 * MARGIN)));
    return [Math.round(Math.max(-EXTENT, Math.min(EXTENT - side, start + (length - side) / 2))), side];
  };
  const [[x, width], [y, height]] = [widened(box.x, box.width), widened(box.y, box.height)];
  return { x, y, width, height };
}
