// The Ambassadors on the map.
import { svg } from 'lit';
import { coloursOf, emblemAt } from '../../components/art/emblems.js';
import { type MapFace, storeOn } from '../../components/board/map-face.js';
import { markerBeside } from '../../components/board/markers.js';
import { IVORY } from '../../components/board/pieces.js';
import { locationsIn } from '../../engine/board/map.js';
import type { FactionId, TerritoryId } from '../../engine/ids.js';

const ambassador = (token: FactionId): unknown =>
  svg`<path d="M0-44 44 0 0 44-44 0z" fill=${coloursOf(token)[0]} stroke=${IVORY} stroke-width="5" />${emblemAt(token, 0, 0, 42)}`;

export const map: MapFace = {
  markers: (state) =>
    Object.entries(storeOn<{ posts: Record<TerritoryId, FactionId> }>(state, 'ecaz').posts ?? {}).map(
      ([territory, token]) => markerBeside(locationsIn(territory)[0]!, [-104, 6], ambassador(token)),
    ),
};
