// All spice moves through here, so that what leaves one account always reaches another.
import { locationsIn } from '../board/map.js';
import type { FactionId, LocationId, TerritoryId } from '../ids.js';
import { omit, sum } from '../lists.js';
import type { Modifiers } from '../powers/modifiers.js';
import { announce, modified } from '../powers/power.js';
import { type Account, type Known, type Leg, secretsOf, type State } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';

const words = defineWords('spice', {
  short: ['play.spending', 'That takes {amount} spice, and you have {limit} to spend.'],
});

function credit(state: State, account: Account, amount: number): void {
  if (account === 'bank') state.hidden.bank += amount;
  else if (account.startsWith('front:')) state.players[account.slice(6) as FactionId].spiceInFront += amount;
  else if (account.startsWith('board:')) {
    const location = account.slice(6);
    const left = (state.spice[location] ?? 0) + amount;
    state.spice = left === 0 ? omit(state.spice, location) : { ...state.spice, [location]: left };
  } else state.secrets[account as FactionId].spice += amount;
}

function receive(state: State, leg: Leg): void {
  credit(state, leg.to, leg.amount);
  announce(state, 'paid', leg);
}

export function pay(state: State, from: Account, to: Account, amount: number, reason: string): void {
  if (amount === 0) return;
  credit(state, from, -amount);
  receive(state, { from, to, amount, reason });
}

/** A loss to the bank, which is no payment. */
export function forfeit(state: State, seat: FactionId, amount: number): void {
  credit(state, seat, -amount);
  credit(state, 'bank', amount);
}

/** Takes the spice from its payers. The payees receive it at `release`, so a window can come between. */
export function hold(state: State, legs: Leg[]): void {
  for (const leg of legs) credit(state, leg.from, -leg.amount);
  state.hidden.held.push(...legs);
}

/** One payment as it will reach its payees. Quotes, the log and the payment itself all go by this. */
export const receiptsOf = (known: Known, legs: Leg[], subject: Modifiers['receipts'][1] = {}): Leg[] =>
  modified(known, 'receipts', legs, subject);

export const paidTo = (legs: readonly Leg[], payee: Account): number =>
  sum(legs.filter((leg) => leg.to === payee).map((leg) => leg.amount));

/** What a payee will get, as things stand, of the held spice that is due to it for any of these reasons. */
export function incomeOf(state: State, payee: Account, ...reasons: string[]): number {
  const due = state.hidden.held.filter((leg) => leg.to === payee && reasons.includes(leg.reason));
  return paidTo(receiptsOf(state, due), payee);
}

export function redirectHeld(state: State, payee: Account, to: Account): void {
  for (const leg of state.hidden.held) if (leg.to === payee) Object.assign(leg, { to, owedTo: payee });
}

/** Sends part of one held leg elsewhere. */
export function splitHeld(state: State, leg: Leg, to: Account, amount: number): void {
  leg.amount -= amount;
  state.hidden.held.push({ from: leg.from, to, amount, reason: leg.reason });
}

/** Whatever goes from one payer to one payee for one thing arrives as one payment. */
export function release(state: State, buyer?: FactionId): void {
  if (state.hidden.held.length === 0) return;
  announce(state, 'paymentReleasing', { buyer });
  const payments: Leg[] = [];
  for (const { from, to, amount, reason } of receiptsOf(state, state.hidden.held.splice(0))) {
    const same = payments.find((each) => each.from === from && each.to === to && each.reason === reason);
    if (same) same.amount += amount;
    else if (amount > 0) payments.push({ from, to, amount, reason });
  }
  for (const payment of payments) receive(state, payment);
}

/** Returns the spice lying in these locations to the bank, and gives how much it was. */
export function clearSpice(state: State, locations: readonly LocationId[], reason: string): number {
  const amount = sum(locations.map((location) => state.spice[location] ?? 0));
  for (const location of locations) pay(state, `board:${location}`, 'bank', state.spice[location] ?? 0, reason);
  return amount;
}

export const spiceIn = (known: Known, territory: TerritoryId): number =>
  sum(locationsIn(territory).map((location) => known.spice[location] ?? 0));

/** Own spice that backs nothing. */
export function spendable(known: Known, seat: FactionId): number {
  const { spice, reserved } = secretsOf(known, seat);
  let left = spice;
  for (const purpose in reserved) left -= reserved[purpose]!;
  return left;
}

/** As much of `amount` as can be taken from a seat against its will. An offer shelters none of it. */
export function leviable(state: State, seat: FactionId, amount: number): number {
  announce(state, 'meansChanged', { seat, means: 'spice' });
  return Math.min(amount, spendable(state, seat));
}

export function refuseCost(known: Known, seat: FactionId, amount: number): Refused | null {
  const limit = spendable(known, seat);
  return amount > limit ? words.refuse('short', { amount, limit }) : null;
}

export function reserve(state: State, seat: FactionId, purpose: string, amount: number): void {
  const secrets = state.secrets[seat];
  if (amount > 0) secrets.reserved = { ...secrets.reserved, [purpose]: amount };
}

/** Frees what was reserved for a purpose, and gives how much it was. */
export function unreserve(known: Known, seat: FactionId, purpose: string): number {
  const secrets = secretsOf(known, seat);
  const amount = secrets.reserved[purpose] ?? 0;
  if (amount > 0) secrets.reserved = omit(secrets.reserved, purpose);
  return amount;
}
