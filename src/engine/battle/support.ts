// Who pays a plan's support: the bank where a power says so, then a willing ally, and the side itself the rest.
import type { FactionId } from '../ids.js';
import { modified } from '../powers/power.js';
import { withAlly } from '../seating.js';
import { hold } from '../spice/ledger.js';
import type { Known, State } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { type Plan, spiceOf } from './battle.js';

const words = defineWords('battle', {
  support: ['battle.support-payment', '{seat} paid {amount} spice in support.', 'spent'],
  'ally-support': ['battle.support-payment', '{seat} paid {amount} spice in support of {other}.', 'spent'],
  'bank-support': ['battle.support-payment', 'The bank paid {amount} spice in support of {other}.'],
});

const offerTo = (known: Known, seat: FactionId): number => modified(known, 'allySupport', 0, { seat });

export const banksShareOf = (known: Known, seat: FactionId, support: number): number =>
  Math.min(support, modified(known, 'freeSupport', 0, { seat }));

export const mostFromAlly = (known: Known, seat: FactionId, support: number): number =>
  Math.min(support - banksShareOf(known, seat, support), offerTo(known, seat));

/** The most support that others would pay for a side. */
export const helpFor = (known: Known, seat: FactionId): number =>
  banksShareOf(known, seat, Infinity) + offerTo(known, seat);

/** A plan that does not state its ally's share takes all that is offered. */
export function withAllysShare(known: Known, seat: FactionId, { allySpice, ...plan }: Plan): Plan {
  const share = allySpice ?? mostFromAlly(known, seat, plan.spice);
  return share > 0 ? { ...plan, allySpice: share } : plan;
}

/** What a plan takes of its own side's spice. */
export const ownSpiceOf = (known: Known, seat: FactionId, plan: Plan): number =>
  spiceOf(plan) - banksShareOf(known, seat, plan.spice) - (plan.allySpice ?? 0);

export function holdSupport(state: State, seat: FactionId, { spice, allySpice = 0 }: Plan): void {
  const free = banksShareOf(state, seat, spice);
  if (free > 0) words.log(state, 'bank-support', { other: seat, amount: free });
  for (const payer of withAlly(state, seat)) {
    const amount = payer === seat ? spice - free - allySpice : allySpice;
    if (amount === 0) continue;
    words.log(state, payer === seat ? 'support' : 'ally-support', {
      seat: payer,
      ...(payer !== seat && { other: seat }),
      amount,
    });
    hold(state, [{ from: payer, to: 'bank', amount, reason: 'support' }]);
  }
}
