// What two plans' cards do to each other. A battle asks it thousands of times, so the rules are asked once for each pair.
import type { Plan } from '../../../engine/battle/battle.js';
import { areLeadersStunned, dies, isExplosive } from '../../../engine/battle/weapons.js';

export interface Clash {
  explodes: boolean;
  dies: boolean;
  slays: boolean;
  /** No leader adds anything, or the undialed forces decide. */
  stuns: boolean;
  burns: boolean;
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

const BURNER = 'stone-burner';

/** A mirror copies, and a Stone Burner is taken to spare the leaders. */
function inEffect({ weapon, defense }: Arms, opposing: Arms): Pick<Plan, 'weapon' | 'defense'> {
  const used = weapon === 'mirror-weapon' ? opposing.weapon : weapon;
  return { weapon: used === BURNER ? null : used, defense };
}

function judged(ours: Arms, theirs: Arms): Clash {
  const explodes = isExplosive([ours, theirs]);
  const [own, other] = [inEffect(ours, theirs), inEffect(theirs, ours)];
  return {
    explodes,
    dies: explodes || dies(own, other),
    slays: explodes || dies(other, own),
    stuns: areLeadersStunned([ours, theirs]),
    burns: ours.weapon === BURNER || theirs.weapon === BURNER,
  };
}

export const clashOf = (ours: Arms, theirs: Arms): Clash => (ours.clashes[theirs.at] ??= judged(ours, theirs));
