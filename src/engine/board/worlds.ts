// Worlds as places, in a game where a pack opens them. A faction's reserves are its forces on its own world, so they stay under `reserves`;
// a garrison, and the forces on a faction's second world, are kept under the world's id.
import { type FactionId, type Place, RESERVES, type WorldId } from '../ids.js';
import { FACTIONS, fromBox, fromOptions, PACKS, packsOf } from '../packs/box.js';
import type { Options } from '../state.js';

export interface World {
  id: WorldId;
  name: string;
  native: FactionId;
  /** The population from which it is high. */
  threshold: number;
  strength: { high: number; low: number };
  /** What its occupier collects each turn. */
  spice: number;
  /** A second world, in the Advanced game: the home of the elites, who alone make up its population. */
  forElites?: true;
  /** It is on Arrakis itself. */
  isOnPlanet?: true;
}

export const USUAL_WORLD = { strength: { high: 2, low: 2 }, spice: 2 };

export const allWorlds = fromBox(() => {
  const worlds = PACKS.flatMap((pack) => pack.worlds ?? []);
  return FACTIONS.flatMap((faction) => worlds.filter(({ native }) => native === faction));
});

type Setup = Pick<Options, 'factions' | 'rules' | 'modules'>;

const byId = fromBox(() => new Map(allWorlds().map((world) => [world.id, world])));

export const isWorld = (id: string): boolean => byId().has(id);

export const isOffPlanet = (id: string): boolean => isWorld(id) && !worldAt(id).isOnPlanet;

export function worldAt(id: WorldId): World {
  const world = byId().get(id);
  if (!world) throw new Error(`There is no world "${id}".`);
  return world;
}

export const worldsIn = fromOptions((options: Setup): World[] =>
  packsOf(options).some((pack) => 'opensWorlds' in pack)
    ? allWorlds().filter(
        ({ native, forElites }) => options.factions.includes(native) && (!forElites || options.rules === 'advanced'),
      )
    : [],
);

export const hasWorlds = (options: Setup): boolean => worldsIn(options).length > 0;

export const isWorldIn = (options: Setup, id: string): boolean =>
  isWorld(id) && worldsIn(options).includes(worldAt(id));

/** The key under which a faction's forces in a place are kept. */
export function keyOf(options: Setup, seat: FactionId, place: Place): Place {
  const world = byId().get(place);
  return world?.native === seat && !world.forElites && hasWorlds(options) ? RESERVES : place;
}

/** Where a faction's elites go when they return to reserves. */
export const elitesHomeOf = (options: Setup, seat: FactionId): Place =>
  worldsIn(options).find(({ native, forElites }) => native === seat && forElites)?.id ?? RESERVES;

/** The keys under which a faction's reserves are kept. */
export const homesOf = (options: Setup, seat: FactionId): Place[] => [
  ...new Set([RESERVES, elitesHomeOf(options, seat)]),
];

export const isHome = (options: Setup, seat: FactionId, place: Place): boolean =>
  place === RESERVES || (byId().get(place)?.native === seat && isWorldIn(options, place));

/** The world on which a faction's reserves are, in a game that has worlds. */
export const homeworldOf = (options: Setup, seat: FactionId): WorldId | undefined =>
  worldsIn(options).find(({ native, forElites }) => native === seat && !forElites)?.id;
