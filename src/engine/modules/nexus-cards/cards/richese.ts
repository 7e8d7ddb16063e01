import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';
import { originOf, sourceOf } from '../../../board/arrival.js';
import { countOf, plus, sizeOf } from '../../../board/groups.js';
import { POLAR_SINK } from '../../../board/map.js';
import { reservesOf } from '../../../board/presence.js';
import { lotOf } from '../../../factions/richese/bids.js';
import { spoilLot } from '../../../factions/richese/lot.js';
import { flightFields, freeTokens, quoteFlight, shipOwn } from '../../../factions/richese/no-field-shipment.js';
import { TOKEN } from '../../../factions/richese/no-field.js';
import { RICHESE } from '../../../factions/richese/store.js';
import { RESERVES } from '../../../ids.js';
import { openWindow } from '../../../interrupts/stack.js';
import { without } from '../../../lists.js';
import { isMarked, mark } from '../../../marks.js';
import { warnedIfPenniless } from '../../../prompts/futile.js';
import { warnedIf } from '../../../prompts/question.js';
import { routeOf } from '../../../shipment/quote.js';
import { isDueToShip, SHIPMENT_WORDS } from '../../../shipment/ship.js';
import type { Table } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import { defineNexusCard, defineNexusPlay } from '../play.js';
import { store } from '../store.js';

const SALE = 'nexus-card.richese.betrayal.sale';
const CUNNING = 'nexus-card.richese.cunning';
const SECRET_ALLY = 'nexus-card.richese.secret-ally';
const MOST_CARRIED = 5;

const words = defineWords('nexus-richese', {
  spoilt: ['nexus-card.richese.betrayal.purchase', '{card} was discarded, and nobody paid.'],
  revealed: [CUNNING, 'The second No-Field token was the {count}, and brought {forces} of {seat} to {to}.'],
  unfit: ['nexus-card.richese.cunning.tokens', 'Choose two tokens, neither of them the one that was shipped last.'],
  fare: [SECRET_ALLY, 'By your Nexus card, up to 5 forces travel for the price of one.'],
  free: ['play.futile', 'Your reserves come to the board free already.'],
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

const stowAway = defineNexusPlay({
  rule: SECRET_ALLY,
  isAnyTime: true,
  words: {
    title: 'Ship 5 forces for the price of one?',
    help: 'It covers this turn’s shipment, of up to 5 forces from reserves.',
  },
  concerns: (table, seat) => isDueToShip(table, seat) && sizeOf(reservesOf(table, seat)) > 1,
  quote(known, seat) {
    const route = routeOf(known, seat, RESERVES, POLAR_SINK);
    return route.ok && route.free ? warnedIf(true, words.say('free')) : warnedIfPenniless(known, seat);
  },
  resolve: (state, seat) => mark(state, SECRET_ALLY, seat, 'shipping'),
});

export const richese = defineNexusCard(
  RICHESE,
  {
    betrayal: 'Discard a cache card that Richese wins, or send the price of a card that it sells to the bank.',
    cunning: 'Ship two No-Field tokens as one shipment, and reveal one of them.',
    'secret-ally': 'Ship up to 5 forces from reserves for the price of one.',
  },
  {
    standing: [shipTwo, stowAway],
    modifiers: {
      payee: (payee, known, { reason }) => (reason === 'card' && isMarked(known, SALE, RICHESE) ? 'bank' : payee),
      flatFare: (reason, known, { seat, order: { forces } }) =>
        isMarked(known, SECRET_ALLY, seat) &&
        originOf(known, seat, sourceOf(forces)) === RESERVES &&
        countOf(forces) <= MOST_CARRIED
          ? words.say('fare')
          : reason,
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
  },
);
