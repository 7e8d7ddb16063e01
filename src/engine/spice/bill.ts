// A price that a buyer and their ally's pledge pay together: for a card, or for a shipment.
import type { FactionId, RuleId } from '../ids.js';
import { distinct } from '../lists.js';
import { isMarked, mark } from '../marks.js';
import type { Modifiers } from '../powers/modifiers.js';
import { modified } from '../powers/power.js';
import { type Fields, number } from '../prompts/fields.js';
import type { Quoted } from '../prompts/question.js';
import { allyOf, withAlly } from '../seating.js';
import { type Known, type Leg, secretsOf, type State, type Table } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import { receiptsOf, reserve, spendable, unreserve } from './ledger.js';

const words = defineWords('bill', {
  short: ['bidding.funds', 'That costs {amount} spice, and you can pay {limit}.'],
  'over-pledge': ['alliance.pledge', 'Your ally can pay at most {limit} of this, not {amount}.'],
  shared: ['alliance.payment', '{other} paid {amount} of that from the pledge.'],
});

export interface Bill {
  own: number;
  ally: number;
}

export type Purchase = Pick<Modifiers['payee'][1], 'reason' | 'route' | 'atKaramaRate'>;

export const fundsOf = (known: Known, seat: FactionId): number =>
  spendable(known, seat) + secretsOf(known, seat).allyPledge;

/** With `allyPays` left out, the ally pays only what the buyer cannot. */
export function splitPrice(
  known: Known,
  seat: FactionId,
  price: number,
  allyPays: number | null,
  rule: RuleId,
): (Bill & { ok: true }) | Refused {
  const own = spendable(known, seat);
  const limit = Math.min(price, secretsOf(known, seat).allyPledge);
  const ally = allyPays ?? Math.min(limit, Math.max(0, price - own));
  if (ally > limit) return words.refuse('over-pledge', { amount: ally, limit });
  if (price - ally <= own) return { ok: true, own: price - ally, ally };
  return { ok: false, why: { ...words.say('short', { amount: price, limit: own + ally }), rule } };
}

export function* allyShareField(known: Known, seat: FactionId, price: number): Fields {
  const most = Math.min(price, secretsOf(known, seat).allyPledge);
  const least = Math.max(0, price - spendable(known, seat));
  if (most > 0 && least <= most) yield* number('allyPays', least, most);
}

/** alliance.payment: each share is its own payer's payment. */
export function legsOf(known: Known, buyer: FactionId, bill: Bill, purchase: Purchase): Leg[] {
  return withAlly(known, buyer).flatMap((payer): Leg[] => {
    const amount = payer === buyer ? bill.own : bill.ally;
    const to = modified(known, 'payee', 'bank', { buyer, payer, ...purchase });
    return amount > 0 ? [{ from: payer, to, amount, reason: purchase.reason }] : [];
  });
}

/** The terms of a bid at any auction. */
export function quoteCardPrice(
  known: Known,
  seat: FactionId,
  price: number,
  allyPays: number | null,
  rule: RuleId,
): Quoted<{ bill: Bill }> {
  const bill = splitPrice(known, seat, price, allyPays, rule);
  if (!bill.ok) return bill;
  return {
    ok: true,
    bill,
    cost: bill.own,
    price,
    legs: receiptsOf(known, legsOf(known, seat, bill, { reason: 'card' })),
  };
}

export function backBill(state: State, seat: FactionId, { own, ally }: Bill): void {
  const backer = allyOf(state, seat);
  state.secrets[seat].bill = { own, ally };
  reserve(state, seat, 'bill', own);
  if (backer) reserve(state, backer, 'backing', ally);
}

export function dropBill(state: State, seat: FactionId): Bill | null {
  const { bill } = state.secrets[seat];
  const backer = allyOf(state, seat);
  state.secrets[seat].bill = null;
  unreserve(state, seat, 'bill');
  if (backer) unreserve(state, backer, 'backing');
  return bill;
}

export function setPledge(state: State, seat: FactionId, amount: number): void {
  const ally = allyOf(state, seat);
  state.secrets[seat].pledged = amount;
  if (ally) state.secrets[ally].allyPledge = amount;
}

/** Counts the ally's share of a paid bill against the pledge. */
export function drawOnPledge(state: State, seat: FactionId, { ally: amount }: Bill): void {
  const other = allyOf(state, seat);
  if (!other || amount === 0) return;
  setPledge(state, other, state.secrets[other].pledged - amount);
  words.log(state, 'shared', { seat, other, amount }, [seat, other]);
}

const SPLIT_SHOWS = 'split-shows';

/** secrecy.pledge: the allies' shares of this card's price would go to different payees, so no income from it is public. */
export const hideIncome = (table: Table, buyer: FactionId): void => mark(table, SPLIT_SHOWS, buyer, 'auction');

export const isIncomeHidden = (table: Table, buyer: FactionId): boolean => isMarked(table, SPLIT_SHOWS, buyer);

/** Who may read what a payee gets of a card's price. */
export const witnessesOfIncome = (table: Table, buyer: FactionId, payee: FactionId): FactionId[] | undefined =>
  isIncomeHidden(table, buyer) ? distinct([payee, ...withAlly(table, buyer)]) : undefined;
