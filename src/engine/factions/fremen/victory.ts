import { comradesOf, occupantsOf, occupies } from '../../board/presence.js';
import type { TerritoryId } from '../../ids.js';
import { without } from '../../lists.js';
import { SHEETS } from '../../packs/box.js';
import type { Power } from '../../powers/power.js';
import { withAlly } from '../../seating.js';
import type { Table } from '../../state.js';
import { defineVictory } from '../../victory.js';

defineVictory(
  'fremen-special',
  'fremen.victory',
  '{factions} won: the last turn ended with the sietches free of intruders.',
);
defineVictory('fremen-default', 'victory.fremen-default', '{factions} won: the last turn ended with no other winner.');

const isUndisturbed = (table: Table, sietch: TerritoryId): boolean =>
  without(occupantsOf(table, sietch), occupies(table, 'fremen', sietch) ? comradesOf(table, 'fremen', sietch) : [])
    .length === 0;

const areSietchesSafe = (table: Table): boolean =>
  ['sietch-tabr', 'habbanya-sietch'].every((sietch) => isUndisturbed(table, sietch)) &&
  !occupantsOf(table, 'tueks-sietch').some((seat) => SHEETS[seat].isGreatHouse);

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
