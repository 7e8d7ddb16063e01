// The Hidden Mobile Stronghold has a berth beside the planet, where it covers nothing, and a pointer on the map.
import { svg } from 'lit';
import { emblemAt } from '../../components/art/emblems.js';
import { anchorOf } from '../../components/board/geometry.js';
import type { Berth, Point } from '../../components/board/layout.js';
import type { MapFace } from '../../components/board/map-face.js';
import { markerBeside } from '../../components/board/markers.js';
import { label } from '../../components/board/terrain.js';
import type { LocationId } from '../../engine/ids.js';

const HMS = 'hidden-mobile-stronghold';

const BERTH: Berth = {
  anchor: [-945, 925],
  label: [-925, 850, 0, 24, 14],
  path: 'M-1090 915l75-140 170 0 75 140-75 170-170 0z',
};

/** It leans away from the forces that stand where it points. */
const LEANING: Point = [-89, -71];
const POINTER = svg`<path class="pointer" d="M67 57 27 37l-44 6-28-36 16-44 46-6 28 36z" fill="#1f4f52" stroke="#d8f5f2" stroke-width="6" />`;

const tether = (to: LocationId): unknown =>
  svg`<path d="M${BERTH.anchor[0] + 120} ${BERTH.anchor[1] - 90}L${anchorOf(to)}" stroke="#0d5c60" stroke-width="7" stroke-dasharray="4 18" />`;

export const map: MapFace = {
  berths: { [HMS]: BERTH },
  ground: ({ annexes }, names) =>
    svg`<path class="berth" data-place=${HMS} d=${BERTH.path} fill="#1f4f52" stroke="#a9d6d2" stroke-width="8" />
      ${label(HMS, names)}${annexes[HMS] ? tether(annexes[HMS]) : []}`,
  markers: ({ annexes }) =>
    annexes[HMS]
      ? [{ ...markerBeside(annexes[HMS], LEANING, [POINTER, emblemAt('ixians', 0, 0, 52, '#d8f5f2')]), place: HMS }]
      : [],
};
