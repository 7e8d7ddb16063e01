import type { FactionId } from '../ids.js';
import { withAlly } from '../seating.js';
import type { Table } from '../state.js';
import { battleOf, isSide, opponentOf } from './battle.js';

/** Who this seat, or its ally, is up against in the battle being fought. */
export function foeOf(table: Table, seat: FactionId): FactionId | null {
  const battle = battleOf(table);
  const side = withAlly(table, seat).find((each) => isSide(battle, each));
  return side ? opponentOf(battle, side) : null;
}
