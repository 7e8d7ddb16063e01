// The face-down Terror tokens and the Aftermath on the map.
import { svg } from 'lit';
import { emblemAt } from '../../components/art/emblems.js';
import { type MapFace, type Marker, storeOn } from '../../components/board/map-face.js';
import { markerBeside } from '../../components/board/markers.js';
import { INK } from '../../components/board/pieces.js';
import { locationsIn } from '../../engine/board/map.js';
import type { LocationId, TerritoryId } from '../../engine/ids.js';

const TERROR = svg`<circle class="terror" r="36" fill="#14111b" stroke="#ff6a58" stroke-width="5" />`;
const AFTERMATH = svg`<path class="aftermath" fill="#ffe14a" stroke=${INK} stroke-width="5"
  d="M0-46 11-20 38-30 25-4 46 12 19 18 18 45 0 26-18 45-19 18-46 12-25-4-38-30-11-20z" />`;

const spotIn = (territory: TerritoryId): LocationId => locationsIn(territory)[0]!;

export const map: MapFace = {
  markers(state) {
    const { lurking = [], aftermath } = storeOn<{ lurking: TerritoryId[]; aftermath: TerritoryId }>(state, 'moritani');
    const stacked = (territory: TerritoryId, index: number): Marker =>
      markerBeside(
        spotIn(territory),
        [104, 40 + 22 * lurking.slice(0, index).filter((each) => each === territory).length],
        [TERROR, emblemAt('moritani', 0, 0, 50)],
      );
    return [...(aftermath ? [markerBeside(spotIn(aftermath), [-84, 76], AFTERMATH)] : []), ...lurking.map(stacked)];
  },
};
