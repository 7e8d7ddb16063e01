// The one quote for every shipment: the engine, the forms and the bots all ask it.
import { arrivalOf, checkOrder, isAllyIn, refuseEntry, sourceOf } from '../board/arrival.js';
import { countOf, type Forces } from '../board/groups.js';
import { isLocation, isStronghold, LOCATIONS, territoryOf } from '../board/map.js';
import { forcesAt, forcesClearOfStorm, isInStorm, territoriesHeld } from '../board/presence.js';
import { type FactionId, type Place, RESERVES, TANKS } from '../ids.js';
import type { Route } from '../powers/hooks.js';
import { modified } from '../powers/power.js';
import type { Quoted } from '../prompts/question.js';
import { type Bill, legsOf, splitPrice } from '../spice/bill.js';
import type { Known, Order, Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Sentence } from '../words/facts.js';

const words = defineWords('shipment', {
  'from-reserves': ['shipment.cost', 'From off-planet: 1 spice a force into a stronghold, 2 anywhere else.'],
  'one-way': ['shipment.one-way', 'Your forces can only be shipped from reserves onto the board.'],
  'karama-rate': ['karama.shipment', 'Half price, bought with a Karama and paid to the bank.'],
  'must-leave': [
    'alliance.ship-through',
    'Your ally is in {territory}. Your forces there die unless they move out this turn.',
  ],
  'into-storm': ['fremen.storm-shipment', '{to} is in the storm: half of these forces will die.'],
});

const FROM_RESERVES: Route = { ok: true, note: words.say('from-reserves'), offPlanet: true };

export interface ShipmentAnswer {
  from?: Place | null;
  forces: Forces;
  to: Place | null;
  allyPays?: number | null;
}

export interface Fare {
  ok: true;
  route: Route;
  fullPrice: number;
  price: number;
  /** Why one force travels free, if one does. */
  freeForce: Sentence | null;
  /** The rules that shaped it. */
  notes: Sentence[];
  atKaramaRate: boolean;
}

export function routeOf(known: Known, seat: FactionId, from: Place, to: Place): Route | Refused {
  if (from === TANKS || to === TANKS) return words.refuse('one-way');
  const printed = from === RESERVES && isLocation(to) ? FROM_RESERVES : words.refuse('one-way');
  return modified(known, 'shipmentRoute', printed, { seat, from, to });
}

/** Whether an order may travel, and at what price, whoever pays it. */
export function fareOf(known: Known, seat: FactionId, order: Order): Fare | Refused {
  const route = routeOf(known, seat, sourceOf(order.forces), order.to);
  if (!route.ok) return route;
  const refusal = refuseEntry(known, arrivalOf(seat, order, 'shipment'), route.intoStorm);
  if (refusal) return refusal;
  const each = route.free ? 0 : isLocation(order.to) && !isStronghold(territoryOf(order.to)) ? 2 : 1;
  const freeForce = modified(known, 'freeForce', null, { seat, order, route });
  const fullPrice = (countOf(order.forces) - (freeForce ? 1 : 0)) * each;
  const atKaramaRate = route.offPlanet === true && known.shipping?.seat === seat && known.shipping.karamaRate !== null;
  const discount = atKaramaRate
    ? words.say('karama-rate')
    : route.free
      ? null
      : modified(known, 'halfPrice', null, { seat });
  return {
    ok: true,
    route,
    fullPrice,
    price: discount ? Math.ceil(fullPrice / 2) : fullPrice,
    freeForce,
    notes: [route.note, freeForce, discount].filter((note) => note !== null),
    atKaramaRate,
  };
}

function warningsFor(table: Table, seat: FactionId, to: Place): Sentence[] {
  const territory = territoryOf(to);
  return [
    ...(isLocation(to) && isAllyIn(table, seat, territory) ? [words.say('must-leave', { territory })] : []),
    ...(isInStorm(table, to) ? [words.say('into-storm', { to })] : []),
  ];
}

export function quoteShipment(
  known: Known,
  seat: FactionId,
  answer: ShipmentAnswer,
): Quoted<{ price: number; bill: Bill }> {
  const order = checkOrder(known, seat, answer);
  if (!order.ok) return order;
  const fare = fareOf(known, seat, order);
  if (!fare.ok) return fare;
  const { route, price, notes, atKaramaRate } = fare;
  const bill = splitPrice(known, seat, price, answer.allyPays ?? null, 'shipment.funds');
  if (!bill.ok) return bill;
  return {
    ok: true,
    price,
    bill,
    cost: bill.own,
    legs: legsOf(known, seat, bill, { reason: 'shipment', route }, atKaramaRate),
    notes,
    warnings: warningsFor(known, seat, order.to),
  };
}

export const DESTINATIONS: readonly Place[] = [...LOCATIONS, RESERVES];

export const shippableFrom = (table: Table, seat: FactionId, from: Place): Forces =>
  from === RESERVES ? forcesAt(table, seat, [RESERVES]) : forcesClearOfStorm(table, seat, from);

/** The reserves and territories from which this seat has forces and a route. It reads public facts alone. */
export const shipmentSources = (known: Known, seat: FactionId): Place[] =>
  [RESERVES, ...territoriesHeld(known, seat)].filter(
    (from) =>
      countOf(shippableFrom(known, seat, from)) > 0 && DESTINATIONS.some((to) => routeOf(known, seat, from, to).ok),
  );
