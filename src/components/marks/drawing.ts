// Marks as SVG. Highlights and arrows lie under the pieces, and labels over them.
import { svg, type SVGTemplateResult } from 'lit';
import { LOCATIONS } from '../../engine/board/map.js';
import type { FactionId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import { isFaction, type Marks } from '../../engine/notation/marks.js';
import { coloursOf } from '../art/emblems.js';
import { type Box, overlapOf } from '../board/boxes.js';
import { wrap } from '../board/geometry.js';
import type { Point } from '../board/layout.js';
import type { MapState } from '../board/map-face.js';
import { disc, groupsAt, INK, IVORY, seatOf, TOKEN_HEIGHT } from '../board/pieces.js';
import { descentTo, locationsOf, pathOf, pointOf } from './spots.js';

/** For marks that are no faction's. */
const [PLAIN_ARROW, PLAIN_HIGHLIGHT] = ['#ffffff', '#00d5ff'];

const ARROW = { width: 24, head: 74, clearance: 62, bend: 0.12 };
const LABEL = { size: 44, letters: 20, letterWidth: 0.6, line: 52, padding: 20 };

export function ownerOf(map: MapState, { by, way: [start] }: Marks['arrows'][number]): FactionId | null {
  const there = isFaction(start!)
    ? [start]
    : locationsOf(start!).flatMap((each) => groupsAt(map, each).map(([seat]) => seat));
  return by ?? (distinct(there).length === 1 ? there[0]! : null);
}

function toward([x, y]: Point, [u, v]: Point, length: number): Point {
  const share = length / (Math.hypot(u - x, v - y) || 1);
  return [Math.round(x + (u - x) * share), Math.round(y + (v - y) * share)];
}

const between = ([x, y]: Point, [u, v]: Point): number => Math.hypot(u - x, v - y);

/** A straight way is bent a little, so that an arrow and its answer lie apart. */
function arrow(points: Point[], colour: string, most: number): SVGTemplateResult {
  const [[x, y], [u, v]] = [points[0]!, points.at(-1)!];
  const size = Math.min(most, Math.max(0.7, between([x, y], [u, v]) / 260));
  const bend: Point = [Math.round((x + u) / 2 + (v - y) * ARROW.bend), Math.round((y + v) / 2 - (u - x) * ARROW.bend)];
  const stops = points.length > 2 ? points.slice(1, -1) : [bend];
  const [first, last] = [stops[0]!, stops.at(-1)!];
  const room = between([u, v], last);
  const start = toward([x, y], first, Math.min(ARROW.clearance * size, between([x, y], first) / 2));
  const tip = toward([u, v], last, Math.min(ARROW.clearance * size, room * 0.4));
  const head = Math.min(ARROW.head * size, Math.max(40, room * 0.7));
  const neck = toward(tip, last, head);
  const [dx, dy] = [Math.round((neck[1] - tip[1]) * 0.55), Math.round((tip[0] - neck[0]) * 0.55)];
  const shaft = points.length > 2 ? `M${start}L${stops.join('L')}L${neck}` : `M${start}Q${bend} ${neck}`;
  const point = `M${tip}L${neck[0] + dx} ${neck[1] + dy}L${neck[0] - dx} ${neck[1] - dy}z`;
  // Two rims show any faction's colour on any ground.
  const layer = (paint: string, rim: number): SVGTemplateResult =>
    svg`<path d=${shaft} fill="none" stroke=${paint} stroke-width=${Math.round(ARROW.width * size) + rim} />
      <path d=${point} fill=${paint} stroke=${paint} stroke-width=${rim} />`;
  return svg`<g class="arrow">${layer(INK, 17)}${layer(IVORY, 10)}${layer(colour, 0)}</g>`;
}

function highlight({ by, spot }: Marks['highlight'][number]): SVGTemplateResult {
  const colour = by ? coloursOf(by)[0] : PLAIN_HIGHLIGHT;
  return svg`<g class="highlight" fill-rule="evenodd">
    <path d=${pathOf(spot)} fill=${colour} fill-opacity=".2" stroke=${IVORY} stroke-width="22" />
    <path d=${pathOf(spot)} fill="none" stroke=${colour} stroke-width="13" />
  </g>`;
}

function drawArrow(map: MapState, mark: Marks['arrows'][number], size: number, taken: Point[]): unknown {
  const [start, ...stops] = mark.way;
  const [owner, rest] = [ownerOf(map, mark), stops.map((spot) => pointOf(map, spot))];
  const from = isFaction(start!) ? descentTo(rest[0]!, taken) : pointOf(map, start!);
  return [
    arrow([from, ...rest], owner ? coloursOf(owner)[0] : PLAIN_ARROW, size),
    isFaction(start!) ? svg`<g transform="translate(${from})">${disc(start)}</g>` : [],
  ];
}

/** `size` is that of the pieces. */
export function underPieces(map: MapState, marks: Marks, size: number): unknown {
  const held = LOCATIONS.filter((location) => map.spice[location] || groupsAt(map, location).length > 0);
  const spots = [...held, ...marks.labels.map(({ spot }) => spot)];
  const taken = [...spots.map((spot) => pointOf(map, spot)), ...map.options.factions.map((seat) => seatOf(map, seat))];
  return [marks.highlight.map(highlight), marks.arrows.map((each) => drawArrow(map, each, size, taken))];
}

export interface Label extends Box {
  lines: string[];
  scale: number;
}

/** Each goes under what stands at its spot and under any label before it, and stays within `frame`. */
export function labelsOn(map: MapState, marks: Marks, size: number, frame: Box): Label[] {
  const scale = Math.max(0.6, Math.min(1.3, Math.max(frame.width, frame.height) / 1600));
  const placed: Label[] = [];
  for (const { spot, text } of marks.labels) {
    const lines = wrap(text, LABEL.letters);
    const letters = Math.max(...lines.map(({ length }) => length));
    const width = Math.round((letters * LABEL.size * LABEL.letterWidth + 2 * LABEL.padding) * scale);
    const height = Math.round((lines.length * LABEL.line + LABEL.padding) * scale);
    const [x, y] = pointOf(map, spot);
    const rows = Math.max(
      0,
      ...locationsOf(spot).map((each) => groupsAt(map, each).length || (map.spice[each] ? 1 : 0)),
    );
    const within = (at: number, start: number, room: number): number =>
      Math.round(Math.max(start + 8, Math.min(start + room - 8, at)));
    const label = {
      x: within(x - width / 2, frame.x, frame.width - width),
      y: within(rows > 0 ? y + (rows - 0.2) * TOKEN_HEIGHT * size : y - height / 2, frame.y, frame.height - height),
      ...{ width, height, lines, scale },
    };
    for (const other of placed) if (overlapOf(label, other) > 0) label.y = other.y + other.height + 6;
    placed.push(label);
  }
  return placed;
}

export const drawLabel = ({ x, y, width, height, lines, scale }: Label): SVGTemplateResult =>
  svg`<g class="mark-label">
    <rect x=${x} y=${y} width=${width} height=${height} rx=${Math.round(16 * scale)} fill="#fffdf5" stroke=${INK} stroke-width="4" />
    <text font-size=${LABEL.size} fill=${INK} transform="translate(${x + width / 2} ${y}) scale(${scale})">
      ${lines.map((line, row) => svg`<tspan x="0" y=${(row + 1) * LABEL.line - 1}>${line}</tspan>`)}
    </text>
  </g>`;
