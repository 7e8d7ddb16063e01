// For the small tokens that packs lay on the map, clear of the forces.
import type { LocationId } from '../../engine/ids.js';
import { anchorOf } from './geometry.js';
import type { Point } from './layout.js';
import type { Marker } from './map-face.js';

export function markerBeside(place: LocationId, [right, down]: Point, drawing: unknown): Marker {
  const [x, y] = anchorOf(place);
  return { place, at: [x + right, y + down], drawing };
}
