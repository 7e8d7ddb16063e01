// The things of a game, as a stored position names them.
import * as v from 'valibot';
import type { Group } from '../../engine/board/groups.js';
import { isLocation, isTerritory } from '../../engine/board/map.js';
import { addedSpiceCards } from '../../engine/board/territories.js';
import { isWorld } from '../../engine/board/worlds.js';
import { BATTLE_KINDS, CHEAP_HERO, isCard } from '../../engine/cards/faces.js';
import { type FactionId, RESERVES, TANKS } from '../../engine/ids.js';
import { isLeader } from '../../engine/leaders/discs.js';
import { count, faction, mapOf, type Schema, shape } from './parts.js';

export const idOf = (what: string, isKnown: (id: string) => boolean): Schema<string> =>
  v.custom<string>(
    (id) => typeof id === 'string' && isKnown(id),
    (issue) => `Expected ${what} but received ${issue.received}`,
  );

export const card = idOf('a card', isCard);
export const cardKind = v.picklist([...BATTLE_KINDS, 'special-weapon', 'special']);
export const leader = idOf('a leader', (id) => isLeader(id) || id === CHEAP_HERO);
export const territory = idOf('a territory', (id) => isTerritory(id) || isWorld(id));
export const location = idOf('a location', isLocation);

const isSpiceCard = (id: string): boolean =>
  id === 'worm' || isTerritory(id) || addedSpiceCards().some((card) => card.id === id);
export const spiceCard = idOf('a spice card', isSpiceCard);

const isPlace = (id: string): boolean => id === RESERVES || id === TANKS || isLocation(id) || isWorld(id);
export const place = idOf('a place', isPlace);
export const placeOrSpiceCard = idOf('a place or a spice card', (id) => isPlace(id) || isSpiceCard(id));
export const placeOrTerritory = idOf('a place or a territory', (id) => isPlace(id) || isTerritory(id));

/** Only the seated factions have an entry, which is for the invariants to check. */
export const byFaction = <Value>(value: Schema<Value>): Schema<Record<FactionId, Value>> => mapOf(faction, value);

export const group = shape<Group>()({
  normal: v.optional(count),
  elite: v.optional(count),
  advisor: v.optional(count),
  token: v.optional(count),
});
export const forces = mapOf(place, group);
