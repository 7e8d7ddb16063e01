// A leader's return before its time, which a Karama can cancel: one of the Tleilaxu's own, or one that they sell.
import type { FactionId } from '../../../engine/ids.js';
import { defineAdvantage } from '../../../engine/interrupts/advantage.js';
import type { State } from '../../../engine/state.js';
import { store } from './store.js';

/** A mark on a faction that has had a leader back in this phase. */
export const LEADER_RETURNED = 'leader-returned';

/** The leader that a seat has declared stays dead, and cannot be declared again in this phase. */
export function giveUpDeclared(state: State, seat: FactionId): void {
  const secret = store.secret(state, seat);
  if (secret.declared) secret.tried.push(secret.declared);
  secret.declared = null;
}

export const early = defineAdvantage({
  id: 'karama.tleilaxu.early',
  words: {
    name: 'a leader’s early return',
    declared: '{seat} set out to revive a leader of {other} before its time.',
    cancelling: 'Cancelled, nothing is paid, and that leader cannot return this way this turn.',
  },
  cancel: (state, { about }) => giveUpDeclared(state, about.other!),
});
