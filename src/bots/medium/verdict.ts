// What a battle whose plans are revealed is worth to one side, for the choices that are made after the reveal.
import { judgeBattle, strengthOf } from '../../engine/battle/outcome.js';
import type { FactionId } from '../../engine/ids.js';
import { sum } from '../../engine/lists.js';
import type { View } from '../../engine/view.js';

/** A win comes first, and then the leaders. */
export function outcomeFor(view: View, seat: FactionId): number {
  const { winner, sides } = judgeBattle(view);
  const dead = sides
    .filter(({ killedBy }) => killedBy)
    .map((side) => (strengthOf(side.plan.leader) + 1) * (side.seat === seat ? -1.5 : 1));
  return (winner === seat ? 30 + sides.find((side) => side.seat === seat)!.bounty * 0.7 : 0) + sum(dead);
}
