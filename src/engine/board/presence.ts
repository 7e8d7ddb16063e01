// Who stands where, and the few ways in which forces change place.
import {
  type FactionId,
  type LocationId,
  type Place,
  RESERVES,
  TANKS,
  type TerritoryId,
  type WorldId,
} from '../ids.js';
import { distinct, omit } from '../lists.js';
import { announce, modified } from '../powers/power.js';
import { allyOf, withAlly } from '../seating.js';
import type { Known, State, Table } from '../state.js';
import { siteOf, strongholdsOn } from './annexes.js';
import { fightersIn, flipped, type Forces, type Group, minus, placesOf, plus, sizeOf, totalOf } from './groups.js';
import { CITIES, isAnnex, isLocation, isStronghold, locationAt, locationsIn, isSite, territoryOf } from './map.js';
import { elitesHomeOf, homesOf, isWorld, keyOf, worldsIn } from './worlds.js';

export function isInStorm(table: Table, place: Place): boolean {
  if (!isLocation(place)) return false;
  const { sector } = locationAt(place);
  return (sector ?? (isSite(place) && locationAt(siteOf(table, place)).sector)) === table.storm;
}

const NOBODY: Group = Object.freeze({});

export const groupAt = (table: Table, seat: FactionId, place: Place): Group =>
  table.players[seat].forces[keyOf(table.options, seat, place)] ?? NOBODY;

export const reservesOf = (table: Table, seat: FactionId): Group =>
  totalOf(forcesAt(table, seat, homesOf(table.options, seat)));

export const tanksOf = (table: Table, seat: FactionId): Group => groupAt(table, seat, TANKS);

export const locationsHeld = (table: Table, seat: FactionId): LocationId[] =>
  placesOf(table.players[seat].forces).filter(isLocation);

export const territoriesHeld = (table: Table, seat: FactionId): TerritoryId[] =>
  distinct(locationsHeld(table, seat).map(territoryOf));

/** The worlds on which a faction has forces, its own included. */
export const worldsHeld = (table: Table, seat: FactionId): WorldId[] =>
  worldsIn(table.options).flatMap(({ id }) => (isPresent(table, seat, id) ? [id] : []));

/** A copy of a faction's forces in those of the places where it has any. */
export function forcesAt(table: Table, seat: FactionId, places: readonly Place[]): Forces {
  const found: Forces = {};
  for (const place of places) {
    const group = groupAt(table, seat, place);
    if (sizeOf(group) > 0) found[place] = { ...group };
  }
  return found;
}

export const forcesIn = (table: Table, seat: FactionId, territory: TerritoryId): Forces =>
  forcesAt(table, seat, locationsIn(territory));

/** Those that are free to leave (storm.blocks). */
export const forcesClearOfStorm = (table: Table, seat: FactionId, territory: TerritoryId): Forces =>
  forcesAt(
    table,
    seat,
    locationsIn(territory).filter((location) => !isInStorm(table, location)),
  );

const byTerritory = new WeakMap<Forces, Map<TerritoryId, Group>>();

/** A faction's forces are replaced and never changed, and are asked about far more often than they move. */
export function groupIn(table: Table, seat: FactionId, territory: TerritoryId): Readonly<Group> {
  const { forces } = table.players[seat];
  let groups = byTerritory.get(forces);
  if (!groups) {
    byTerritory.set(forces, (groups = new Map()));
    for (const place in forces) groups.set(territoryOf(place), plus(groups.get(territoryOf(place)), forces[place]));
  }
  return groups.get(keyOf(table.options, seat, territory)) ?? NOBODY;
}

/** With any token, advisors too. */
export const isPresent = (table: Table, seat: FactionId, territory: TerritoryId): boolean =>
  sizeOf(groupIn(table, seat, territory)) > 0;

export const isEmpty = (table: Table, territory: TerritoryId): boolean =>
  !table.options.factions.some((seat) => isPresent(table, seat, territory));

export const occupies = (table: Table, seat: FactionId, territory: TerritoryId): boolean =>
  fightersIn(groupIn(table, seat, territory)) > 0;

export const occupantsOf = (table: Table, territory: TerritoryId): FactionId[] =>
  table.options.factions.filter((seat) => occupies(table, seat, territory));

export const occupiesCity = (table: Table, seat: FactionId): boolean =>
  CITIES.some((city) => occupies(table, seat, city));

/** A stronghold or a site holds two factions, and is shipped to at the lower price. */
export const isEnclosed = (territory: TerritoryId): boolean => isStronghold(territory) || isAnnex(territory);

/** Whether a faction and its ally may stand in one territory, and count as one there. */
export const sharesWithAlly = (table: Table, seat: FactionId): boolean =>
  allyOf(table, seat) !== null && modified(table as Known, 'sharesWithAlly', false, { seat });

/** The factions, less the second of two allies who count as one. */
export const campsAmong = (table: Table, factions: FactionId[]): FactionId[] =>
  factions.filter((seat, at) => !(factions.slice(0, at).includes(allyOf(table, seat)!) && sharesWithAlly(table, seat)));

/** A faction, with its ally if the two stand as one in this territory. */
export const comradesOf = (table: Table, seat: FactionId, territory: TerritoryId): FactionId[] =>
  sharesWithAlly(table, seat) && !isWorld(territory) && occupies(table, allyOf(table, seat)!, territory)
    ? withAlly(table, seat)
    : [seat];

/** Whether this faction would be a third one there. */
export function isFullFor(table: Table, seat: FactionId, territory: TerritoryId): boolean {
  const occupants = isEnclosed(territory) ? occupantsOf(table, territory) : [];
  return occupants.length > 1 && !occupants.includes(seat) && campsAmong(table, [...occupants, seat]).length > 2;
}

/** victory.control. Allies who share a stronghold both count it, and their alliance counts it once. */
export function controls(table: Table, seat: FactionId, territory: TerritoryId): boolean {
  const isFriend = (each: FactionId): boolean => each === seat || each === allyOf(table, seat);
  return occupies(table, seat, territory) && occupantsOf(table, territory).every(isFriend);
}

export const strongholdsOf = (table: Table, seat: FactionId): TerritoryId[] =>
  strongholdsOn(table).filter((stronghold) => controls(table, seat, stronghold));

function setGroup(table: Table, seat: FactionId, place: Place, group: Group): void {
  const player = table.players[seat];
  const key = keyOf(table.options, seat, place);
  player.forces = sizeOf(group) > 0 ? { ...player.forces, [key]: group } : omit(player.forces, key);
}

/** Takes forces from where they are and puts them in one place, where they may show another side. */
export function transfer(table: Table, seat: FactionId, forces: Forces, to: Place, arriving = totalOf(forces)): void {
  for (const [from, group] of Object.entries(forces))
    setGroup(table, seat, from, minus(groupAt(table, seat, from), group));
  setGroup(table, seat, to, plus(groupAt(table, seat, to), arriving));
}

/** Brings forces from the Tanks to reserves, the elites to their own world if they have one. */
export function bringBack(table: Table, seat: FactionId, { normal, elite }: Group): void {
  transfer(table, seat, { [TANKS]: { normal } }, RESERVES);
  transfer(table, seat, { [TANKS]: { elite } }, elitesHomeOf(table.options, seat));
}

/** Sends forces back to reserves, the elites to their own world if they have one. */
export function withdraw(table: Table, seat: FactionId, forces: Forces): Group {
  const group = kill(table, seat, forces);
  bringBack(table, seat, flipped(group, false));
  return group;
}

/** Sends forces to the Tanks, where an advisor is a force like any other. */
export function kill(table: Table, seat: FactionId, forces: Forces): Group {
  const dead = totalOf(forces);
  transfer(table, seat, forces, TANKS, plus({ ...dead, advisor: 0, token: 0 }, { normal: dead.advisor }));
  return dead;
}

/** Kills all of a faction's forces in a territory. Gives them, or `null` if there were none. */
export function wipeOut(state: State, seat: FactionId, territory: TerritoryId): Group | null {
  if (!isPresent(state, seat, territory)) return null;
  announce(state, 'struck', { seat, places: locationsIn(territory) });
  return kill(state, seat, forcesIn(state, seat, territory));
}
