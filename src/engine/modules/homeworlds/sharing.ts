// An occupier may pass what a world brings it to its ally, and takes half of a low world's income.
import * as v from 'valibot';
import { worldAt } from '../../board/worlds.js';
import type { FactionId, WorldId } from '../../ids.js';
import { askChoice } from '../../interrupts/stack.js';
import { sum } from '../../lists.js';
import { number } from '../../prompts/fields.js';
import { defineQuestion } from '../../prompts/question.js';
import { whole } from '../../prompts/schemas.js';
import { allyOf } from '../../seating.js';
import type { Purchase } from '../../spice/bill.js';
import { pay, reserve, splitHeld, unreserve } from '../../spice/ledger.js';
import { type Known, secretsOf, type State } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';
import { isHigh, occupierOf } from '../../board/world-faces.js';

const GAIN = 'world-gain';

const words = defineWords('sharing', {
  shared: ['homeworld.occupy.share', '{seat} passed {amount} of that spice to {other}.'],
  'too-much': ['homeworld.occupy.share', 'You can pass on at most the {limit} spice that you have just gained.'],
  low: ['homeworld.face.one-at-a-time', '{place} was low, so {amount} of the spice for {other} went to the bank.'],
  occupied: ['homeworld.occupy.effect', '{seat} took {amount} of the spice for {other}, as the occupier of {place}.'],
});

const gainOf = (known: Known, seat: FactionId): number => secretsOf(known, seat).reserved[GAIN] ?? 0;

const share = defineQuestion({
  kind: 'share-spice',
  rule: 'homeworld.occupy.share',
  words: {
    title: 'Share with {other}?',
    help: 'You may pass any of the {amount} spice that you have just gained from a world to your ally.',
    amount: 'Spice',
  },
  schema: v.strictObject({ amount: whole }),
  indivisible: true,
  facts: (known, seat) => ({ amount: gainOf(known, seat) }),
  *fields(known, seat) {
    yield* number('amount', 0, gainOf(known, seat));
  },
  quote: (known, seat, { amount }) =>
    amount > gainOf(known, seat) ? words.refuse('too-much', { limit: gainOf(known, seat) }) : { ok: true },
  apply(state, seat, { amount }, { other }) {
    unreserve(state, seat, GAIN);
    if (amount > 0) words.log(state, 'shared', { seat, other, amount }, [seat, other!]);
    pay(state, seat, other!, amount, 'world-share');
  },
});

/** The gain can show how allies split a price, so it waits among the seat's reserved spice and not in the frame. */
export function offerShare(state: State, seat: FactionId, gained: number): void {
  const other = allyOf(state, seat);
  if (!other || gained === 0) return;
  reserve(state, seat, GAIN, gained);
  askChoice(state, share, seat, { other });
}

/**
 * Takes half, rounded down once, from what is held for a low world's native: for the occupier, or else the bank.
 * Each payer gives half its share, and the buyer, whose share comes first, any that is left (skill.homeworld.banker-remainder).
 */
export function halveIncome(state: State, place: WorldId, reason: Purchase['reason']): void {
  const { native: other } = worldAt(place);
  const legs = state.hidden.held.filter((leg) => leg.reason === reason && (leg.owedTo ?? leg.to) === other);
  const amount = Math.floor(sum(legs.map((leg) => leg.amount)) / 2);
  if (isHigh(state, place) || amount === 0) return;
  const seat = occupierOf(state, place);
  const halves = legs.map((leg) => Math.floor(leg.amount / 2));
  const leftOver = amount - sum(halves);
  legs.forEach((leg, at) => splitHeld(state, leg, seat ?? 'bank', halves[at]! + (at === 0 ? leftOver : 0)));
  // A card's price is public. The Guild's part of a fare can show how allies split it (secrecy.pledge).
  const audience = reason === 'card' ? undefined : [other, ...(seat ? [seat] : [])];
  words.log(state, seat ? 'occupied' : 'low', { ...(seat && { seat }), other, place, amount }, audience);
  if (seat) offerShare(state, seat, amount);
}
