// Richese lends its ally a No-Field token, which lands face up.
import * as v from 'valibot';
import { countOf, type Forces, isAmong, totalOf } from '../../../engine/board/groups.js';
import { POLAR_SINK } from '../../../engine/board/map.js';
import { type FactionId, RESERVES } from '../../../engine/ids.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { allyOf, withAlly } from '../../../engine/seating.js';
import { routeOf, shippableFrom } from '../../../engine/shipment/quote.js';
import { SHIPMENT_WORDS } from '../../../engine/shipment/ship.js';
import { type Known, publicly, type Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import {
  declareFlight,
  FLIGHT_ENTRIES,
  flightFields,
  freeTokens,
  isNewToken,
  mayShipToken,
  occasion,
  quoteFlight,
  refuseRepeat,
  tokenField,
} from './no-field-shipment.js';
import { revealToken } from './no-field.js';
import { RICHESE, store } from './store.js';

const words = defineWords('no-field', {
  lent: ['richese.alliance.no-field', '{seat} offered {other} the No-Field token {count}.'],
  used: ['richese.alliance.no-field', 'The No-Field token was the {count}, and {seat} landed {forces} in {to}.'],
  cargo: ['richese.alliance.no-field', 'With this token you land exactly {count} from your reserves.'],
});

function shipsFromOffPlanet(table: Table, seat: FactionId): boolean {
  const route = routeOf(publicly(table), seat, RESERVES, POLAR_SINK);
  return route.ok && route.offPlanet === true;
}

const lend = defineQuestion({
  kind: 'lend-no-field',
  rule: 'richese.alliance.no-field',
  isEndless: true,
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
  fields: (known) => field.numberAmong('token', freeTokens(known)),
  quote: (known, _, { token }) => refuseRepeat(known, token) ?? ACCEPTED,
  audience: withAlly,
  apply(state, seat, { token }) {
    const other = allyOf(state, seat)!;
    store.secret(state, other).chosen = token;
    store.secret(state, seat).lentIn = state.turn;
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
  apply(state, seat, answer) {
    store.secret(state, seat).cargo = answer.forces;
    declareFlight(state, seat, answer);
  },
});

export const lending: Power = {
  standing: [lend, shipLent],
  reactions: {
    landing(state, landing) {
      const { seat, to } = landing;
      if (seat === RICHESE || !isNewToken(landing)) return;
      const secret = store.secret(state, seat);
      revealToken(state);
      store.table(state).faceUp = secret.chosen;
      landing.forces = secret.cargo;
      words.log(state, 'used', { seat, to, count: secret.chosen!, forces: totalOf(secret.cargo) });
    },
  },
};
