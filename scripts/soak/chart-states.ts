import type { AnyStateNode, StateValue } from 'xstate';
import { loadedProcedures } from '../../src/engine/powers/power.js';
import { machineWith } from '../../src/machines/game.js';

function leavesUnder(node: AnyStateNode): string[] {
  const children = Object.values(node.states);
  return children.length > 0 ? children.flatMap(leavesUnder) : [node.path.join('.')];
}

/** Every state that a step can lead to. A game starts in `unstarted`, and never comes back. */
export const chartStates = (): string[] =>
  leavesUnder(machineWith(loadedProcedures()).root).filter((state) => state !== 'turn.unstarted');

export function activeStates(value: StateValue, path = ''): string[] {
  if (typeof value === 'string') return [path + value];
  return Object.entries(value).flatMap(([name, inner]) => activeStates(inner ?? '', `${path}${name}.`));
}
