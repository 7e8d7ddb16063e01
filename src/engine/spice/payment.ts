import type { FactionId } from '../ids.js';
import { defineEffect } from '../interrupts/effect.js';
import { announce } from '../powers/power.js';
import { release } from '../spice/ledger.js';
import { isSeated, type State } from '../state.js';
import type { Purchase } from './bill.js';

const arrive = defineEffect('payment-arrives', release);

const travel = defineEffect('payment-due', (state, payer) => {
  announce(state, 'paymentDue', {});
  arrive(state, payer);
});

/** Brings a held price to its payee. Only what goes to a player can be cancelled or diverted on the way. */
export function settlePayment(state: State, payer: FactionId, reason: Purchase['reason']): void {
  if (!state.hidden.held.some(({ to }) => isSeated(state, to as FactionId))) return release(state);
  announce(state, 'paymentHeld', { reason, buyer: payer });
  travel(state, payer);
}
