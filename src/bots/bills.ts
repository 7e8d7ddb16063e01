import type { FactionId } from '../engine/ids.js';
import { allyOf } from '../engine/seating.js';
import { backBill } from '../engine/spice/bill.js';
import type { State } from '../engine/state.js';

/** In `seat`'s guess at a position, gives another player the means to pay what it is seen to owe. */
export function supposeBill(state: State, seat: FactionId, owed: { seat: FactionId; amount: number }): void {
  if (owed.seat === seat) return;
  const ally = allyOf(state, owed.seat) === seat ? (state.secrets[seat].reserved.backing ?? 0) : 0;
  const secrets = state.secrets[owed.seat];
  secrets.spice = Math.max(secrets.spice, owed.amount - ally);
  backBill(state, owed.seat, { own: owed.amount - ally, ally });
}
