// The worlds in a picture: a row of tiles under the planet, each with the forces that are on it.
import { svg } from 'lit';
import { coloursOf } from '../../components/art/emblems.js';
import type { MapFace, MapState } from '../../components/board/map-face.js';
import { token } from '../../components/board/pieces.js';
import { type Group, sizeOf } from '../../engine/board/groups.js';
import { keyOf, type World, worldsIn } from '../../engine/board/worlds.js';
import type { FactionId } from '../../engine/ids.js';

const [WIDTH, GAP, HEAD, ROW] = [290, 16, 80, 84];

const groupsOn = (state: MapState, { id }: World): [FactionId, Group][] =>
  state.options.factions.flatMap((faction): [FactionId, Group][] => {
    const group = state.players[faction].forces[keyOf(state.options, faction, id)];
    return group && sizeOf(group) > 0 ? [[faction, group]] : [];
  });

export const map: MapFace = {
  strip(state, names) {
    const worlds = worldsIn(state.options);
    const height = HEAD + ROW * Math.max(1, ...worlds.map((world) => groupsOn(state, world).length));
    const tile = (world: World, at: number): unknown =>
      svg`<g data-place=${world.id} transform="translate(${(at - (worlds.length - 1) / 2) * (WIDTH + GAP)} 0)">
        <rect x=${-WIDTH / 2} width=${WIDTH} height=${height} rx="22" stroke=${coloursOf(world.native)[0]} stroke-width="6"
          fill=${coloursOf(world.native)[0]} fill-opacity=".15" />
        <text y="54" font-size=${names.place(world.id).length > 13 ? 25 : 36} fill="currentColor">${names.place(world.id)}</text>
        ${groupsOn(state, world).map(([faction, group], row) => svg`<g transform="translate(0 ${HEAD + 34 + ROW * row})">${token(faction, group)}</g>`)}
      </g>`;
    return { height: height + GAP, drawing: worlds.map(tile) };
  },
};
