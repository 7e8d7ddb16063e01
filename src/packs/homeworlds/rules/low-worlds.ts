// What every low world gives its native.
import { isHigh } from './faces.js';
import { worldsIn } from '../../../engine/board/worlds.js';
import type { FactionId } from '../../../engine/ids.js';
import type { Power } from '../../../engine/powers/power.js';
import type { Table } from '../../../engine/state.js';

const hasLowWorld = (table: Table, seat: FactionId): boolean =>
  worldsIn(table.options).some(({ id, native, forElites }) => native === seat && !forElites && !isHigh(table, id));

export const lowWorlds: Power = {
  modifiers: {
    freeRevivals: (free, known, { seat }) => free + (hasLowWorld(known, seat) ? 1 : 0),
    charity: (amount, known, { seat }) => amount + (hasLowWorld(known, seat) ? 1 : 0),
  },
};
