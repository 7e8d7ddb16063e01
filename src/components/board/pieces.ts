// What stands on the board: forces, spice, the players' markers and the storm.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { locationsOn } from '../../engine/board/annexes.js';
import { type Group, sizeOf } from '../../engine/board/groups.js';
import { BEHIND_SHIELD_WALL, SHIELD_WALL } from '../../engine/board/map.js';
import type { FactionId, LocationId, Place } from '../../engine/ids.js';
import type { Table } from '../../engine/state.js';
import { emblemAt } from '../art/emblems.js';
import { iconPath, SPICE_PATH } from '../art/icons.js';
import { anchorOf, PLANET, pointAt, spiceSpotOf, TRACK, wedge } from './geometry.js';
import { type Point, TERRITORY_SHAPES } from './layout.js';

const TOKEN_HEIGHT = 66;
const POLAR_EDGE = 205;
const STAR = 'M0-15l4.4 10 10.6 1-8 7 2.4 10.6L0 8l-9.4 5.6L-7 3l-8-7 10.6-1z';

export const groupsAt = (table: Table, place: Place): [FactionId, Group][] =>
  table.options.factions.flatMap((faction): [FactionId, Group][] => {
    const group = table.players[faction].forces[place];
    return group ? [[faction, group]] : [];
  });

/** What the pieces on the board are drawn from. Most moves replace none of it. */
export const piecesKey = (table: Table): unknown[] => [
  table.spice,
  table.storm,
  ...table.options.factions.map((faction) => table.players[faction].forces),
];

/** The emblem and the count. Elites are among the count and have a starred tag; advisors are hollow; a token is a question mark. */
export function token(faction: FactionId, group: Group): SVGTemplateResult {
  const count = [sizeOf({ ...group, token: 0 }), group.token && '?'].filter(Boolean).join('+');
  const width = 86 + 24 * count.length;
  return svg`<g class="token ${group.advisor ? 'advisors' : ''}" data-faction=${faction}>
    <path class="shadow" d="M${(TOKEN_HEIGHT - width) / 2} 5h${width - TOKEN_HEIGHT}" />
    <rect x=${-width / 2} y=${-TOKEN_HEIGHT / 2} width=${width} height=${TOKEN_HEIGHT} rx=${TOKEN_HEIGHT / 2} />
    ${emblemAt(faction, 35 - width / 2, 0, 44)}
    <text x="23" y="17">${count}</text>
    ${
      group.elite
        ? svg`<g class="elites" transform="translate(${width / 2 + 14} -22)">
            <rect x="-30" y="-20" width="62" height="40" rx="20" />
            <path d=${STAR} transform="translate(-11 0)" /><text x="16" y="12">${group.elite}</text>
          </g>`
        : nothing
    }
  </g>`;
}

function stack(table: Table, location: LocationId): SVGTemplateResult[] {
  const groups = groupsAt(table, location);
  if (groups.length === 0) return [];
  const [x, y] = anchorOf(location);
  const scale = groups.length > 2 ? 0.8 : 1;
  const step = TOKEN_HEIGHT * scale;
  // A territory's name often stands just above the anchor, so a pile grows downward.
  const top = y + (groups.length > 2 ? -14 : 10);
  return groups.map(
    ([faction, group], row) =>
      svg`<g data-place=${location} transform="translate(${x} ${top + row * step}) scale(${scale})">
        ${token(faction, group)}
      </g>`,
  );
}

/** Draws each location that holds anything. One is drawn again only when its own forces or spice have changed. */
export function eachHeld(table: Table, draw: (location: LocationId) => unknown, also: unknown[] = []): unknown {
  const keyOf = (location: LocationId): unknown[] => [
    table.spice[location],
    ...table.options.factions.map((faction) => table.players[faction].forces[location]),
  ];
  return repeat(
    locationsOn(table).filter((location) => location in table.annexes || keyOf(location).some(Boolean)),
    String,
    (location) => guard([...keyOf(location), ...also], () => draw(location)),
  );
}

export const forces = (table: Table): unknown => eachHeld(table, (location) => stack(table, location));

/** Spice lies on its printed site, or right against the forces that stand on it. */
function pileSpot(table: Table, location: LocationId): Point {
  const [[x, y], site] = [anchorOf(location), spiceSpotOf(location)];
  return groupsAt(table, location).length === 0 ? site : [x, y - TOKEN_HEIGHT + 8];
}

/** Keyed by amount, so that a pile that changes is drawn anew and plays its animation. */
export const spice = (table: Table): unknown =>
  repeat(
    Object.entries(table.spice).filter(([, amount]) => amount > 0),
    String,
    ([location, amount]) =>
      svg`<g data-place=${location} transform="translate(${pileSpot(table, location)})">
        <g class="spice"><circle r="62" /><path d=${SPICE_PATH} transform="scale(3.5)" /><text y="15">${amount}</text></g>
      </g>`,
  );

export const markers = (table: Table, awaited: FactionId[]): SVGTemplateResult[] =>
  table.options.factions.map(
    (faction) =>
      svg`<g class="marker ${awaited.includes(faction) ? 'awaited' : ''}" data-faction=${faction}
        transform="translate(${pointAt(table.players[faction].circle + 0.58, TRACK - 14)})">
        <circle r="42" />${emblemAt(faction, 0, 0, 54)}
      </g>`,
  );

export const shieldWall = (table: Table): unknown =>
  table.shieldWallDestroyed
    ? svg`<path class="breach" d=${TERRITORY_SHAPES[SHIELD_WALL]!.path} />`
    : BEHIND_SHIELD_WALL.map((id) => svg`<path class="sheltered" d=${TERRITORY_SHAPES[id]!.path} />`);

/** The storm, and the sectors that it is about to sweep. */
export function storm(table: Table): SVGTemplateResult {
  const [x, y] = pointAt(table.storm + 0.58, TRACK - 90);
  const ahead = Array.from({ length: Math.min(table.stormDistance ?? 0, 17) }, (_, step) => table.storm + step + 1);
  return svg`<path class="storm-ahead" d=${ahead.map((sector) => wedge(sector, POLAR_EDGE, PLANET)).join('')} />
    <g class="storm">
      <path class="cloud" d="${wedge(table.storm, POLAR_EDGE, PLANET)}z" />
      <path class="front" d="${wedge(table.storm, PLANET, TRACK)}z" />
      <path class="wind" d=${iconPath('storm')} transform="translate(${x - 42} ${y - 42}) scale(3.5)" />
    </g>`;
}
