// What shipments, moves and worm rides have in common: where forces may leave from, and where they may end.
import { type FactionId, type Place, RESERVES, type TerritoryId } from '../ids.js';
import { distinct } from '../lists.js';
import { announce, modified } from '../powers/power.js';
import { allyOf } from '../seating.js';
import type { Arrival, Known, Order, State, Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import { isOnBoard } from './annexes.js';
import { contains, flipped, type Forces, placesOf, totalOf } from './groups.js';
import { isLocation, POLAR_SINK, territoryOf } from './map.js';
import { groupAt, isFullFor, isInStorm, isPresent, occupantsOf, sharesWithAlly, transfer } from './presence.js';
import { isHome, keyOf } from './worlds.js';

const words = defineWords('forces', {
  none: ['movement.group', 'Choose at least one force.'],
  'too-many': ['movement.group', 'You have {forces} in {place}, which is not enough for that.'],
  'one-territory': ['movement.group', 'The forces must all come from one territory.'],
  'no-destination': ['movement.group', 'Choose where the forces are to go.'],
  'already-there': ['movement.within', 'Those forces are already in {to}.'],
  'off-board': ['movement.group', '{to} is not on the board.'],
  'out-of-storm': ['storm.blocks', '{from} is in the storm, and no force can leave it.'],
  'into-storm': ['storm.blocks', '{to} is in the storm.'],
  'full-shipment': [
    'shipment.occupancy',
    '{factions} already occupy {territory}, and a stronghold holds two factions.',
  ],
  full: ['movement.occupancy', '{factions} already occupy {territory}, and a stronghold holds two factions.'],
  ally: ['alliance.entry', 'Your ally has forces in {territory}, so yours cannot stop there.'],
});

/** Whether the seat really has these forces. */
export function refuseMissing(table: Table, seat: FactionId, forces: Forces): Refused | null {
  const place = placesOf(forces).find((each) => !contains(groupAt(table, seat, each), forces[each]!));
  return place ? words.refuse('too-many', { seat, place, forces: groupAt(table, seat, place) }) : null;
}

/** The one territory, or the reserves, that the forces set out from. */
export const sourceOf = (forces: Forces): Place => territoryOf(placesOf(forces)[0] ?? RESERVES);

/** What counts as one source: a territory, a foreign world, or all of a faction's own worlds. */
export const originOf = (table: Table, seat: FactionId, place: Place): Place =>
  isHome(table.options, seat, place) ? RESERVES : territoryOf(place);

/** The forces by the territory that they set out from. */
export const partsOf = (forces: Forces): Forces[] =>
  distinct(placesOf(forces).map(territoryOf)).map((territory) =>
    Object.fromEntries(Object.entries(forces).filter(([place]) => territoryOf(place) === territory)),
  );

/** Checks that an order has forces that can leave, and somewhere to go. `from` is the source that it names, if any. */
export function checkOrder(
  table: Table,
  seat: FactionId,
  { forces, to, from }: { forces: Forces; to: Place | null; from?: Place | null },
): (Order & { ok: true }) | Refused {
  const places = placesOf(forces);
  if (places.length === 0) return words.refuse('none');
  const origins = [...places, ...(from ? [from] : [])].map((place) => originOf(table, seat, place));
  const keys = places.map((place) => keyOf(table.options, seat, place));
  if (distinct(origins).length > 1 || distinct(keys).length < keys.length) return words.refuse('one-territory');
  const missing = refuseMissing(table, seat, forces);
  if (missing) return missing;
  const stormbound = places.find((place) => isInStorm(table, place));
  if (stormbound) return words.refuse('out-of-storm', { from: stormbound });
  if (to === null) return words.refuse('no-destination');
  return keys.includes(keyOf(table.options, seat, to))
    ? words.refuse('already-there', { to })
    : { ok: true, forces, to };
}

export function arrivalOf(seat: FactionId, { forces, to }: Order, by: Arrival['by']): Arrival {
  const from = sourceOf(forces);
  const alsoFrom = Object.keys(forces)
    .filter(isLocation)
    .map(territoryOf)
    .find((territory) => territory !== from);
  return { seat, from, ...(alsoFrom && { alsoFrom }), to, group: totalOf(forces), by };
}

const arrivesAsAdvisors = (known: Known, arrival: Arrival): boolean =>
  isLocation(arrival.to) && modified(known, 'arrivesAsAdvisors', false, arrival);

/** Whether the ally's forces stand in a territory that allies may not share (alliance.entry). */
export function isAllyIn(table: Table, seat: FactionId, territory: TerritoryId): boolean {
  const ally = allyOf(table, seat);
  return ally !== null && territory !== POLAR_SINK && isPresent(table, ally, territory) && !sharesWithAlly(table, seat);
}

export function refuseEntry(known: Known, arrival: Arrival, intoStorm = false): Refused | null {
  const { seat, to, by } = arrival;
  if (!isLocation(to)) return modified(known, 'entryRefusal', null, arrival);
  if (!isOnBoard(known, to)) return words.refuse('off-board', { to });
  const territory = territoryOf(to);
  if (!intoStorm && isInStorm(known, to)) return words.refuse('into-storm', { to });
  if (isFullFor(known, seat, territory) && !arrivesAsAdvisors(known, arrival)) {
    return words.refuse(by === 'shipment' ? 'full-shipment' : 'full', {
      territory,
      factions: occupantsOf(known, territory),
    });
  }
  if (by !== 'shipment' && isAllyIn(known, seat, territory)) return words.refuse('ally', { territory });
  return modified(known, 'entryRefusal', null, arrival);
}

/** Whether forces have come into a territory from outside it, and were not merely put there (ecaz.arrival.definition). */
export const isEntry = ({ from, to, by }: Arrival): boolean =>
  isLocation(to) && by !== 'placement' && territoryOf(to) !== from;

/** Lands forces that travel outside any shipment or move, and tells everyone. */
export function arrive(state: State, arrival: Arrival, forces: Forces): void {
  land(state, arrival, forces);
  announce(state, 'arrived', { ...arrival, offPlanet: false });
  announce(state, 'forcesSettled', {});
}

/** Puts the forces down. The caller announces the arrival once anything that comes first has settled. */
export function land(known: Known, arrival: Arrival, forces: Forces): void {
  transfer(known, arrival.seat, forces, arrival.to, flipped(arrival.group, arrivesAsAdvisors(known, arrival)));
}
