import type { FactionId } from '../ids.js';
import { defineEffect } from '../interrupts/effect.js';
import { announce } from '../powers/power.js';
import { release } from '../spice/ledger.js';
import { isSeated, type State } from '../state.js';

const arrive = defineEffect('payment-arrives', release);

const travel = defineEffect('payment-due', (state, payer) => {
  announce(state, 'paymentDue', {});
  arrive(state, payer);
});

/** Brings the held price of a revival to its payee. Only what goes to a player can be cancelled or diverted on the way. */
export function settleRevivalPayment(state: State, payer: FactionId): void {
  if (!state.hidden.held.some(({ to }) => isSeated(state, to as FactionId))) return release(state);
  announce(state, 'paymentHeld', { reason: 'revival', buyer: payer });
  travel(state, payer);
}
