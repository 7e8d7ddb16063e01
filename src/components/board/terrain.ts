// The printed board: what never changes during a game.
import { svg, type SVGTemplateResult } from 'lit';
import { SECTORS, TERRITORIES, territoryAt } from '../../engine/board/map.js';
import { SPICE_BLOWS } from '../../engine/board/territories.js';
import type { TerritoryId } from '../../engine/ids.js';
import { SPICE_PATH } from '../art/icons.js';
import type { Words } from '../words/words.js';
import { anchorOf, PLANET, pointAt, spiceSpotOf, TRACK, wrap } from './geometry.js';
import { TERRITORY_SHAPES } from './layout.js';

const SECTOR_NUMBERS = Array.from({ length: SECTORS }, (_, index) => index + 1);
const TOWERS = 'M-44 22V-4h12v8h10v-22l22-16 22 16V4h10v-8h12v26z';

const paints = svg`<defs>
  <pattern id="ripples" width="120" height="46" patternUnits="userSpaceOnUse" patternTransform="rotate(-18)">
    <path d="M0 12q30-16 60 0t60 0M-30 35q30-14 60 0t60 0 60 0" fill="none" stroke="#8a5a1c" stroke-opacity=".1" stroke-width="3" />
  </pattern>
  <pattern id="crags" width="74" height="64" patternUnits="userSpaceOnUse" patternTransform="rotate(8)">
    <path d="M4 26l13-16 8 10 5-5 9 11M42 58l11-14 13 14" fill="none" stroke="#2c1505" stroke-opacity=".17" stroke-width="3" />
  </pattern>
  <radialGradient id="globe" cx=".44" cy=".4" r=".62">
    <stop offset="0" stop-color="#fff" stop-opacity=".12" />
    <stop offset=".65" stop-color="#b3560f" stop-opacity=".04" />
    <stop offset="1" stop-color="#6b2605" stop-opacity=".3" />
  </radialGradient>
  <radialGradient id="keep"><stop offset=".3" stop-color="#8a3324" /><stop offset="1" stop-color="#5c1c16" /></radialGradient>
  <radialGradient id="ice"><stop offset=".4" stop-color="#f6fbfa" /><stop offset="1" stop-color="#bcd9e2" /></radialGradient>
</defs>`;

function ground(id: TerritoryId, index: number): SVGTemplateResult {
  const { terrain, locations } = territoryAt(id);
  const { path } = TERRITORY_SHAPES[id]!;
  const [x, y] = anchorOf(locations[0]!);
  return svg`<path class="ground ${terrain} shade-${index % 4}" d=${path} />
    ${
      terrain === 'stronghold'
        ? svg`<path class="towers" d=${TOWERS} transform="translate(${x} ${y + 14})" />`
        : svg`<path class="grain ${terrain}" d=${path} />`
    }`;
}

export function label(id: TerritoryId, words: Words): SVGTemplateResult {
  const [x, y, angle, printedSize, letters] = TERRITORY_SHAPES[id]!.label;
  const size = printedSize * 1.2;
  const lines = wrap(words.place(id), letters);
  return svg`<text class="label ${territoryAt(id).terrain}" font-size=${size} transform="translate(${x} ${y}) rotate(${angle})">
    ${lines.map((line, row) => svg`<tspan x="0" y=${(row - lines.length / 2 + 0.85) * size * 0.95}>${line}</tspan>`)}
  </text>`;
}

function blowSite({ location, amount }: { location: string; amount: number }): SVGTemplateResult {
  return svg`<g class="blow-site" transform="translate(${spiceSpotOf(location)})">
    <path d=${SPICE_PATH} transform="scale(1.9)" /><text y="8">${amount}</text>
  </g>`;
}

function sectorNumber(sector: number): SVGTemplateResult {
  // A player's marker stands in the middle of every third sector, so the numbers stand to one side.
  const [x, y] = pointAt(sector + 0.2, (PLANET + TRACK) / 2);
  return svg`<text class="sector" x=${x} y=${y + 13}>${sector}</text>`;
}

export const terrain = (words: Words): SVGTemplateResult => svg`${paints}
  <circle class="track" r=${TRACK} />
  <path class="ticks" d=${SECTOR_NUMBERS.map((each) => `M${pointAt(each, PLANET)}L${pointAt(each, TRACK)}`).join('')} />
  ${SECTOR_NUMBERS.map(sectorNumber)}
  ${TERRITORIES.map(ground)}
  <path class="sector-lines" d=${SECTOR_NUMBERS.map((each) => `M0 0L${pointAt(each, PLANET)}`).join('')} />
  <path class="ground polar" d=${TERRITORY_SHAPES['polar-sink']!.path} />
  <circle class="globe" r=${PLANET} />
  ${Object.values(SPICE_BLOWS).map(blowSite)}
  ${TERRITORIES.map((id) => svg`<g data-name=${id}>${label(id, words)}</g>`)}`;
