// A token is shipped like any force. While its shipment is declared it lies in the shipper's reserves.
import * as v from 'valibot';
import { locationsOn } from '../../../engine/board/annexes.js';
import { countOf, plus, sizeOf, totalOf } from '../../../engine/board/groups.js';
import { isLocation } from '../../../engine/board/map.js';
import { reservesOf } from '../../../engine/board/presence.js';
import { type FactionId, type Place, RESERVES } from '../../../engine/ids.js';
import { declare, defineAdvantage, isCancelled, isGranted } from '../../../engine/interrupts/advantage.js';
import { omit } from '../../../engine/lists.js';
import { modified, type Power } from '../../../engine/powers/power.js';
import { defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { fareOf, routeOf, type ShipmentAnswer } from '../../../engine/shipment/quote.js';
import { declareShipment, isDueToShip, quoteOrder, SHIPMENT_WORDS } from '../../../engine/shipment/ship.js';
import { shippingOf } from '../../../engine/shipment/shipping.js';
import { allyShareField } from '../../../engine/spice/bill.js';
import type { Known, Order, State, Table } from '../../../engine/state.js';
import { defineWords, type Refused } from '../../../engine/words/catalogue.js';
import { TOKEN, tokenAt } from './no-field.js';
import { NO_FIELDS, RICHESE, store } from './store.js';

const words = defineWords('no-field', {
  'not-free': ['richese.no-field.no-repeat', 'The token that was shipped last cannot be the next.'],
  alone: ['richese.no-field.ship', 'A token is shipped in place of forces, so these cannot go with it.'],
  territories: ['richese.no-field.move', 'A No-Field token goes only to a territory, and never by Junction.'],
  cancelled: ['karama.richese.no-field', 'A Karama has left you only ordinary forces to ship this turn.'],
});

const shipToken = defineAdvantage({
  id: 'karama.richese.no-field',
  tone: 'routine',
  lasts: 'shipping',
  words: {
    name: 'a No-Field shipment',
    declared: '{other} declared a No-Field token.',
    cancelling: 'Cancelled, nothing is paid or revealed, and they may ship only ordinary forces this turn.',
  },
});

/** Granted to whoever may ship forces openly beside a token. */
export const BESIDE_TOKEN = 'homeworld.richese.high';

export const tokenField = v.picklist(NO_FIELDS);

/** richese.no-field.no-repeat */
export function freeTokens(known: Known): number[] {
  const last = store.secret(known, RICHESE).hidden ?? store.table(known).faceUp;
  return NO_FIELDS.filter((value) => value !== last);
}

export const refuseRepeat = (known: Known, token: number): Refused | null =>
  freeTokens(known).includes(token) ? null : words.refuse('not-free');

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

export const mayShipToken = (table: Table, seat: FactionId): boolean =>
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
  if (isGranted(known, BESIDE_TOKEN, RICHESE)) return reserves;
  return Math.min(reserves, Number(locationsOn(known).some(hasFreeForce)));
}

export const FLIGHT_ENTRIES = { to: schema.maybe(schema.place), allyPays: schema.maybe(schema.whole) };
export const occasion = (table: Table): string => String(table.asked?.serial);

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
  quote: (known, seat, answer) => refuseRepeat(known, answer.token) ?? quoteFlight(known, seat, answer),
  apply(state, seat, answer) {
    store.secret(state, seat).chosen = answer.token;
    declareFlight(state, seat, answer);
  },
});

export const isNewToken = (order?: Pick<Order, 'forces'> | null): boolean => Boolean(order?.forces[RESERVES]?.token);

function refuseToken(known: Known, seat: FactionId, order: Order): Refused | null {
  if (!totalOf(order.forces).token) return null;
  if (order.rate || !isLocation(order.to)) return words.refuse('territories');
  if (!isNewToken(order)) return null;
  if (isCancelled(known, shipToken, RICHESE)) return words.refuse('cancelled');
  const beside = countOf(order.forces) - 1;
  const route = routeOf(known, seat, RESERVES, order.to);
  const travelsFree = beside === 1 && route.ok && modified(known, 'freeForce', null, { seat, order, route }) !== null;
  return beside === 0 || travelsFree || isGranted(known, BESIDE_TOKEN, seat) ? null : words.refuse('alone');
}

export const noFieldShipment: Power = {
  standing: [shipOwn],
  modifiers: {
    orderRefusal: (refusal, known, { seat, order, by }) =>
      refusal ?? (by === 'move' ? null : refuseToken(known, seat, order)),
    awaitsOffer: (awaits, known, { seat }) => awaits || (seat === RICHESE && !tokenAt(known)),
  },
  reactions: {
    routeDue(state, { seat }) {
      if (isNewToken(shippingOf(state).shipment)) declare(state, shipToken, RICHESE, { other: seat });
    },
    landing(state, landing) {
      if (landing.seat !== RICHESE || !isNewToken(landing)) return;
      const secret = store.secret(state, RICHESE);
      [secret.hidden, store.table(state).faceUp] = [secret.chosen, null];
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
