// What the cards of two plans do to the leaders.
import { type CardKind, faceOf, kindsAs } from '../cards/faces.js';
import type { CardId } from '../ids.js';
import type { Plan } from './battle.js';

export interface Arms extends Pick<Plan, 'weapon' | 'defense'> {
  /** A kind of defense that the defense is besides its own. */
  alsoAs?: CardKind;
}

/** What stops each kind of weapon. Nothing stops the Lasgun. */
const STOPPED_BY: Partial<Record<CardKind, CardKind | null>> = {
  'projectile-weapon': 'projectile-defense',
  'poison-weapon': 'poison-defense',
  lasgun: null,
};

/** card.ix-set.matrix: a weapon of two kinds must be stopped as both. */
export function kills(weapon: CardId | null, defense: CardId | null, alsoAs?: CardKind): boolean {
  if (!weapon) return false;
  const { strikesBoth } = faceOf(weapon);
  if (strikesBoth) return !strikesBoth.unless.includes(defense!);
  return kindsAs(weapon, 'weapon').some((kind) => {
    const stoppedBy = STOPPED_BY[kind];
    return stoppedBy !== undefined && stoppedBy !== alsoAs && !kindsAs(defense, 'defense').includes(stoppedBy!);
  });
}

export const killsOwnLeader = ({ weapon, defense }: Arms): boolean =>
  weapon !== null && faceOf(weapon).strikesBoth !== undefined && kills(weapon, defense);

/** Whether the leader of the first plan dies, if nothing explodes. */
export const dies = (own: Arms, opposing: Arms): boolean =>
  kills(opposing.weapon, own.defense, own.alsoAs) || killsOwnLeader(own);

export const areLeadersStunned = (plans: Arms[]): boolean => plans.some(({ weapon }) => weapon && faceOf(weapon).stuns);

export const isExplosive = (plans: Arms[]): boolean =>
  plans.some(({ weapon }) => weapon === 'lasgun') && plans.some(({ defense }) => defense && faceOf(defense).isShield);
