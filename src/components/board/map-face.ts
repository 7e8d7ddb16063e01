// What the map is drawn from, in a game and in a diagram alike, and what a pack adds to it.
import type { Forces } from '../../engine/board/groups.js';
import type { FactionId, Place, TerritoryId } from '../../engine/ids.js';
import { packsOf } from '../../engine/packs/box.js';
import { faceWith } from '../../engine/packs/faces.js';
import type { Options, Table } from '../../engine/state.js';
import type { Berth, Point } from './layout.js';

/** A game's table is one. A store's fields may be left out. */
export interface MapState extends Pick<Table, 'spice' | 'annexes' | 'shieldWallDestroyed' | 'packs'> {
  options: Pick<Options, 'factions' | 'rules' | 'modules'>;
  players: Record<FactionId, { circle: number; forces: Readonly<Forces> }>;
}

export interface MapNames {
  place(id: Place): string;
}

/** A small token on the map. A territory's name steps aside for it. */
export interface Marker {
  /** What a press on it picks. */
  place: Place;
  at: Point;
  /** About 80 across, around the origin. */
  drawing: unknown;
}

/** The face of a pack that draws on the map, as SVG in the map's own units. It needs none of the pack's rules. */
export interface MapFace {
  /** Where each of its annexes is drawn. */
  berths?: Record<TerritoryId, Berth>;
  /** It lies under the lights of a form. */
  ground?(map: MapState, names: MapNames): unknown;
  markers?(map: MapState): Marker[];
  /** For a picture: a strip of this height under the planet, with its top at the origin. A game has `besideBoard` for it. */
  strip?(map: MapState, names: MapNames): { height: number; drawing: unknown };
}

declare module '../../engine/packs/manifest.js' {
  interface Faces {
    map: MapFace;
  }
}

export const mapFacesOf = ({ options }: MapState): MapFace[] =>
  packsOf(options).flatMap(({ id }) => faceWith(id, 'map') ?? []);

export const markersOn = (map: MapState): Marker[] => mapFacesOf(map).flatMap(({ markers }) => markers?.(map) ?? []);

/** The public fields of a pack's store. */
export const storeOn = <Fields>({ packs }: MapState, id: string): Partial<Fields> => packs?.[id] ?? {};
