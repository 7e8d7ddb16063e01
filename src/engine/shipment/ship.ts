// A shipment is declared, waits out its windows, is checked again and settles (shipment.sequence).
import * as v from 'valibot';
import { arrivalOf, land, sourceOf } from '../board/arrival.js';
import { countOf, sizeOf, totalOf } from '../board/groups.js';
import { isInStorm } from '../board/presence.js';
import type { FactionId } from '../ids.js';
import { announce } from '../powers/power.js';
import * as field from '../prompts/fields.js';
import { ask } from '../prompts/open.js';
import { ACCEPTED, defineQuestion } from '../prompts/question.js';
import * as schema from '../prompts/schemas.js';
import { allyShareField, backBill, type Bill, drawOnPledge, dropBill, legsOf } from '../spice/bill.js';
import { hold, release } from '../spice/ledger.js';
import type { Known, Leg, State, Table } from '../state.js';
import { strike } from '../storm/storm.js';
import { promisesOn, refuseBrokenShipment, shipmentsThatKeepPromises } from '../truthtrance/commitments.js';
import { defineWords, record, type Refused } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import {
  DESTINATIONS,
  type Fare,
  fareOf,
  quoteShipment,
  type ShipmentAnswer,
  shipmentSources,
  shippableFrom,
} from './quote.js';
import { shippingOf } from './shipping.js';

const words = defineWords('shipment', {
  declared: ['shipment.sequence', '{seat} declared a shipment of {forces} from {from} to {to}.'],
  made: ['shipment.reserves', '{seat} shipped {forces} from {from} to {to} for {amount} spice.'],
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

export const ship = defineQuestion({
  kind: 'ship',
  rule: 'shipment.turn',
  words: {
    title: 'Ship forces',
    help: 'You may make one shipment, and then one move.',
    from: 'From',
    forces: 'Forces',
    to: 'To',
    allyPays: 'Your ally pays',
  },
  schema: v.strictObject({
    from: schema.maybe(v.string()),
    forces: v.optional(schema.forces, {}),
    to: schema.maybe(schema.place),
    allyPays: schema.maybe(schema.whole),
  }),
  notes: (known, seat) => promisesOn(known, seat, 'shipment'),
  *fields(known, seat) {
    const from = yield* field.choice('from', 'place', [null, ...shipmentSources(known, seat)]);
    if (!from) return;
    const available = shippableFrom(known, seat, from);
    const forces = yield* field.forces('forces', available, 1, countOf(available));
    const isLegal = (to: string): boolean =>
      quoteShipment(known, seat, { forces, to }).ok && !refuseBrokenShipment(known, seat, { forces, to });
    const terms = quoteShipment(known, seat, { forces, to: yield* field.location('to', DESTINATIONS.filter(isLegal)) });
    if (terms.ok) yield* allyShareField(known, seat, terms.price);
  },
  fallback(known, seat) {
    const [order] = refuseBrokenShipment(known, seat, null) ? shipmentsThatKeepPromises(known, seat) : [];
    return order ? { from: sourceOf(order.forces), ...order } : { from: null };
  },
  quote(known, seat, answer) {
    if (isPass(answer)) return refuseBrokenShipment(known, seat, null) ?? ACCEPTED;
    const terms = quoteShipment(known, seat, answer);
    return terms.ok ? (refuseBrokenShipment(known, seat, { forces: answer.forces, to: answer.to! }) ?? terms) : terms;
  },
  foresee(known) {
    shippingOf(known).shipped = true;
  },
  apply(state, seat, answer) {
    const shipping = shippingOf(state);
    const terms = quoteShipment(state, seat, answer);
    if (!terms.ok) {
      shipping.shipped = true;
      return words.log(state, 'none', { seat });
    }
    shipping.shipment = { forces: answer.forces, to: answer.to!, price: terms.price };
    backBill(state, seat, terms.bill);
    words.log(state, 'declared', declaredFacts(state));
  },
});

export function askForShipment(state: State): void {
  const shipping = shippingOf(state);
  if (shipmentSources(state, shipping.seat).length > 0) ask(state, ship, [shipping.seat]);
  else shipping.shipped = true;
}

/** The declared shipment's fare as things stand now. */
export function declaredFare(known: Known): Fare | Refused {
  const { seat, shipment } = shippingOf(known);
  return fareOf(known, seat, shipment!);
}

/** karama.redo: nobody is held to a shipment that has become illegal or dearer. */
export function isStillGood(known: Known): boolean {
  const fare = declaredFare(known);
  return fare.ok && fare.price === shippingOf(known).shipment?.price;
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
  const arrival = arrivalOf(seat, order, 'shipment');
  record(state, { ...words.say(route.free ? 'free' : 'made', declaredFacts(state)), rule: route.note.rule });
  if (freeForce) record(state, freeForce);
  dropShipment(state);
  const legsFor = (split: Bill): Leg[] => legsOf(state, seat, split, { reason: 'shipment', route }, atKaramaRate);
  hold(state, legsFor(bill));
  drawOnPledge(state, seat, bill);
  land(state, arrival, order.forces);
  if (isInStorm(state, order.to)) strike(state, seat, order.to, arrival.group);
  state.players[seat].shipment = { to: order.to, count: sizeOf(arrival.group) };
  Object.assign(shipping, {
    shipped: true,
    karamaRate: null,
    landed: { ...arrival, offPlanet: route.offPlanet === true },
  });
  const payees = legsFor({ own: order.price, ally: order.price }).map(({ to }) => to);
  announce(state, 'paymentHeld', { reason: 'shipment', buyer: seat, payees });
}

export function announceArrival(state: State): void {
  const shipping = shippingOf(state);
  release(state);
  announce(state, 'arrived', shipping.landed!);
  shipping.landed = null;
}
