import type { CardKind } from '../cards/faces.js';
import type { CardId, FactionId, LeaderId, TerritoryId } from '../ids.js';
import { addTexts } from '../words/catalogue.js';

/** One thing that the game can judge about the player who is asked. */
export type Condition =
  | { is: 'card' | 'plan-card'; card: CardId }
  | { is: 'card-kind' | 'plan-card-kind'; kind: CardKind }
  | { is: 'traitor' | 'plan-leader'; leader: LeaderId }
  | { is: 'traitor-of' | 'predicted-faction'; faction: FactionId }
  | { is: 'spice' | 'predicted-turn' | 'plan-dial' | 'plan-spice' | 'shipment'; atLeast: number }
  | { is: 'shipment-to'; atLeast: number; territory: TerritoryId };

export type Claim = Condition | { join: 'and' | 'or'; of: Claim[] };

/** A claim in which what was already known has been replaced by its truth. `null` is what nobody can know. */
export type OpenClaim = boolean | null | Condition | { join: 'and' | 'or'; of: OpenClaim[] };

export const isAboutPlan = (condition: Condition): boolean => condition.is.startsWith('plan-');

export const isAboutShipment = (condition: Condition): boolean => condition.is.startsWith('shipment');

export function conditionsIn(claim: OpenClaim): Condition[] {
  if (claim === null || typeof claim === 'boolean') return [];
  return 'is' in claim ? [claim] : claim.of.flatMap(conditionsIn);
}

export function substitute(claim: Claim, valueOf: (condition: Condition) => OpenClaim): OpenClaim {
  return 'is' in claim ? valueOf(claim) : { join: claim.join, of: claim.of.map((part) => substitute(part, valueOf)) };
}

/** Three-valued logic: `null` when the answer hangs on something that nobody can know. */
export function truthOf(claim: OpenClaim, isTrue: (condition: Condition) => boolean): boolean | null {
  if (claim === null || typeof claim === 'boolean') return claim;
  if ('is' in claim) return isTrue(claim);
  const parts = claim.of.map((part) => truthOf(part, isTrue));
  const decisive = claim.join === 'or';
  if (parts.includes(decisive)) return decisive;
  return parts.includes(null) ? null : !decisive;
}

addTexts('claim', {
  card: 'you hold {card}',
  'card-kind': 'you hold {term}',
  traitor: '{leader} is your traitor',
  'traitor-of': 'you have a traitor among the {other} leaders',
  spice: 'you have at least {count} spice',
  'predicted-faction': 'you predicted a win for {other}',
  'predicted-turn': 'you predicted turn {count} or later',
  'plan-leader': '{leader} leads for you in this battle',
  'plan-card': 'you play {card} in this battle',
  'plan-card-kind': 'you play {term} in this battle',
  'plan-dial': 'you dial at least {count} in this battle',
  'plan-spice': 'you commit at least {count} spice to this battle',
  shipment: 'you ship {count} or more forces this turn',
  'shipment-to': 'you ship {count} or more forces to {territory} this turn',
});
