// Homeworlds as places. A faction's reserves are its forces on its own world, so they stay under `reserves`;
// a garrison, and the forces on a faction's second world, are kept under the world's id.
import { type FactionId, type Place, RESERVES, type WorldId } from '../ids.js';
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
}

const usual = { strength: { high: 2, low: 2 }, spice: 2 };

export const WORLDS: readonly World[] = [
  { ...usual, id: 'caladan', name: 'Caladan', native: 'atreides', threshold: 6 },
  {
    id: 'wallach-ix',
    name: 'Wallach IX',
    native: 'bene-gesserit',
    threshold: 11,
    strength: { high: 3, low: 2 },
    spice: 1,
  },
  { id: 'kaitain', name: 'Kaitain', native: 'emperor', threshold: 5, strength: { high: 2, low: 3 }, spice: 2 },
  {
    id: 'salusa-secundus',
    name: 'Salusa Secundus',
    native: 'emperor',
    threshold: 2,
    strength: { high: 3, low: 2 },
    spice: 0,
    forElites: true,
  },
  { ...usual, id: 'southern-hemisphere', name: 'Southern Hemisphere', native: 'fremen', threshold: 3 },
  { ...usual, id: 'junction', name: 'Junction', native: 'guild', threshold: 5 },
  { ...usual, id: 'giedi-prime', name: 'Giedi Prime', native: 'harkonnen', threshold: 7 },
  { ...usual, id: 'ix', name: 'Ix', native: 'ixians', threshold: 5 },
  { ...usual, id: 'tleilax', name: 'Tleilax', native: 'tleilaxu', threshold: 9 },
  { ...usual, id: 'tupile', name: 'Tupile', native: 'choam', threshold: 11 },
  { ...usual, id: 'richese', name: 'Richese', native: 'richese', threshold: 10, spice: 1 },
  { ...usual, id: 'ecaz', name: 'Ecaz', native: 'ecaz', threshold: 7 },
  { ...usual, id: 'grumman', name: 'Grumman', native: 'moritani', threshold: 8 },
];

type Setup = Pick<Options, 'factions' | 'rules' | 'modules'>;

const byId = new Map(WORLDS.map((world) => [world.id, world]));

export const isWorld = (id: string): boolean => byId.has(id);

/** Every world but the one that is on Arrakis itself. */
export const isOffPlanet = (id: string): boolean => isWorld(id) && id !== 'southern-hemisphere';

export function worldAt(id: WorldId): World {
  const world = byId.get(id);
  if (!world) throw new Error(`There is no world "${id}".`);
  return world;
}

export const hasWorlds = ({ modules }: Pick<Setup, 'modules'>): boolean => modules.includes('homeworlds');

export const worldsIn = (options: Setup): World[] =>
  hasWorlds(options)
    ? WORLDS.filter(
        ({ native, forElites }) => options.factions.includes(native) && (!forElites || options.rules === 'advanced'),
      )
    : [];

export const isWorldIn = (options: Setup, id: string): boolean =>
  isWorld(id) && worldsIn(options).includes(worldAt(id));

/** The key under which a faction's forces in a place are kept. */
export function keyOf(options: Setup, seat: FactionId, place: Place): Place {
  const world = hasWorlds(options) ? byId.get(place) : undefined;
  return world?.native === seat && !world.forElites ? RESERVES : place;
}

/** Where a faction's elites go when they return to reserves. */
export const elitesHomeOf = (options: Setup, seat: FactionId): Place =>
  worldsIn(options).find(({ native, forElites }) => native === seat && forElites)?.id ?? RESERVES;

/** The keys under which a faction's reserves are kept. */
export const homesOf = (options: Setup, seat: FactionId): Place[] => [
  ...new Set([RESERVES, elitesHomeOf(options, seat)]),
];

export const isHome = (options: Setup, seat: FactionId, place: Place): boolean =>
  place === RESERVES || (byId.get(place)?.native === seat && isWorldIn(options, place));

/** The world on which a faction's reserves are, in a game that has worlds. */
export const homeworldOf = (options: Setup, seat: FactionId): WorldId | undefined =>
  worldsIn(options).find(({ native, forElites }) => native === seat && !forElites)?.id;
