// A discovered place has a berth beside the planet, and a marker with the same picture where it is entered.
import { svg } from 'lit';
import { STRONGHOLD_PATH } from '../../components/art/paths.js';
import { anchorOf } from '../../components/board/geometry.js';
import type { Berth, Point } from '../../components/board/layout.js';
import { type MapFace, type MapState, storeOn } from '../../components/board/map-face.js';
import { markerBeside } from '../../components/board/markers.js';
import { outlineOf } from '../../components/board/outlines.js';
import { label } from '../../components/board/terrain.js';
import { allSites, isStronghold } from '../../engine/board/map.js';
import type { LocationId, TerritoryId } from '../../engine/ids.js';

const BERTHS: Record<TerritoryId, { at: Point; picture: string }> = {
  'jacurutu-sietch': { at: [900, -900], picture: STRONGHOLD_PATH },
  cistern: { at: [640, -995], picture: 'M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13z' },
  shrine: { at: [995, -640], picture: 'M3 21h18M6 21V11a6 8 0 0 1 12 0v10M12 12v5' },
  'ecological-testing-station': {
    at: [-995, -620],
    picture: 'M12 22V11M12 15C7 15 4 12 4 7c5 0 8 3 8 8zM12 11c0-5 3-8 8-8 0 5-3 8-8 8z',
  },
  'orgiz-processing-station': { at: [-640, -995], picture: 'M3 21V10l6 4v-4l6 4V3h6v18z' },
};

const berthAt = ([x, y]: Point): Berth => ({
  anchor: [x, y + 40],
  label: [x, y - 44, 0, 22, 15],
  path: `M${x - 104} ${y - 70}l30-30 148 0 30 30 0 140-30 30-148 0-30-30z`,
});

const BESIDE: Point = [-92, -8];

const tile = (fill: string): unknown =>
  svg`<rect x="-34" y="-34" width="68" height="68" rx="14" fill=${fill} stroke="#ecd9ae" stroke-width="6" />`;

const FACE_DOWN = [tile('#6b6478'), svg`<text y="16" font-size="44" fill="#fff">?</text>`];

const picture = (site: TerritoryId, [x, y]: Point, size: number): unknown =>
  svg`<path d=${BERTHS[site]!.picture} fill="none" stroke="#fff3d6" stroke-width="2"
    transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})" />`;

const sitesOn = ({ annexes }: MapState): TerritoryId[] => allSites().filter((site) => site in annexes);

export const map: MapFace = {
  berths: Object.fromEntries(Object.entries(BERTHS).map(([site, { at }]) => [site, berthAt(at)])),
  ground: (state, names) =>
    sitesOn(state).map(
      (site) => svg`<path class="site-berth" data-place=${site} d=${outlineOf(site)}
          fill=${isStronghold(site) ? '#73271d' : '#5b4630'} stroke="#ecd9ae" stroke-width="7" />
        ${picture(site, anchorOf(site), 72)}${label(site, names)}`,
    ),
  markers: (state) => [
    ...(storeOn<{ faceDown: LocationId[] }>(state, 'discoveries').faceDown ?? []).map((place) =>
      markerBeside(place, BESIDE, FACE_DOWN),
    ),
    ...sitesOn(state).map((site) =>
      markerBeside(state.annexes[site]!, BESIDE, [tile('#5b4630'), picture(site, [0, 0], 48)]),
    ),
  ],
};
