// What is different about a battle on a world.
import { battleOf } from '../../../engine/battle/battle.js';
import { isWorld, worldAt } from '../../../engine/board/worlds.js';
import type { FactionId, WorldId } from '../../../engine/ids.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import type { Table } from '../../../engine/state.js';
import { isHigh, strengthOfWorld } from './faces.js';

/** homeworld.battle.strength-face: a card of a plan may empty the world, or end its occupation, after the reveal. */
const faceAtReveal = (table: Table, world: WorldId): 'high' | 'low' | undefined =>
  (['high', 'low'] as const).find((face) => isMarked(table, `revealed-${face}`, world));

/** The world's strength, for its native in a battle there. */
function homeStrength(table: Table, seat: FactionId): number | null {
  const { territory } = battleOf(table);
  if (!isWorld(territory) || worldAt(territory).native !== seat) return null;
  const face = faceAtReveal(table, territory);
  return face ? worldAt(territory).strength[face] : strengthOfWorld(table, territory);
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
  reactions: {
    stepEnded(state) {
      const { plans, territory = '' } = state.battle ?? {};
      if (plans && isWorld(territory) && !faceAtReveal(state, territory))
        mark(state, `revealed-${isHigh(state, territory) ? 'high' : 'low'}`, territory, 'battle');
    },
  },
};
