// A shipment is declared, waits out its windows, is checked again and settles (shipment.sequence).
import * as v from 'valibot';
import { arrivalOf, land, originOf, refuseMissing, sourceOf } from '../board/arrival.js';
import { countOf, sizeOf, totalOf } from '../board/groups.js';
import { isInStorm } from '../board/presence.js';
import { promisesOn } from '../commitments/bonds.js';
import { refuseBrokenShipment, shipmentsThatKeepPromises } from '../commitments/journeys.js';
import type { FactionId, Place } from '../ids.js';
import { announce, modified } from '../powers/power.js';
import { ask } from '../prompts/open.js';
import { ACCEPTED, defineQuestion, field, schema } from '../prompts/question.js';
import { allyShareField, backBill, type Bill, drawOnPledge, dropBill, legsOf } from '../spice/bill.js';
import { hold, release } from '../spice/ledger.js';
import type { Known, Leg, Order, Rate, State, Table } from '../state.js';
import { strike } from '../storm/storm.js';
import { defineWords, record, type Refused } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import {
  destinationsIn,
  type Fare,
  fareOf,
  quoteShipment,
  type ShipmentAnswer,
  shipmentSources,
  shippableFrom,
} from './quote.js';
import { shippingOf } from './shipping.js';

const words = defineWords('shipment', {
  declared: ['shipment.sequence', '{seat} declared a shipment of {forces} from {from} to {to}.', 'routine'],
  made: ['shipment.reserves', '{seat} shipped {forces} from {from} to {to} for {amount} spice.', 'spent'],
  free: ['shipment.reserves', '{seat} brought {forces} from {from} to {to}, free.'],
  none: ['shipment.turn', '{seat} made no shipment.'],
  withdrawn: ['karama.redo', 'The shipment of {seat} was withdrawn, with nothing paid.'],
});

const isPass = ({ from, forces, to }: ShipmentAnswer): boolean => !from && !to && countOf(forces) === 0;

export function declaredFacts(table: Table): Facts {
  const { seat, shipment } = shippingOf(table);
  if (!shipment) return { seat };
  return {
    seat,
    forces: totalOf(shipment.forces),
    from: sourceOf(shipment.forces),
    to: shipment.to,
    amount: shipment.price,
  };
}

export const SHIPMENT_WORDS = { from: 'From', forces: 'Forces', to: 'To', allyPays: 'Your ally pays' };

export const SHIPMENT_ENTRIES = {
  from: schema.maybe(v.string()),
  forces: v.optional(schema.forces, {}),
  to: schema.maybe(schema.place),
  allyPays: schema.maybe(schema.whole),
};

/** The same quote as `quoteShipment`, held also to the seat's promises. */
export function quoteOrder(known: Known, seat: FactionId, answer: ShipmentAnswer): ReturnType<typeof quoteShipment> {
  const terms = quoteShipment(known, seat, answer);
  return terms.ok ? (refuseBrokenShipment(known, seat, { forces: answer.forces, to: answer.to! }) ?? terms) : terms;
}

export function* shipmentFields(known: Known, seat: FactionId, from: Place, rate?: Rate): field.Fields {
  const available = shippableFrom(known, seat, from);
  const forces = yield* field.forces('forces', available, 1, countOf(available));
  const open = destinationsIn(known).filter((to) => quoteOrder(known, seat, { forces, to, rate }).ok);
  const terms = quoteShipment(known, seat, { forces, to: yield* field.location('to', open), rate });
  if (terms.ok) yield* allyShareField(known, seat, terms.price);
}

const frozenTerms = (known: Known, { forces, to }: Order): string =>
  modified(known, 'frozenTerms', '', { from: sourceOf(forces), to });

/** The one way in for every shipment, whatever its route. The answer has been quoted. */
export function declareShipment(state: State, seat: FactionId, answer: ShipmentAnswer): void {
  const { price, bill } = quoteShipment(state, seat, answer) as { price: number; bill: Bill };
  const order = { forces: answer.forces, to: answer.to!, ...(answer.rate && { rate: answer.rate }) };
  shippingOf(state).shipment = { ...order, price, frozen: frozenTerms(state, order) };
  backBill(state, seat, bill);
  words.log(state, 'declared', declaredFacts(state));
}

export function endShipment(table: Table): void {
  Object.assign(shippingOf(table), { shipped: true, karamaRate: null, offer: null });
}

export const ship = defineQuestion({
  kind: 'ship',
  rule: 'shipment.turn',
  words: { title: 'Ship forces', help: 'You may make one shipment, and then one move.', ...SHIPMENT_WORDS },
  schema: v.strictObject(SHIPMENT_ENTRIES),
  notes: (known, seat) => promisesOn(known, seat, 'shipment'),
  *fields(known, seat) {
    const from = yield* field.choice('from', 'place', [null, ...shipmentSources(known, seat)]);
    if (from) yield* shipmentFields(known, seat, from);
  },
  fallback(known, seat) {
    const [order] = refuseBrokenShipment(known, seat, null) ? shipmentsThatKeepPromises(known, seat) : [];
    return order ? { from: originOf(known, seat, sourceOf(order.forces)), ...order } : { from: null };
  },
  quote: (known, seat, answer) =>
    isPass(answer) ? (refuseBrokenShipment(known, seat, null) ?? ACCEPTED) : quoteOrder(known, seat, answer),
  apply(state, seat, answer) {
    if (!isPass(answer)) return declareShipment(state, seat, answer);
    endShipment(state);
    words.log(state, 'none', { seat });
  },
});

export function askForShipment(state: State): void {
  const shipping = shippingOf(state);
  const { seat } = shipping;
  if (shipmentSources(state, seat).length > 0 || modified(state, 'awaitsOffer', false, { seat }))
    ask(state, ship, [seat]);
  else endShipment(state);
}

/** The declared shipment's fare as things stand now. */
export function declaredFare(known: Known): Fare | Refused {
  const { seat, shipment } = shippingOf(known);
  return fareOf(known, seat, shipment!);
}

/** karama.redo: nobody is held to a shipment that has become illegal or dearer. */
export function isStillGood(known: Known): boolean {
  const fare = declaredFare(known);
  const declared = shippingOf(known).shipment!;
  if (refuseMissing(known, shippingOf(known).seat, declared.forces)) return false;
  return fare.ok && fare.price === declared.price && frozenTerms(known, declared) === declared.frozen;
}

export function announceShipment(state: State, stage: 'shipmentDeclared' | 'routeDue' | 'rateDue'): void {
  const fare = declaredFare(state);
  if (fare.ok) announce(state, stage, { seat: shippingOf(state).seat, route: fare.route });
}

export function dropShipment(state: State): FactionId {
  const shipping = shippingOf(state);
  shipping.shipment = null;
  dropBill(state, shipping.seat);
  return shipping.seat;
}

export function withdrawShipment(state: State): void {
  words.log(state, 'withdrawn', { seat: dropShipment(state) });
}

export function settleShipment(state: State): void {
  const shipping = shippingOf(state);
  const { seat } = shipping;
  const order = shipping.shipment!;
  const { route, freeForce, atKaramaRate } = declaredFare(state) as Fare;
  const bill = state.secrets[seat].bill!;
  record(state, { ...words.say(route.free ? 'free' : 'made', declaredFacts(state)), rule: route.note.rule });
  if (freeForce) record(state, freeForce);
  dropShipment(state);
  const legsFor = (split: Bill): Leg[] => legsOf(state, seat, split, { reason: 'shipment', route, atKaramaRate });
  hold(state, legsFor(bill));
  drawOnPledge(state, seat, bill);
  const landing = { seat, forces: order.forces, to: order.to };
  announce(state, 'landing', landing);
  const arrival = arrivalOf(seat, landing, 'shipment');
  land(state, arrival, landing.forces);
  if (isInStorm(state, order.to)) strike(state, seat, order.to, arrival.group);
  const player = state.players[seat];
  player.shipments = [...player.shipments, { to: order.to, count: sizeOf(arrival.group) }];
  endShipment(state);
  shipping.landed = { ...arrival, offPlanet: Boolean(route.offPlanet ?? route.fromAbroad) };
  const payees = legsFor({ own: order.price, ally: order.price }).map(({ to }) => to);
  announce(state, 'paymentHeld', { reason: 'shipment', buyer: seat, payees });
}

export function announceArrival(state: State): void {
  const shipping = shippingOf(state);
  release(state, shipping.seat);
  announce(state, 'arrived', shipping.landed!);
  shipping.landed = null;
}

/** The turn waits for this seat's shipment, and nothing interrupts it. */
export const isDueToShip = (table: Table, seat: FactionId): boolean =>
  table.stack.length === 0 && table.asked?.question === ship.kind && table.asked.seats.includes(seat);
