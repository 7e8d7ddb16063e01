// The Betrayal and the Cunning of this faction's Nexus card.
import * as v from 'valibot';
import type { Power, Rules } from '../../../engine/powers/power.js';
import * as field from '../../../engine/prompts/fields.js';
import * as schema from '../../../engine/prompts/schemas.js';
import { plus } from '../../../engine/board/groups.js';
import { reservesOf } from '../../../engine/board/presence.js';
import { lotOf } from './bids.js';
import { spoilLot } from './lot.js';
import { flightFields, freeTokens, quoteFlight, shipOwn } from './no-field-shipment.js';
import { TOKEN } from './no-field.js';
import { RICHESE } from './store.js';
import { RESERVES } from '../../../engine/ids.js';
import { openWindow } from '../../../engine/interrupts/stack.js';
import { without } from '../../../engine/lists.js';
import { isMarked, mark } from '../../../engine/marks.js';
import { SHIPMENT_WORDS } from '../../../engine/shipment/ship.js';
import type { Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { defineNexusPlay } from '../../nexus-cards/rules/play.js';
import { store } from '../../nexus-cards/rules/store.js';

const SALE = 'nexus-card.richese.betrayal.sale';
const CUNNING = 'nexus-card.richese.cunning';

const words = defineWords('nexus-richese', {
  spoilt: ['nexus-card.richese.betrayal.purchase', '{card} was discarded, and nobody paid.', 'stripped'],
  revealed: [CUNNING, 'The second No-Field token was the {count}, and brought {forces} of {seat} to {to}.'],
  unfit: ['nexus-card.richese.cunning.tokens', 'Choose two tokens, neither of them the one that was shipped last.'],
});

/** Richese's own auctions are over before the row is dealt, or begin after it. */
const isLot = (table: Table): boolean => table.auction === null;

const spoil = defineNexusPlay({
  rule: 'nexus-card.richese.betrayal.purchase',
  words: {
    title: 'Betray Richese?',
    help: 'The card that they have won from their own cache is discarded, and nobody pays.',
  },
  concerns: (table, _, { other }) => isLot(table) && other === RICHESE,
  resolve(state, seat) {
    words.log(state, 'spoilt', { seat, other: RICHESE, card: lotOf(state).card! });
    spoilLot(state);
  },
});

const divert = defineNexusPlay({
  rule: SALE,
  words: { title: 'Betray Richese?', help: 'What {other} pays for this card goes to the bank.' },
  concerns: (table, _, { other }) => isLot(table) && other !== RICHESE,
  resolve: (state) => mark(state, SALE, RICHESE, 'auction'),
});

const shipTwo = defineNexusPlay({
  rule: CUNNING,
  isAnyTime: true,
  words: {
    title: 'Ship two No-Field tokens',
    help: 'They are one shipment, at the price of one force. One is revealed as it lands.',
    token: 'Hidden token',
    second: 'Revealed token',
    ...SHIPMENT_WORDS,
  },
  schema: v.strictObject({ token: schema.whole, second: schema.whole, to: schema.maybe(schema.place) }),
  concerns: shipOwn.concerns,
  *fields(known, seat) {
    const token = yield* field.numberAmong('token', freeTokens(known));
    yield* field.numberAmong('second', without(freeTokens(known), [token]));
    yield* flightFields(known, seat);
  },
  quote: (known, seat, { token, second, to }) =>
    without([token, second], freeTokens(known)).length === 0 ? quoteFlight(known, seat, { to }) : words.refuse('unfit'),
  resolve(state, seat, { second, ...flight }) {
    store.secret(state, seat).second = second;
    shipOwn.apply(state, seat, flight, {});
  },
});

const card: Power = {
  standing: [shipTwo],
  modifiers: {
    payee: (payee, known, { reason }) => (reason === 'card' && isMarked(known, SALE, RICHESE) ? 'bank' : payee),
  },
  reactions: {
    priceDue: (state, { buyer }) => openWindow(state, [spoil, divert], { other: buyer }),
    landing(state, landing) {
      const { seat, to } = landing;
      const count = store.secret(state, seat).second;
      if (count === null) return;
      const forces = plus({ normal: Math.min(count, reservesOf(state, seat).normal ?? 0) });
      landing.forces = { [RESERVES]: plus(TOKEN, forces) };
      words.log(state, 'revealed', { seat, count, forces, to });
    },
    stepEnded(state) {
      const { shipping } = state;
      if (shipping && !shipping.shipment) store.secret(state, shipping.seat).second = null;
    },
  },
};

export const rules: Rules = { worlds: [card] };
