// One player's turn of Shipment and Movement, from its start to the parting of allies at its end.
import { isAllyIn } from '../board/arrival.js';
import { territoryOf } from '../board/map.js';
import { territoriesHeld, wipeOut } from '../board/presence.js';
import type { FactionId, TerritoryId } from '../ids.js';
import { isMarked, lapse } from '../marks.js';
import { announce } from '../powers/power.js';
import { allyOf } from '../seating.js';
import type { Shipping, State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';

const words = defineWords('shipping', {
  parted: ['alliance.separation', '{seat} lost {forces} in {territory}: allies cannot share a territory.', 'personal'],
});

/** A mark on a faction that has found its ally in the middle of a turn of Shipment and Movement. */
export const JUST_ALLIED = 'just-allied';

export function shippingOf(table: Table): Shipping {
  if (!table.shipping) throw new Error('Nobody is shipping or moving.');
  return table.shipping;
}

export function startShipping(state: State, seat: FactionId): void {
  state.shipping = {
    seat,
    shipped: false,
    movesLeft: 1,
    shipment: null,
    landed: null,
    move: null,
    karamaRate: null,
    offer: null,
  };
}

/** Whether this seat has yet to end its turn of Shipment and Movement, in which a card may allow a second shipment. */
export function mayYetShip(table: Table, seat: FactionId): boolean {
  if (table.phase !== 'shipment') return ['storm', 'blow', 'charity', 'bidding', 'revival'].includes(table.phase);
  return !table.done.includes(seat);
}

/** Whether this seat is due a shipment in this turn. */
export const isShipmentOpen = (table: Table, seat: FactionId): boolean =>
  mayYetShip(table, seat) && !(table.shipping?.seat === seat && table.shipping.shipped);

/** Where this seat's forces die if its turn ends now (alliance.ship-through, alliance.separation). */
export function doomedTerritories(table: Table, seat: FactionId): TerritoryId[] {
  const ally = allyOf(table, seat);
  const shippedTo = isMarked(table, JUST_ALLIED, seat)
    ? []
    : table.players[seat].shipments.map(({ to }) => territoryOf(to));
  if (!ally) return [];
  return territoriesHeld(table, seat).filter(
    (territory) => isAllyIn(table, seat, territory) && (table.done.includes(ally) || shippedTo.includes(territory)),
  );
}

export function endShipping(state: State): void {
  const { seat } = shippingOf(state);
  for (const territory of doomedTerritories(state, seat)) {
    words.log(state, 'parted', { seat, territory, forces: wipeOut(state, seat, territory)! });
  }
  state.done = [...state.done, seat];
  state.shipping = null;
  lapse(state, 'move');
  lapse(state, 'shipping');
  announce(state, 'forcesSettled', {});
  announce(state, 'shippingEnded', {});
}
