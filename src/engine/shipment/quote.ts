// The one quote for every shipment: the engine, the forms and the bots all ask it.
import { locationsOn } from '../board/annexes.js';
import { arrivalOf, checkOrder, isAllyIn, originOf, refuseEntry, sourceOf } from '../board/arrival.js';
import { countOf, type Forces, placesOf } from '../board/groups.js';
import { isLocation, territoryOf } from '../board/map.js';
import { forcesAt, forcesClearOfStorm, isEnclosed, isInStorm, territoriesHeld, worldsHeld } from '../board/presence.js';
import { hasWorlds, homesOf, isHome, isWorld, isWorldIn, worldsIn } from '../board/worlds.js';
import { type FactionId, type Place, RESERVES, TANKS } from '../ids.js';
import type { Route } from '../powers/modifiers.js';
import { modified } from '../powers/power.js';
import type { Quoted } from '../prompts/question.js';
import { type Bill, legsOf, splitPrice } from '../spice/bill.js';
import { receiptsOf } from '../spice/ledger.js';
import type { Known, Order, Rate, Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import type { Sentence } from '../words/facts.js';

const words = defineWords('shipment', {
  'from-reserves': ['shipment.cost', 'From off-planet: 1 spice a force into a stronghold, 2 anywhere else.'],
  'one-way': ['shipment.one-way', 'Your forces can only be shipped from reserves onto the board.'],
  'no-such-world': ['homeworld.module.in-play', '{to} is not in this game.'],
  half: ['homeworld.junction.half', 'Half price, as offered, rounded up.'],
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
  rate?: Rate;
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

export function routeOf(known: Known, seat: FactionId, from: Place, to: Place, rate?: Rate): Route | Refused {
  if (from === TANKS || to === TANKS) return words.refuse('one-way');
  if (isWorld(to) && !isWorldIn(known.options, to)) return words.refuse('no-such-world', { to });
  const printed = from === RESERVES && isLocation(to) ? FROM_RESERVES : words.refuse('one-way');
  return modified(known, 'shipmentRoute', printed, { seat, from, to, rate });
}

/** karama.shipment, homeworld.karama-price.scope */
function takesKaramaRate(table: Table, { forces, to }: Order, route: Route): boolean {
  const touchesWorld = hasWorlds(table.options) && !(isLocation(to) && placesOf(forces).every(isLocation));
  return !route.rate && !route.free && (route.offPlanet === true || touchesWorld);
}

function discountOn(known: Known, seat: FactionId, to: Place, route: Route): Sentence | null {
  if (route.rate) return route.rate === 'half' ? words.say('half') : null;
  return route.free ? null : modified(known, 'halfPrice', null, { seat, to });
}

/** Whether an order may travel, and at what price, whoever pays it. */
export function fareOf(known: Known, seat: FactionId, order: Order): Fare | Refused {
  const route = routeOf(known, seat, originOf(known, seat, sourceOf(order.forces)), order.to, order.rate);
  if (!route.ok) return route;
  const refusal =
    refuseEntry(known, arrivalOf(seat, order, 'shipment'), route.intoStorm) ??
    modified(known, 'orderRefusal', null, { seat, order, by: 'shipment' });
  if (refusal) return refusal;
  const each = route.free ? 0 : isLocation(order.to) && !isEnclosed(territoryOf(order.to)) ? 2 : 1;
  const freeForce = modified(known, 'freeForce', null, { seat, order, route });
  const flatFare = modified(known, 'flatFare', null, { seat, order });
  const fullPrice = (flatFare ? 1 : countOf(order.forces) - (freeForce ? 1 : 0)) * each;
  const atKaramaRate =
    known.shipping?.seat === seat && known.shipping.karamaRate !== null && takesKaramaRate(known, order, route);
  const discount = atKaramaRate ? words.say('karama-rate') : discountOn(known, seat, order.to, route);
  return {
    ok: true,
    route,
    fullPrice,
    price: discount ? Math.ceil(fullPrice / 2) : fullPrice,
    freeForce,
    notes: [route.note, flatFare ?? freeForce, discount].filter((note) => note !== null),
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
  const fare = fareOf(known, seat, { rate: answer.rate, ...order });
  if (!fare.ok) return fare;
  const { route, price, notes, atKaramaRate } = fare;
  const bill = splitPrice(known, seat, price, answer.allyPays ?? null, 'shipment.funds');
  if (!bill.ok) return bill;
  return {
    ok: true,
    price,
    bill,
    cost: bill.own,
    legs: receiptsOf(known, legsOf(known, seat, bill, { reason: 'shipment', route, atKaramaRate }), {
      landing: { seat, order },
    }),
    notes,
    warnings: warningsFor(known, seat, order.to),
  };
}

export const destinationsIn = ({ options, annexes }: Table): Place[] => [
  ...locationsOn({ annexes }),
  ...(hasWorlds(options) ? worldsIn(options).map(({ id }) => id) : [RESERVES]),
];

export const shippableFrom = (table: Table, seat: FactionId, from: Place): Forces =>
  from === RESERVES ? forcesAt(table, seat, homesOf(table.options, seat)) : forcesClearOfStorm(table, seat, from);

/** The reserves, territories and worlds from which this seat has forces and a route. It reads public facts alone. */
export function shipmentSources(known: Known, seat: FactionId, rate?: Rate): Place[] {
  const garrisons = worldsHeld(known, seat).filter((world) => !isHome(known.options, seat, world));
  const destinations = destinationsIn(known);
  return [RESERVES, ...territoriesHeld(known, seat), ...garrisons].filter(
    (from) =>
      countOf(shippableFrom(known, seat, from)) > 0 &&
      destinations.some((to) => routeOf(known, seat, from, to, rate).ok),
  );
}
