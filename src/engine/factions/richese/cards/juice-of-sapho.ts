import * as v from 'valibot';
import * as field from '../../../prompts/fields.js';
import * as schema from '../../../prompts/schemas.js';
import { battleOf } from '../../../battle/battle.js';
import { frontsOf } from '../../../battle/fronts.js';
import { roundFrom } from '../../../bidding/auction.js';
import { defineCardPlay } from '../../../cards/card-play.js';
import { hasRoom } from '../../../cards/hand.js';
import type { FactionId } from '../../../ids.js';
import { defineEffect } from '../../../interrupts/effect.js';
import { isAnyTime, openWindow } from '../../../interrupts/stack.js';
import { isMarked, mark } from '../../../marks.js';
import type { Power } from '../../../powers/power.js';
import { ACCEPTED } from '../../../prompts/question.js';
import { GOES, inTurnOrder, shiftOf, yetToPlay } from '../../../seating.js';
import { publicly, type State, type Table } from '../../../state.js';
import { defineWords } from '../../../words/catalogue.js';
import { yetToBid } from '../bids.js';
import { mayBeHeld, RICHESE, store } from '../store.js';

const CARD = 'juice-of-sapho';
const PLACES = ['first', 'last'] as const;
const HAS_ATTACKED = 'attacked';

const words = defineWords(CARD, {
  aggressor: ['card.juice-of-sapho.aggressor', '{seat} became the aggressor of this battle.'],
  first: ['card.juice-of-sapho.first', '{seat} moved to the front of the order.'],
  last: ['card.juice-of-sapho.last', '{seat} moved to the end of the order.'],
  unfit: ['card.juice-of-sapho.first', 'You can go first only before anyone has acted.'],
});

const attack = defineCardPlay({
  card: CARD,
  kind: 'sapho-aggressor',
  rule: 'card.juice-of-sapho.aggressor',
  topic: 'your chance to become the aggressor',
  words: { title: 'Play Juice of Sapho?', help: 'You become the aggressor of this battle, and win a tie.' },
  schema: schema.nothing,
  cutsIn: true,
  concerns: (table, seat, { territory }) =>
    table.battle?.defender === seat && mayBeHeld(table, CARD) && (territory !== undefined || isAnyTime(table)),
  *fields() {},
  quote: () => ACCEPTED,
  resolve(state, seat) {
    const battle = battleOf(state);
    [battle.aggressor, battle.defender] = [seat, battle.aggressor];
    words.log(state, 'aggressor', { seat });
  },
});

/** Who is still to act in the auction or the phase, the next first, and whether anyone has. */
function queueOf(table: Table): { waiting: FactionId[]; hasBegun: boolean } {
  const { lot } = store.table(table);
  if (lot) return { waiting: lot.method === 'silent' ? [] : yetToBid(table), hasBegun: lot.last !== null };
  if (table.auction)
    return {
      waiting: roundFrom(table, table.auction.opener!, null).filter((seat) => hasRoom(table, seat)),
      hasBegun: false,
    };
  if (table.phase !== 'battle') return { waiting: yetToPlay(table), hasBegun: table.done.length > 0 };
  const hasAttacked = (seat: FactionId): boolean => isMarked(table, HAS_ATTACKED, seat);
  return {
    waiting: inTurnOrder(table).filter((seat) => !hasAttacked(seat) && frontsOf(publicly(table), seat).length > 0),
    hasBegun: table.options.factions.some(hasAttacked),
  };
}

/** Going last is offered as the order begins, and again as the seat's own turn comes. */
function placesFor(table: Table, seat: FactionId): (typeof PLACES)[number][] {
  const { waiting, hasBegun } = queueOf(table);
  if (!waiting.includes(seat) || waiting.length < 2 || shiftOf(table, seat) !== 0) return [];
  return hasBegun ? (waiting[0] === seat ? ['last'] : []) : [...PLACES];
}

const reorder = defineCardPlay({
  card: CARD,
  kind: CARD,
  rule: 'card.juice-of-sapho.scope',
  topic: 'your chance to change the order with Juice of Sapho',
  words: {
    title: 'Play Juice of Sapho?',
    help: 'Go first or last, in this auction or for this phase.',
    place: 'Go',
    'place.first': 'First',
    'place.last': 'Last',
  },
  schema: v.strictObject({ place: v.picklist(PLACES) }),
  concerns: (table, seat) => mayBeHeld(table, CARD) && placesFor(table, seat).length > 0,
  *fields(known, seat) {
    yield* field.choice('place', 'option', placesFor(known, seat));
  },
  quote: (known, seat, { place }) => (placesFor(known, seat).includes(place) ? ACCEPTED : words.refuse('unfit')),
  resolve(state, seat, { place }) {
    mark(state, GOES[place], seat, state.phase === 'bidding' ? 'auction' : 'phase');
    words.log(state, place, { seat });
  },
});

export function offerSapho(state: State): void {
  if (mayBeHeld(state, CARD)) openWindow(state, [reorder]);
}

const offerLater = defineEffect('sapho-due', offerSapho);

export const juiceOfSapho: Power = {
  standing: [attack],
  reactions: {
    phaseOpened(state, { phase }) {
      if (!state.battle && ['revival', 'shipment', 'battle'].includes(phase)) offerSapho(state);
    },
    cardUp(state) {
      if (state.auction) offerSapho(state);
    },
    revivalMade: offerSapho,
    shippingEnded: offerSapho,
    battleDue: (state) => mark(state, HAS_ATTACKED, battleOf(state).aggressor, 'phase'),
    // The battle is cleared away in this same step, and any-time cards are open again after it.
    battleEnded: (state) => offerLater(state, RICHESE),
    weaponsDue: (state) => openWindow(state, [attack], { territory: battleOf(state).territory }),
  },
};
