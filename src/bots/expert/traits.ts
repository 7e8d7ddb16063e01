// The little that the rules' hooks cannot tell about a faction.
import type { FactionId } from '../../engine/ids.js';
import { isAdvanced, type Table } from '../../engine/state.js';

/** It may ship out of order, and mostly goes last. */
export const choosesItsTurn = (table: Table, faction: FactionId): boolean => faction === 'guild' && isAdvanced(table);
