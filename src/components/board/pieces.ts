// What stands on the board: forces, spice, the players' markers and the storm.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { type Group, sizeOf } from '../../engine/board/groups.js';
import { BEHIND_SHIELD_WALL, SHIELD_WALL } from '../../engine/board/map.js';
import type { FactionId, LocationId, Place } from '../../engine/ids.js';
import { range } from '../../engine/lists.js';
import { coloursOf, emblemAt } from '../art/emblems.js';
import { SPICE_PATH, STORM_PATH } from '../art/paths.js';
import { anchorOf, PLANET, pointAt, shapeOf, spiceSpotOf, TRACK, wedge } from './geometry.js';
import type { Point } from './layout.js';
import type { MapState, Marker } from './map-face.js';

export const TOKEN_HEIGHT = 66;
export const POLAR_EDGE = 205;
/** The rim of every piece. */
export const IVORY = '#fff8e6';
export const INK = '#2c1d10';
const STAR = 'M0-15l4.4 10 10.6 1-8 7 2.4 10.6L0 8l-9.4 5.6L-7 3l-8-7 10.6-1z';

export const groupsAt = (map: MapState, place: Place): [FactionId, Group][] =>
  map.options.factions.flatMap((faction): [FactionId, Group][] => {
    const group = map.players[faction].forces[place];
    return group ? [[faction, group]] : [];
  });

const countOn = (group: Group): string =>
  [sizeOf({ ...group, token: 0 }), group.token && '?'].filter(Boolean).join('+');

export const widthOf = (group: Group): number => 86 + 24 * countOn(group).length;

/**
 * The emblem and the count. Elites are among the count and have a starred tag; advisors are hollow; a token is a question
 * mark. Its shadow is a line, since a blurring filter on every token would double the cost of painting the pieces.
 */
export function token(faction: FactionId, group: Group): SVGTemplateResult {
  const [width, [tint, onTint]] = [widthOf(group), coloursOf(faction)];
  const [fill, rim, ink] = group.advisor ? ['#f3f6ff', tint, tint] : [tint, IVORY, onTint];
  return svg`<g class="token ${group.advisor ? 'advisors' : ''}" data-faction=${faction}>
    <path d="M${(TOKEN_HEIGHT - width) / 2} 5h${width - TOKEN_HEIGHT}" stroke="#000" stroke-opacity=".33" stroke-width="76" />
    <rect x=${-width / 2} y=${-TOKEN_HEIGHT / 2} width=${width} height=${TOKEN_HEIGHT} rx=${TOKEN_HEIGHT / 2}
      fill=${fill} stroke=${rim} stroke-width="5" stroke-dasharray=${group.advisor ? 10 : 'none'} />
    ${emblemAt(faction, 35 - width / 2, 0, 44, ink)}
    <text x="23" y="17" font-size="48" fill=${ink}>${countOn(group)}</text>
    ${
      group.elite
        ? svg`<g class="elites" fill=${INK} transform="translate(${width / 2 + 14} -22)">
            <rect x="-30" y="-20" width="62" height="40" rx="20" fill=${IVORY} stroke=${INK} stroke-width="3" />
            <path d=${STAR} transform="translate(-11 0)" /><text x="16" y="12" font-size="34">${group.elite}</text>
          </g>`
        : nothing
    }
  </g>`;
}

export interface Standing {
  faction: FactionId;
  group: Group;
  at: Point;
  scale: number;
}

/** Where each group in a location stands. `size` enlarges them all. */
export function standingIn(map: MapState, location: LocationId, size = 1): Standing[] {
  const groups = groupsAt(map, location);
  const scale = groups.length > 2 ? 0.8 * size : size;
  return groups.map(([faction, group], row) => {
    const [x, y] = anchorOf(location);
    // A territory's name often stands just above the anchor, so a pile grows downward.
    return { faction, group, scale, at: [x, y + (groups.length > 2 ? -14 : 10) + row * TOKEN_HEIGHT * scale] };
  });
}

export const stack = (map: MapState, location: LocationId, size?: number): SVGTemplateResult[] =>
  standingIn(map, location, size).map(
    ({ faction, group, at, scale }) =>
      svg`<g data-place=${location} transform="translate(${at}) scale(${scale})">${token(faction, group)}</g>`,
  );

/** Spice lies on its printed site, or right against the forces that stand on it. */
export function pileSpot(map: MapState, location: LocationId, size = 1): Point {
  const [x, y] = anchorOf(location);
  return groupsAt(map, location).length === 0 ? spiceSpotOf(location) : [x, y - TOKEN_HEIGHT * size + 8];
}

export const pile = (map: MapState, location: LocationId, size = 1): SVGTemplateResult =>
  svg`<g data-place=${location} transform="translate(${pileSpot(map, location, size)}) scale(${size})">
    <g class="spice">
      <circle r="62" fill="var(--dune-spice,#ff8a1e)" fill-opacity=".33" />
      <path d=${SPICE_PATH} fill="var(--dune-spice,#ffa53a)" stroke="#7a3300" stroke-width="1.4" transform="scale(3.5)" />
      <text y="15" font-size="42" fill="var(--on-spice,#351400)">${map.spice[location]}</text>
    </g>
  </g>`;

export const seatOf = (map: MapState, faction: FactionId): Point =>
  pointAt(map.players[faction].circle + 0.58, TRACK - 14);

export const disc = (faction: FactionId, isAwaited = false): SVGTemplateResult =>
  svg`<circle r="42" fill=${coloursOf(faction)[0]} stroke=${isAwaited ? '#ffc94d' : IVORY} stroke-width=${isAwaited ? 13 : 5} />
    ${emblemAt(faction, 0, 0, 54)}`;

export const seats = (map: MapState, awaited: FactionId[] = []): SVGTemplateResult[] =>
  map.options.factions.map(
    (faction) =>
      svg`<g class="marker ${awaited.includes(faction) ? 'awaited' : ''}" data-faction=${faction}
        transform="translate(${seatOf(map, faction)})">${disc(faction, awaited.includes(faction))}</g>`,
  );

export const marker = ({ place, at, drawing }: Marker): SVGTemplateResult =>
  svg`<g data-place=${place} transform="translate(${at})"><g class="map-marker">${drawing}</g></g>`;

export const shieldWall = (map: MapState): unknown =>
  map.shieldWallDestroyed
    ? svg`<path class="breach" d=${shapeOf(SHIELD_WALL)!.path}
        fill="#1d0d05" fill-opacity=".63" stroke="#ff7a2e" stroke-width="8" stroke-dasharray="20 22" />`
    : BEHIND_SHIELD_WALL.map(
        (id) =>
          svg`<path class="sheltered" d=${shapeOf(id)!.path} fill="none" stroke="#2f8c99" stroke-width="6" stroke-dasharray="2 14" />`,
      );

/** The storm, and the sectors that it is about to sweep. */
export function storm(sector: number, distance: number | null = null): SVGTemplateResult {
  const [x, y] = pointAt(sector + 0.58, TRACK - 90);
  const ahead = range(sector + 1, sector + Math.min(distance ?? 0, 17));
  return svg`<path class="storm-ahead" d=${ahead.map((each) => wedge(each, POLAR_EDGE, PLANET)).join('')} fill="var(--dune-storm,#6b3fd0)" fill-opacity=".2" />
    <g class="storm" stroke="#d9c6ff" stroke-width="5">
      <path d="${wedge(sector, POLAR_EDGE, PLANET)}z" fill="var(--dune-storm,#3b2170)" fill-opacity=".5" />
      <path d="${wedge(sector, PLANET, TRACK)}z" fill="var(--dune-storm,#8b63e6)" fill-opacity=".55" />
      <path d=${STORM_PATH} fill="none" stroke="#fff" stroke-width="2" transform="translate(${x - 42} ${y - 42}) scale(3.5)" />
    </g>`;
}
