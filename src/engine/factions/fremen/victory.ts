import { occupantsOf } from '../../board/presence.js';
import type { FactionId } from '../../ids.js';
import type { Power } from '../../powers/power.js';
import { withAlly } from '../../seating.js';
import type { Table } from '../../state.js';

const GREAT_HOUSES: FactionId[] = ['atreides', 'emperor', 'harkonnen', 'richese'];

const areSietchesSafe = (table: Table): boolean =>
  ['sietch-tabr', 'habbanya-sietch'].every((sietch) => occupantsOf(table, sietch).every((seat) => seat === 'fremen')) &&
  !occupantsOf(table, 'tueks-sietch').some((seat) => GREAT_HOUSES.includes(seat));

export const victory: Power = {
  modifiers: {
    defaultWins: (wins, known) => [
      ...wins,
      areSietchesSafe(known)
        ? { winners: withAlly(known, 'fremen'), by: 'fremen-special', rank: 2 }
        : { winners: withAlly(known, 'fremen'), by: 'fremen-default', rank: 4 },
    ],
  },
};
