// The truth of a condition: about what is so now, about a plan, and about a shipment.
import { cardsOf, isSide, type Plan, plays } from '../battle/battle.js';
import { territoryOf } from '../board/map.js';
import { kindsAs, nameOf } from '../cards/faces.js';
import type { FactionId } from '../ids.js';
import { factionOn } from '../leaders/discs.js';
import { isShipmentOpen } from '../shipment/shipping.js';
import { type Known, type Player, type Secrets, secretsOf, type Table } from '../state.js';
import { type Claim, type Condition, isAboutPlan, isAboutShipment, type OpenClaim, substitute } from './claims.js';

function isTrueNow(secrets: Secrets, condition: Condition): boolean {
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

export function isTrueOfShipment(shipment: Player['shipment'], condition: Condition): boolean {
  if (!shipment || !isAboutShipment(condition) || !('atLeast' in condition)) return false;
  return (
    shipment.count >= condition.atLeast &&
    (condition.is !== 'shipment-to' || territoryOf(shipment.to) === condition.territory)
  );
}

export const isPlanOpen = ({ battle }: Table, seat: FactionId): boolean =>
  battle !== null && isSide(battle, seat) && !battle.sealed.includes(seat);

/** Fills in all that the seat already knows. What is left, the seat has still to decide. `supposed` stands for what nobody can know. */
export function settleKnown(known: Known, seat: FactionId, claim: Claim, supposed: boolean | null = null): OpenClaim {
  const secrets = secretsOf(known, seat);
  return substitute(claim, (condition) => {
    if (isAboutShipment(condition)) {
      return isShipmentOpen(known, seat) ? condition : isTrueOfShipment(known.players[seat].shipment, condition);
    }
    if (!isAboutPlan(condition)) return isTrueNow(secrets, condition);
    // Outside a battle of its own, a seat cannot know whom it will face, or with what.
    if (isPlanOpen(known, seat)) return condition;
    return secrets.plan ? isTrueOfPlan(secrets.plan, condition) : supposed;
  });
}
