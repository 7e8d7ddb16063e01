// What is different about a battle on a world.
import { battleOf } from '../../battle/battle.js';
import { isWorld, worldAt } from '../../board/worlds.js';
import type { FactionId } from '../../ids.js';
import type { Power } from '../../powers/power.js';
import type { Table } from '../../state.js';
import { strengthOfWorld } from '../../board/world-faces.js';

/** The world's strength, for its native in a battle there. */
function homeStrength(table: Table, seat: FactionId): number | null {
  const { territory } = battleOf(table);
  return isWorld(territory) && worldAt(territory).native === seat ? strengthOfWorld(table, territory) : null;
}

export const battles: Power = {
  modifiers: {
    groundBonuses(lines, known, { seat }) {
      const amount = homeStrength(known, seat);
      return amount
        ? [...lines, { rule: 'homeworld.battle.strength', amount, place: battleOf(known).territory }]
        : lines;
    },
    explosionLosses: (losses, known, { seat }) => Math.min(losses, homeStrength(known, seat) ?? losses),
    callsFor(side, known, { seat }) {
      if (!isWorld(battleOf(known).territory)) return side;
      return side === seat && homeStrength(known, seat) !== null ? side : null;
    },
  },
};
