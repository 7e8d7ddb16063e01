// The truth of a condition: about what is so now, about a plan, and about a shipment.
import { cardsOf, isSide, type Plan, plays } from '../battle/battle.js';
import { territoryOf } from '../board/map.js';
import { kindsAs, nameOf } from '../cards/faces.js';
import type { FactionId } from '../ids.js';
import { factionOn } from '../leaders/discs.js';
import { sum } from '../lists.js';
import { mayYetShip } from '../shipment/shipping.js';
import { type Known, type Secrets, secretsOf, type Shipped, type Table } from '../state.js';
import { type Claim, type Condition, isAboutPlan, isAboutShipment, type OpenClaim, substitute } from './claims.js';

export function isTrueNow(secrets: Secrets, condition: Condition): boolean {
  const { hand, traitors, prediction } = secrets;
  switch (condition.is) {
    case 'card':
      return hand.some((card) => card === condition.card || nameOf(card) === condition.card);
    case 'card-kind':
      return hand.some((card) => kindsAs(card).includes(condition.kind));
    case 'traitor':
      return traitors.includes(condition.leader);
    case 'traitor-of':
      return traitors.some((leader) => factionOn(leader) === condition.faction);
    case 'spice':
      return secrets.spice >= condition.atLeast;
    case 'predicted-faction':
      return prediction?.faction === condition.faction;
    case 'predicted-turn':
      return prediction !== null && prediction.turn >= condition.atLeast;
    default:
      return false;
  }
}

export function isTrueOfPlan(plan: Plan, condition: Condition): boolean {
  switch (condition.is) {
    case 'plan-leader':
      return plan.leader === condition.leader || plan.companion === condition.leader;
    case 'plan-card':
      return cardsOf(plan).includes(condition.card);
    case 'plan-card-kind':
      return plays(plan, condition.kind);
    case 'plan-dial':
      return plan.dial >= condition.atLeast;
    case 'plan-spice':
      return plan.spice >= condition.atLeast;
    default:
      return false;
  }
}

/** A condition speaks of the whole turn, so its shipments count together. */
export function isTrueOfShipments(shipments: readonly Shipped[], condition: Condition): boolean {
  if (condition.is !== 'shipment' && condition.is !== 'shipment-to') return false;
  const counted = shipments.filter(({ to }) => !('territory' in condition) || territoryOf(to) === condition.territory);
  return counted.length > 0 && sum(counted.map(({ count }) => count)) >= condition.atLeast;
}

export const isPlanOpen = ({ battle }: Table, seat: FactionId): boolean =>
  battle !== null && isSide(battle, seat) && !battle.sealed.includes(seat);

/** Fills in all that the seat already knows. What is left, the seat has still to decide. `supposed` stands for what nobody can know. */
export function settleKnown(known: Known, seat: FactionId, claim: Claim, supposed: boolean | null = null): OpenClaim {
  const secrets = secretsOf(known, seat);
  return substitute(claim, (condition) => {
    if (isAboutShipment(condition)) {
      return mayYetShip(known, seat) ? condition : isTrueOfShipments(known.players[seat].shipments, condition);
    }
    if (!isAboutPlan(condition)) return isTrueNow(secrets, condition);
    // Outside a battle of its own, a seat cannot know whom it will face, or with what.
    if (isPlanOpen(known, seat)) return condition;
    return secrets.plan ? isTrueOfPlan(secrets.plan, condition) : supposed;
  });
}
