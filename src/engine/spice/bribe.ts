// The payment of a bribe, on its own or as a term of a deal.
import type { FactionId } from '../ids.js';
import type { Modifiers } from '../powers/modifiers.js';
import { modified } from '../powers/power.js';
import { allyOf } from '../seating.js';
import type { Known, Leg, State } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import { pay } from './ledger.js';

const words = defineWords('bribe', {
  when: ['bribe.delay', 'The spice waits in front of their shield until the Mentat Pause.'],
  paid: ['bribe.delay', '{seat} bribed {other} with {amount} spice, which waits until the Mentat Pause.', 'spent'],
  ally: ['alliance.separate', 'Allies cannot hand each other spice.'],
});

/** It reads public facts alone. */
export const refuseBribe = (known: Known, seat: FactionId, to: FactionId): Refused | null =>
  to === allyOf(known, seat) ? words.refuse('ally') : modified(known, 'bribeRefusal', null, {});

export const bribeTerms = (known: Known): Modifiers['bribeTerms'][0] =>
  modified(known, 'bribeTerms', { accountOf: (seat) => `front:${seat}`, words }, {});

export const bribeLegs = (known: Known, seat: FactionId, to: FactionId, amount: number): Leg[] =>
  amount > 0 ? [{ from: seat, to: bribeTerms(known).accountOf(to), amount, reason: 'bribe' }] : [];

export function payBribe(state: State, seat: FactionId, to: FactionId, amount: number): void {
  const terms = bribeTerms(state);
  pay(state, seat, terms.accountOf(to), amount, 'bribe');
  if (amount > 0) terms.words.log(state, 'paid', { seat, other: to, amount });
}
