import * as v from 'valibot';
import { battleOf } from '../../../../engine/battle/battle.js';
import { frontsOf } from '../../../../engine/battle/fronts.js';
import { tieOf } from '../../../../engine/battle/outcome.js';
import { roundFrom } from '../../../../engine/bidding/auction.js';
import { defineCardPlay } from '../../../../engine/cards/card-play.js';
import { hasRoom } from '../../../../engine/cards/hand.js';
import type { FactionId } from '../../../../engine/ids.js';
import { defineEffect } from '../../../../engine/interrupts/effect.js';
import { isAnyTime, openWindow } from '../../../../engine/interrupts/stack.js';
import { isMarked, mark } from '../../../../engine/marks.js';
import type { Power } from '../../../../engine/powers/power.js';
import { warnedIfSameResult } from '../../../../engine/prompts/futile.js';
import { ACCEPTED, field, warnedIf } from '../../../../engine/prompts/question.js';
import { GOES, inTurnOrder, shiftOf, yetToPlay } from '../../../../engine/seating.js';
import { isAdvanced, publicly, type State, type Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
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
  outranked: ['card.juice-of-sapho.aggressor', 'Whoever is the aggressor, {term} gives {seat} a tie here.'],
  'in-place': ['play.futile', 'You have that place in the order already.'],
});

const attack = defineCardPlay({
  card: CARD,
  kind: 'sapho-aggressor',
  rule: 'card.juice-of-sapho.aggressor',
  topic: 'your chance to become the aggressor',
  words: {
    title: 'Play Juice of Sapho?',
    help: 'You become the aggressor of this battle, who wins a tie unless a Stronghold Card decides it.',
  },
  cutsIn: true,
  concerns: (table, seat, { territory }) =>
    table.battle?.defender === seat && mayBeHeld(table, CARD) && (territory !== undefined || isAnyTime(table)),
  quote(known, seat) {
    const battle = battleOf(known);
    const after = { ...known, battle: { ...battle, aggressor: seat, defender: battle.aggressor } };
    const { seat: winner, by } = tieOf(known);
    if (by && tieOf(after).seat === winner)
      return { ok: true, warnings: [{ ...words.say('outranked', { seat: winner, term: by.term }), rule: by.rule }] };
    return battle.plans ? warnedIfSameResult(known, after) : ACCEPTED;
  },
  resolve(state, seat) {
    const battle = battleOf(state);
    [battle.aggressor, battle.defender] = [seat, battle.aggressor];
    mark(state, CARD, seat, 'battle');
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

function isInPlace(table: Table, seat: FactionId, place: (typeof PLACES)[number]): boolean {
  const { waiting } = queueOf(table);
  // The card also keeps the Guild from taking that place.
  const isOpenToGuild =
    table.phase === 'shipment' && isAdvanced(table) && seat !== 'guild' && waiting.includes('guild');
  return waiting.at(place === 'first' ? 0 : -1) === seat && !isOpenToGuild;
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
  fields: (known, seat) => field.choice('place', 'option', placesFor(known, seat)),
  quote: (known, seat, { place }) =>
    placesFor(known, seat).includes(place)
      ? warnedIf(isInPlace(known, seat, place), words.say('in-place'))
      : words.refuse('unfit'),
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
  modifiers: {
    tieWinner: (tie, known) =>
      !tie.by && isMarked(known, CARD, tie.seat) ? { ...tie, by: { rule: attack.rule, term: `card/${CARD}` } } : tie,
  },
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
