// The printed board: what never changes during a game. All of the map is painted by attributes, so that a picture of it
// needs no style sheet.
import { svg, type SVGTemplateResult } from 'lit';
import { SECTORS, TERRITORIES, territoryAt } from '../../engine/board/map.js';
import { SPICE_BLOWS, type Terrain } from '../../engine/board/territories.js';
import type { TerritoryId } from '../../engine/ids.js';
import { range } from '../../engine/lists.js';
import { SPICE_PATH } from '../art/paths.js';
import { anchorOf, PLANET, pointAt, shapeOf, spiceSpotOf, TRACK, wrap } from './geometry.js';
import type { Point } from './layout.js';
import type { MapNames } from './map-face.js';

const SECTOR_NUMBERS = range(1, SECTORS);
const TOWERS = 'M-44 22V-4h12v8h10v-22l22-16 22 16V4h10v-8h12v26z';
const BRASS = '#c49a55';

/** Neighbours take turns among a terrain's shades. */
const SHADES: Partial<Record<Terrain, string[]>> = {
  sand: ['#ebcd90', '#f3dead', '#e4be7c', '#efd59f'],
  rock: ['#96694a', '#8a5f44', '#8a5f44', '#96694a'],
};

/** How wide a rim a name gets that has stepped aside, and so may lie on other ground. */
export const HALO = 7;

const paints = svg`<defs>
  <pattern id="dune-sand" width="120" height="46" patternUnits="userSpaceOnUse" patternTransform="rotate(-18)">
    <path d="M0 12q30-16 60 0t60 0M-30 35q30-14 60 0t60 0 60 0" fill="none" stroke="#8a5a1c" stroke-opacity=".1" stroke-width="3" />
  </pattern>
  <pattern id="dune-rock" width="74" height="64" patternUnits="userSpaceOnUse" patternTransform="rotate(8)">
    <path d="M4 26l13-16 8 10 5-5 9 11M42 58l11-14 13 14" fill="none" stroke="#2c1505" stroke-opacity=".17" stroke-width="3" />
  </pattern>
  <radialGradient id="dune-globe" cx=".44" cy=".4" r=".62">
    <stop offset="0" stop-color="#fff" stop-opacity=".12" />
    <stop offset=".65" stop-color="#b3560f" stop-opacity=".04" />
    <stop offset="1" stop-color="#6b2605" stop-opacity=".3" />
  </radialGradient>
  <radialGradient id="dune-keep"><stop offset=".3" stop-color="var(--dune-stronghold,#8a3324)" /><stop offset="1" stop-color="var(--dune-stronghold,#5c1c16)" /></radialGradient>
  <radialGradient id="dune-ice"><stop offset=".4" stop-color="#f6fbfa" /><stop offset="1" stop-color="#bcd9e2" /></radialGradient>
</defs>`;

function ground(id: TerritoryId, index: number): unknown {
  const { terrain, locations } = territoryAt(id);
  const { path } = shapeOf(id)!;
  const [x, y] = anchorOf(locations[0]!);
  if (terrain === 'polar') return [];
  return terrain === 'stronghold'
    ? svg`<path d=${path} fill="url(#dune-keep)" stroke="#35100b" stroke-width="7" />
        <path d=${TOWERS} fill="#e9b872" opacity=".5" transform="translate(${x} ${y + 14})" />`
    : svg`<path d=${path} fill=${`var(--dune-${terrain},${SHADES[terrain]![index % 4]!})`} stroke="#5a3817" stroke-width="4" />
        <path d=${path} fill="url(#dune-${terrain})" />`;
}

/** A territory's name as it is set: its lines, their size, and where their middle is. */
export function settingOf(
  id: TerritoryId,
  names: MapNames,
): { lines: string[]; size: number; at: Point; angle: number } {
  const [x, y, angle, size, letters] = shapeOf(id)!.label;
  return { lines: wrap(names.place(id), letters), size: size * 1.2, at: [x, y], angle };
}

export function label(id: TerritoryId, names: MapNames, step?: Point): SVGTemplateResult {
  const { lines, size, at, angle } = settingOf(id, names);
  const { terrain } = territoryAt(id);
  const usual = /sand|polar/.test(terrain) ? ['#3d2409', '#f3dead'] : ['#fff5df', '#6b4229'];
  const [ink, rim] = [`var(--on-${terrain},${usual[0]})`, `var(--dune-${terrain},${usual[1]})`];
  return svg`<g data-name=${id} transform="translate(${step ?? [0, 0]})" stroke-width=${step ? HALO : 0}>
    <text class="label" font-size=${size} fill=${ink} stroke=${rim} paint-order="stroke" transform="translate(${at}) rotate(${angle})">
      ${lines.map((line, row) => svg`<tspan x="0" y=${Math.round((row - lines.length / 2 + 0.85) * size * 0.95)}>${line}</tspan>`)}
    </text>
  </g>`;
}

const blowSite = ({ location, amount }: { location: string; amount: number }): SVGTemplateResult =>
  svg`<g opacity=".75" transform="translate(${spiceSpotOf(location)})">
    <path d=${SPICE_PATH} fill="none" stroke="var(--on-sand,#8c4a12)" transform="scale(1.9)" />
    <text y="8" font-size="24" fill="var(--on-sand,#8c4a12)">${amount}</text>
  </g>`;

function sectorNumber(sector: number): SVGTemplateResult {
  // A player's marker stands in the middle of every third sector, so the numbers stand to one side.
  const [x, y] = pointAt(sector + 0.2, (PLANET + TRACK) / 2);
  return svg`<text x=${x} y=${y + 13} font-size="38" fill="var(--on-rim,#ecd29c)">${sector}</text>`;
}

/** `steps` are for the names that have stepped aside. */
export const terrain = (names: MapNames, steps: Record<TerritoryId, Point> = {}): SVGTemplateResult => svg`${paints}
  <circle r=${TRACK} fill="var(--dune-rim,light-dark(#4a3324,#2a2236))" stroke=${BRASS} stroke-width="5" />
  <path d=${SECTOR_NUMBERS.map((each) => `M${pointAt(each, PLANET)}L${pointAt(each, TRACK)}`).join('')} stroke=${BRASS} stroke-width="3" />
  ${SECTOR_NUMBERS.map(sectorNumber)}
  ${TERRITORIES.map(ground)}
  <path d=${SECTOR_NUMBERS.map((each) => `M0 0L${pointAt(each, PLANET)}`).join('')}
    stroke="#4a2a0e" stroke-opacity=".5" stroke-width="3" stroke-dasharray="10 12" />
  <path d=${shapeOf('polar-sink')!.path} fill="url(#dune-ice)" stroke="#5a3817" stroke-width="4" />
  <circle r=${PLANET} fill="url(#dune-globe)" stroke=${BRASS} stroke-width="6" />
  ${Object.values(SPICE_BLOWS).map(blowSite)}
  ${TERRITORIES.map((id) => label(id, names, steps[id]))}`;
