// What two plans' cards do to each other. A battle asks it thousands of times, so the rules are asked once for each pair.
import type { Plan } from '../../../engine/battle/battle.js';
import { isExplosive, kills } from '../../../engine/battle/weapons.js';

export interface Clash {
  explodes: boolean;
  dies: boolean;
  slays: boolean;
}

/** A weapon and a defense. `clashes` is by the other side's `at`. */
export interface Arms extends Pick<Plan, 'weapon' | 'defense'> {
  at: number;
  clashes: Clash[];
}

const known = new Map<string, Arms>();

export function armsOf({ weapon, defense }: Pick<Plan, 'weapon' | 'defense'>): Arms {
  const key = `${weapon} ${defense}`;
  return known.get(key) ?? known.set(key, { weapon, defense, at: known.size, clashes: [] }).get(key)!;
}

function judged(ours: Arms, theirs: Arms): Clash {
  const explodes = isExplosive([ours, theirs]);
  return {
    explodes,
    dies: explodes || kills(theirs.weapon, ours.defense),
    slays: explodes || kills(ours.weapon, theirs.defense),
  };
}

export const clashOf = (ours: Arms, theirs: Arms): Clash => (ours.clashes[theirs.at] ??= judged(ours, theirs));
