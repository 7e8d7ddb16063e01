// A position with the game that it belongs to: what the notation, a diagram and the editor all work on.
import type { FactionId } from '../ids.js';
import type { GameOptions, Staging } from '../setup/game-options.js';

/** It need not be legal. The factions are in the order in which they sit. */
export interface Situation extends Pick<
  GameOptions,
  'factions' | 'rules' | 'modules' | 'lastTurn' | 'houseRules' | 'strongholdsToWin' | 'seats'
> {
  position: Staging;
}

/** In a path, it stands for the faction in question. */
export const SEAT = '*';

export type Path = readonly string[];

export const pathOf = (path: Path, seat?: FactionId): Path => path.map((key) => (key === SEAT ? seat! : key));

export const valueAt = (tree: unknown, path: Path): unknown =>
  path.reduce((branch, key) => (branch as Record<string, unknown> | undefined)?.[key], tree);

function changed(tree: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const { [key]: branch, ...others } = (tree ?? {}) as Record<string, unknown>;
  const next = changed(branch, rest, value);
  if (next !== undefined) return { ...(tree as object), [key]: next };
  return Object.keys(others).length > 0 ? others : undefined;
}

/** A copy with another value at a path. `undefined` removes it, and every branch that it leaves bare. */
export const withValue = (situation: Situation, path: Path, value: unknown): Situation => ({
  position: {},
  ...(changed(situation, path, value) as Pick<Situation, 'factions'>),
});
