// A token is shipped like any force. While its shipment is declared it lies in the shipper's reserves.
import * as v from 'valibot';
import * as field from '../../prompts/fields.js';
import * as schema from '../../prompts/schemas.js';
import { locationsOn } from '../../board/annexes.js';
import { countOf, type Forces, isAmong, plus, sizeOf, totalOf } from '../../board/groups.js';
import { isLocation, POLAR_SINK } from '../../board/map.js';
import { reservesOf } from '../../board/presence.js';
import { type FactionId, type Place, RESERVES } from '../../ids.js';
import { declare, defineAdvantage, isCancelled } from '../../interrupts/advantage.js';
import { omit } from '../../lists.js';
import { hasSkills } from '../../modules/leader-skills/cards.js';
import { modified, type Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion } from '../../prompts/question.js';
import { allyOf, withAlly } from '../../seating.js';
import { fareOf, routeOf, type ShipmentAnswer, shippableFrom } from '../../shipment/quote.js';
import { declareShipment, endShipment, isDueToShip, quoteOrder, SHIPMENT_WORDS } from '../../shipment/ship.js';
import { shippingOf } from '../../shipment/shipping.js';
import { allyShareField } from '../../spice/bill.js';
import { type Known, type Order, publicly, type State, type Table } from '../../state.js';
import { defineWords, type Refused } from '../../words/catalogue.js';
import { revealToken, TOKEN, tokenAt } from './no-field.js';
import { NO_FIELDS, RICHESE, store } from './store.js';

const words = defineWords('no-field', {
  lent: ['richese.alliance.no-field', '{seat} offered {other} the No-Field token {count}.'],
  used: ['richese.alliance.no-field', 'The No-Field token was the {count}, and {seat} landed {forces} in {to}.'],
  'not-free': ['richese.no-field.no-repeat', 'The token that was shipped last cannot be the next.'],
  alone: ['richese.no-field.ship', 'A token is shipped in place of forces, so these cannot go with it.'],
  cargo: ['richese.alliance.no-field', 'With this token you land exactly {count} forces from your reserves.'],
  territories: ['richese.no-field.move', 'A No-Field token goes only to a territory, and never by Junction.'],
  cancelled: ['karama.richese.no-field', 'A Karama has left you only ordinary forces to ship this turn.'],
});

const shipToken = defineAdvantage({
  id: 'karama.richese.no-field',
  lasts: 'shipping',
  words: {
    name: 'a No-Field shipment',
    declared: '{other} declared a No-Field token.',
    cancelling: 'Cancelled, nothing is paid or revealed, and they may ship only ordinary forces this turn.',
  },
});

const tokenField = v.picklist(NO_FIELDS);

/** richese.no-field.no-repeat */
export function freeTokens(known: Known): number[] {
  const last = store.secret(known, RICHESE).hidden ?? store.table(known).faceUp;
  return NO_FIELDS.filter((value) => value !== last);
}

function setToken(table: Table, seat: FactionId, token: number): void {
  const player = table.players[seat];
  const reserves = plus({ ...player.forces[RESERVES], token });
  player.forces = sizeOf(reserves) > 0 ? { ...player.forces, [RESERVES]: reserves } : omit(player.forces, RESERVES);
}

function withToken(known: Known, seat: FactionId): Known {
  const copy = { ...known, players: { ...known.players, [seat]: { ...known.players[seat] } } };
  setToken(copy, seat, 1);
  return copy;
}

const mayShipToken = (table: Table, seat: FactionId): boolean =>
  isDueToShip(table, seat) && !isCancelled(table, shipToken, RICHESE);

interface Flight {
  /** Ordinary forces that go openly beside it. */
  beside?: number;
  to: Place | null;
  allyPays?: number | null;
}

const orderOf = ({ beside = 0, to, allyPays }: Flight): ShipmentAnswer => ({
  forces: { [RESERVES]: plus(TOKEN, { normal: beside }) },
  to,
  allyPays,
});

export const quoteFlight = (known: Known, seat: FactionId, flight: Flight): ReturnType<typeof quoteOrder> =>
  quoteOrder(withToken(known, seat), seat, orderOf(flight));

export function* flightFields(known: Known, seat: FactionId, beside = 0): field.Fields {
  const table = withToken(known, seat);
  const open = locationsOn(known).filter((to) => quoteOrder(table, seat, orderOf({ beside, to })).ok);
  const terms = quoteOrder(table, seat, orderOf({ beside, to: yield* field.location('to', open) }));
  if (terms.ok) yield* allyShareField(known, seat, terms.price);
}

export function declareFlight(state: State, seat: FactionId, flight: Flight): void {
  // It answers the question that the turn was waiting on.
  state.asked = null;
  setToken(state, seat, 1);
  declareShipment(state, seat, orderOf(flight));
}

function mostBeside(known: Known): number {
  const order = { forces: orderOf({ beside: 1, to: null }).forces };
  const hasFreeForce = (to: Place): boolean => {
    const fare = fareOf(known, RICHESE, { ...order, to });
    return fare.ok && fare.freeForce !== null;
  };
  const reserves = reservesOf(known, RICHESE).normal ?? 0;
  if (modified(known, 'shipsBesideToken', false, { seat: RICHESE })) return reserves;
  return Math.min(reserves, Number(hasSkills(known.options) && locationsOn(known).some(hasFreeForce)));
}

const FLIGHT_ENTRIES = { to: schema.maybe(schema.place), allyPays: schema.maybe(schema.whole) };
const occasion = (table: Table): string => String(table.asked?.serial);

export const shipOwn = defineQuestion({
  kind: 'ship-no-field',
  rule: 'richese.no-field.ship',
  words: {
    title: 'Ship a No-Field token',
    help: 'It is your one shipment, at the price of one force. Only you know how many forces it will bring from reserves.',
    token: 'Token',
    beside: 'Forces beside it',
    ...SHIPMENT_WORDS,
  },
  schema: v.strictObject({ token: tokenField, beside: v.optional(schema.whole, 0), ...FLIGHT_ENTRIES }),
  occasion,
  concerns: (table, seat) => seat === RICHESE && mayShipToken(table, seat) && !tokenAt(table),
  *fields(known, seat) {
    yield* field.numberAmong('token', freeTokens(known));
    const most = mostBeside(known);
    yield* flightFields(known, seat, most > 0 ? yield* field.number('beside', 0, most) : 0);
  },
  quote: (known, seat, answer) =>
    freeTokens(known).includes(answer.token) ? quoteFlight(known, seat, answer) : words.refuse('not-free'),
  foresee: endShipment,
  apply(state, seat, answer) {
    store.secret(state, seat).chosen = answer.token;
    declareFlight(state, seat, answer);
  },
});

function shipsFromOffPlanet(table: Table, seat: FactionId): boolean {
  const route = routeOf(publicly(table), seat, RESERVES, POLAR_SINK);
  return route.ok && route.offPlanet === true;
}

const lend = defineQuestion({
  kind: 'lend-no-field',
  rule: 'richese.alliance.no-field',
  words: {
    title: 'Offer {other} a No-Field token',
    help: 'They may land that many forces for the price of one. A token of yours on the board is then revealed.',
    token: 'Token',
  },
  schema: v.strictObject({ token: tokenField }),
  occasion,
  concerns(table, seat) {
    const ally = allyOf(table, seat);
    return seat === RICHESE && ally !== null && mayShipToken(table, ally) && shipsFromOffPlanet(table, ally);
  },
  facts: (known, seat) => ({ other: allyOf(known, seat)! }),
  *fields(known) {
    yield* field.numberAmong('token', freeTokens(known));
  },
  quote: (known, _, { token }) => (freeTokens(known).includes(token) ? ACCEPTED : words.refuse('not-free')),
  audience: withAlly,
  apply(state, seat, { token }) {
    const other = allyOf(state, seat)!;
    store.secret(state, other).chosen = token;
    words.log(state, 'lent', { seat, other, count: token }, [seat, other]);
  },
});

const atHome = (table: Table, seat: FactionId): Forces => shippableFrom(table, seat, RESERVES);

const cargoSize = (known: Known, seat: FactionId): number =>
  Math.min(store.secret(known, seat).chosen!, countOf(atHome(known, seat)));

const shipLent = defineQuestion({
  kind: 'ship-lent-no-field',
  rule: 'richese.alliance.no-field',
  words: {
    title: 'Ship with the No-Field token {count}',
    help: 'It is your one shipment. The token is revealed at once, and you pay for one force.',
    ...SHIPMENT_WORDS,
  },
  schema: v.strictObject({ forces: v.optional(schema.forces, {}), ...FLIGHT_ENTRIES }),
  occasion,
  concerns: (table, seat) => allyOf(table, seat) === RICHESE && mayShipToken(table, seat),
  isOpen: (known, seat) => store.secret(known, seat).chosen !== null,
  facts: (known, seat) => ({ count: store.secret(known, seat).chosen! }),
  *fields(known, seat) {
    const count = cargoSize(known, seat);
    if (count > 0) yield* field.forces('forces', atHome(known, seat), count, count);
    yield* flightFields(known, seat);
  },
  quote(known, seat, answer) {
    const count = cargoSize(known, seat);
    return countOf(answer.forces) === count && isAmong(answer.forces, atHome(known, seat))
      ? quoteFlight(known, seat, answer)
      : words.refuse('cargo', { count });
  },
  foresee: endShipment,
  apply(state, seat, answer) {
    store.secret(state, seat).cargo = answer.forces;
    declareFlight(state, seat, answer);
  },
});

const isNewToken = (order?: Pick<Order, 'forces'> | null): boolean => Boolean(order?.forces[RESERVES]?.token);

function refuseToken(known: Known, seat: FactionId, order: Order): Refused | null {
  if (!totalOf(order.forces).token) return null;
  if (order.rate || !isLocation(order.to)) return words.refuse('territories');
  if (!isNewToken(order)) return null;
  if (isCancelled(known, shipToken, RICHESE)) return words.refuse('cancelled');
  const beside = countOf(order.forces) - 1;
  const route = routeOf(known, seat, RESERVES, order.to);
  const travelsFree = beside === 1 && route.ok && modified(known, 'freeForce', null, { seat, order, route }) !== null;
  return beside === 0 || travelsFree || modified(known, 'shipsBesideToken', false, { seat })
    ? null
    : words.refuse('alone');
}

export const noFieldShipment: Power = {
  standing: [shipOwn, lend, shipLent],
  modifiers: {
    shipmentRefusal: (refusal, known, { seat, order }) => refusal ?? refuseToken(known, seat, order),
    awaitsOffer: (awaits, known, { seat }) => awaits || (seat === RICHESE && !tokenAt(known)),
  },
  reactions: {
    routeDue(state, { seat }) {
      if (isNewToken(shippingOf(state).shipment)) declare(state, shipToken, RICHESE, { other: seat });
    },
    landing(state, landing) {
      if (!isNewToken(landing)) return;
      const { seat, to } = landing;
      const secret = store.secret(state, seat);
      if (seat === RICHESE) {
        [secret.hidden, store.table(state).faceUp] = [secret.chosen, null];
        return;
      }
      revealToken(state);
      store.table(state).faceUp = secret.chosen;
      landing.forces = secret.cargo;
      words.log(state, 'used', { seat, to, count: secret.chosen!, forces: totalOf(secret.cargo) });
    },
    stepEnded(state) {
      const { shipping } = state;
      if (shipping && !shipping.shipment && isNewToken(state.players[shipping.seat])) setToken(state, shipping.seat, 0);
    },
    shippingEnded(state) {
      for (const seat of state.options.factions) Object.assign(store.secret(state, seat), { chosen: null, cargo: {} });
    },
  },
};
