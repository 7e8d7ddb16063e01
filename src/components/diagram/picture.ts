// A situation and its marks as one drawing, for a diagram, a file and the editor. It measures nothing, and so needs no DOM.
import { svg, type SVGTemplateResult } from 'lit';
import { isLocation, TERRITORIES } from '../../engine/board/map.js';
import type { LocationId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import type { Marks } from '../../engine/notation/marks.js';
import type { Situation } from '../../engine/notation/situation.js';
import { type Box, boxAround, shifted } from '../board/boxes.js';
import { EXTENT } from '../board/geometry.js';
import type { Point } from '../board/layout.js';
import { mapFacesOf, type MapState, markersOn } from '../board/map-face.js';
import { SPICE_SIZE, stepsAside } from '../board/names.js';
import * as pieces from '../board/pieces.js';
import { settingOf, terrain } from '../board/terrain.js';
import { drawLabel, labelsOn, underPieces } from '../marks/drawing.js';
import { cropAround } from '../marks/spots.js';
import type { Words } from '../words/words.js';
import { mapOf } from './map-state.js';
import { say } from './messages.js';

const SANS = "'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";
const NARROW = `'Avenir Next Condensed', 'Roboto Condensed', 'Arial Narrow', 'Liberation Sans Narrow', ${SANS}`;
/** Of a letter in a territory's name, as a share of its size. */
const LETTER_WIDTH = 0.47;
const MARKER_SIZE = 84;

export interface Picture {
  /** In the map's units. */
  frame: Box;
  drawing: SVGTemplateResult;
}

const around = (at: Point, width: number, height: number): Box =>
  shifted({ x: -width / 2, y: -height / 2, width, height }, at);

function boxOfName(id: string, words: Words): Box {
  const { lines, size, at, angle } = settingOf(id, words);
  const [half, rise] = [
    (Math.max(...lines.map(({ length }) => length)) * size * LETTER_WIDTH) / 2,
    (lines.length * size) / 2,
  ];
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.abs(of((angle * Math.PI) / 180))) as [number, number];
  const reach: Point = [half * cos + rise * sin, half * sin + rise * cos];
  return shifted(boxAround([reach, [-reach[0], -reach[1]]]), at);
}

const boxesOfPieces = (map: MapState, held: LocationId[], size: number): Box[] => [
  ...held
    .flatMap((location) => pieces.standingIn(map, location, size))
    .map(({ group, at, scale }) =>
      around(at, (pieces.widthOf(group) + (group.elite ? 80 : 0)) * scale, pieces.TOKEN_HEIGHT * scale),
    ),
  ...Object.keys(map.spice).map((location) =>
    around(pieces.pileSpot(map, location, size), SPICE_SIZE * size, SPICE_SIZE * size),
  ),
  ...markersOn(map).map(({ at }) => around(at, MARKER_SIZE, MARKER_SIZE)),
];

/** An ally's emblem hangs on each player's marker. */
const allies = (map: MapState, { position }: Situation): unknown =>
  (position.alliances ?? [])
    .flatMap((pair) => [pair, pair.toReversed()])
    .filter(([seat]) => seat! in map.players)
    .map(([seat, ally]) => {
      const [x, y] = pieces.seatOf(map, seat!);
      return svg`<g class="ally" transform="translate(${Math.round(x - y * 0.052)} ${Math.round(y + x * 0.052)}) scale(.62)">${pieces.disc(ally!)}</g>`;
    });

/** In the one corner that no pack uses. */
function caption({ position: { turn, phase } }: Situation, words: Words): unknown {
  const lines = [turn && say(words, 'diagram.turn', { turn }), phase && words.phase(phase)].filter(Boolean);
  return lines.map(
    (line, row) =>
      svg`<text x=${EXTENT - 20} y=${EXTENT - 24 - 66 * (lines.length - 1 - row)} font-size="54" text-anchor="end" fill="currentColor">${line}</text>`,
  );
}

/** For the editor, whose map has no caption or strip, and has places to press `under` the pieces. */
export interface Extras {
  isBare?: boolean;
  under?: unknown;
}

export function pictureOf(
  situation: Situation,
  marks: Marks,
  words: Words,
  { isBare = false, under }: Extras = {},
): Picture {
  const [map, crop, { storm }] = [mapOf(situation), cropAround(marks.crop), situation.position];
  const isWhole = marks.crop.length === 0 && !isBare;
  // The more of the map there is to see, the larger the pieces must be.
  const size = Math.round(Math.max(100, Math.min(130, Math.max(crop.width, crop.height) / 13))) / 100;
  const held = distinct(Object.values(map.players).flatMap(({ forces }) => Object.keys(forces).filter(isLocation)));
  const labels = labelsOn(map, marks, size, crop);
  const homes = Object.fromEntries(TERRITORIES.map((id) => [id, boxOfName(id, words)]));
  const steps = stepsAside(homes, [...boxesOfPieces(map, held, size), ...labels]);
  const [strip] = isWhole ? mapFacesOf(map).flatMap((face) => face.strip?.(map, words) ?? []) : [];
  const drawing = svg`<g font-family=${SANS} font-weight="700" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
    <g font-family=${NARROW}>
      ${terrain(words, steps)}${pieces.shieldWall(map)}${storm ? pieces.storm(storm) : []}
      ${mapFacesOf(map).map(({ ground }) => ground?.(map, words))}
    </g>
    ${underPieces(map, marks, size)}${under}
    ${Object.keys(map.spice).map((location) => pieces.pile(map, location, size))}
    ${held.map((location) => pieces.stack(map, location, size))}
    ${markersOn(map).map(pieces.marker)}${marks.crop.length === 0 ? [allies(map, situation), pieces.seats(map)] : []}
    ${labels.map(drawLabel)}${isWhole ? caption(situation, words) : []}
    ${strip ? svg`<g transform="translate(0 ${EXTENT + 10})">${strip.drawing}</g>` : []}
  </g>`;
  return { frame: strip ? { ...crop, height: crop.height + strip.height + 10 } : crop, drawing };
}

export const viewBoxOf = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`;
