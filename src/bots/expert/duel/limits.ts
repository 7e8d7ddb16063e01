// What the Voice, Prescience and a Truthtrance leave open to one side.
import {
  type Battle,
  battleOf,
  elementOf,
  type Foreseen,
  type Plan,
  PLAN_ELEMENTS,
  type PlanElement,
  undialed,
} from '../../../engine/battle/battle.js';
import { keepsTerm, planTermsOf } from '../../../engine/deals/in-force.js';
import type { FactionId } from '../../../engine/ids.js';
import { sum } from '../../../engine/lists.js';
import { modified } from '../../../engine/powers/power.js';
import { type Claim, conditionsIn, isAboutPlan, truthOf } from '../../../engine/truthtrance/claims.js';
import { isTrueOfPlan } from '../../../engine/truthtrance/judge.js';
import { best } from '../../tactic.js';
import { isArms, slotOf, SLOTS, typical } from '../guess/arms.js';
import { memoised } from '../memoised.js';
import type { Duel, Duelist, Hand, Play, Posture } from './duelist.js';
import { toldOf } from './supposed.js';

/** How often a player who holds a weapon or a defense says that it will play none. */
const HOLDS_BACK = 0.25;

/** What is supposed of one side's plan, beyond what the position already says. */
export interface Limit {
  on: FactionId;
  voice?: Battle['voice'];
  told?: Foreseen;
  answer?: { claim: Claim; holds: boolean };
}

/** A hand with the plans that are left to it, in groups that share a lineup. */
export interface Leeway {
  hand: Hand;
  weight: number;
  groups: Play[][];
}

const kindIn = (plan: Plan, element: PlanElement): unknown => {
  const value = elementOf(plan, element);
  return typeof value === 'string' && element !== 'leader' ? slotOf(value) && typical(value) : value;
};

/** Whether a plan's leader and cards are of the kinds that have been told. */
export const fitsTold = (plan: Plan, told: Foreseen): boolean =>
  PLAN_ELEMENTS.every(
    (element) =>
      element === 'dial' || !(element in told) || kindIn(plan, element) === kindIn({ ...plan, ...told }, element),
  );

export function leewayUnder({ search: { view, seat } }: Duel, player: Duelist, limit?: Limit): Leeway[] {
  const { faction, hands } = player;
  const { voice, told: supposed, answer }: Partial<Limit> = limit?.on === faction ? limit : {};
  const told = { ...toldOf(view, seat, faction), ...supposed };
  const { dial } = told;
  const answers = [...view.learned.answers.filter((each) => each.seat === faction), ...(answer ? [answer] : [])];
  const claims = answers.filter(({ claim }) => conditionsIn(claim).every(isAboutPlan));

  const promised = planTermsOf(view, faction);

  const playsOf = memoised(({ lineup: own, plays }: Posture): Play[] => {
    const plan = undialed(own);
    if (plays.length === 0 || !fitsTold(plan, told)) return [];
    // A side can have more spice than was counted, and so a higher dial.
    const nearest = dial === undefined ? undefined : best(plays, ({ bet }) => -Math.abs(bet.dial - dial))!.bet.dial;
    return plays.filter(({ bet }) => {
      [plan.dial, plan.spice] = [bet.dial, bet.spice];
      return (
        bet.dial === (nearest ?? bet.dial) &&
        promised.every((term) => keepsTerm(plan, term)) &&
        claims.every(({ claim, holds }) => truthOf(claim, (each) => isTrueOfPlan(plan, each)) === holds)
      );
    });
  });

  const options = hands.flatMap((hand): Leeway[] => {
    const table = voice && { ...hand.table, battle: { ...battleOf(hand.table), voice } };
    const obeys = ({ lineup }: Posture): boolean =>
      !table || !modified(table, 'planRefusal', null, { seat: faction, plan: undialed(lineup) });
    const groups = hand.postures
      .filter(obeys)
      .map(playsOf)
      .filter((plays) => plays.length > 0);
    const isHeldBack = SLOTS.some((slot) => told[slot] === null && hand.cards.some((card) => isArms(card, slot)));
    return groups.length > 0 ? [{ hand, weight: hand.weight * (isHeldBack ? HOLDS_BACK : 1), groups }] : [];
  });
  const all =
    options.length > 0
      ? options
      : hands.map((hand) => ({ hand, weight: hand.weight, groups: hand.postures.map(({ plays }) => plays) }));
  const total = sum(all.map(({ weight }) => weight));
  return all.map((each) => ({ ...each, weight: each.weight / total }));
}
