// The battle plans that keep a seat's bonds.
import { cardsOf, elementOf, type Lineup, type Plan, type PlanElement, undialed } from '../battle/battle.js';
import { affordableStakes, legalLineups, stakesOpenTo } from '../battle/plan.js';
import type { Stake } from '../battle/strength.js';
import { CHEAP_HERO, fitsSlot, type Slot } from '../cards/faces.js';
import { keepsTerm } from '../deals/in-force.js';
import type { CardId, FactionId } from '../ids.js';
import { livingLeaders } from '../leaders/leaders.js';
import { without } from '../lists.js';
import { type Known, secretsOf } from '../state.js';
import { truthOf } from '../truthtrance/claims.js';
import { isPlanOpen, isTrueOfPlan } from '../truthtrance/judge.js';
import type { Refused } from '../words/catalogue.js';
import { type Bond, bondsOn, type PlanBond, refuseFor } from './bonds.js';

function planKeeps(plan: Plan, bond: Bond): boolean {
  if ('deal' in bond) return keepsTerm(plan, (bond as PlanBond).term);
  if ('fixed' in bond)
    return Object.entries(bond.fixed).every(([element, value]) => elementOf(plan, element as PlanElement) === value);
  return truthOf(bond.claim, (condition) => isTrueOfPlan(plan, condition)) === bond.holds;
}

/** bribe.term.plan: for any lineup, the term for a later battle whose card it would stake. */
function risksFor(known: Known, seat: FactionId): (lineup: Lineup) => PlanBond | undefined {
  const later = bondsOn(known, seat, 'hand') as PlanBond[];
  return (lineup) => later.find((_, at) => !hasCards(known, seat, later.slice(0, at + 1), cardsOf(undialed(lineup))));
}

export function refuseBrokenPlan(known: Known, seat: FactionId, plan: Plan): Refused | null {
  const riskedBy = risksFor(known, seat);
  const risked = riskedBy(plan);
  const isNeedless = risked && planChoices(known, seat).some(({ lineup }) => !riskedBy(lineup));
  return refuseFor(
    bondsOn(known, seat, 'plan').find((bond) => !planKeeps(plan, bond)) ?? (isNeedless ? risked : undefined),
  );
}

/** Whether a stake, with this lineup, keeps them all. One plan is filled in again and again: there are thousands. */
function keepsWith(lineup: Lineup, bonds: Bond[]): (stake: Stake) => boolean {
  const plan = { dial: 0, spice: 0, ...lineup };
  return ({ dial, spice }) => {
    [plan.dial, plan.spice] = [dial, spice];
    return bonds.every((bond) => planKeeps(plan, bond));
  };
}

/** Every legal plan that keeps the bonds: each lineup with the stakes that it can go with. */
export function planChoices(
  known: Known,
  seat: FactionId,
  bonds = bondsOn(known, seat, 'plan'),
): { lineup: Lineup; stakes: Stake[] }[] {
  const all = affordableStakes(known, seat);
  const choices = legalLineups(known, seat)
    .map((lineup) => {
      const open = stakesOpenTo(known, seat, lineup, all);
      return { lineup, stakes: bonds.length > 0 ? open.filter(keepsWith(lineup, bonds)) : open };
    })
    .filter(({ stakes }) => stakes.length > 0);
  const riskedBy = risksFor(known, seat);
  const sparing = choices.filter(({ lineup }) => !riskedBy(lineup));
  return sparing.length > 0 ? sparing : choices;
}

export function hasPlan(known: Known, seat: FactionId, bonds: Bond[]): boolean {
  if (!isPlanOpen(known, seat)) return bonds.every((each) => planKeeps(secretsOf(known, seat).plan!, each));
  const stakes = affordableStakes(known, seat);
  return legalLineups(known, seat).some((lineup) =>
    stakesOpenTo(known, seat, lineup, stakes).some(keepsWith(lineup, bonds)),
  );
}

/** For battles still to come: whether the hand, less what is `staked`, has cards for all that is promised in each territory. */
export function hasCards(known: Known, seat: FactionId, bonds: PlanBond[], staked: CardId[] = []): boolean {
  const [hand, { battle }] = [without(secretsOf(known, seat).hand, staked), known];
  // In a joint battle the lead makes the plan, so its partner can keep no term.
  if (battle?.joint?.partner === seat && bonds.some(({ term }) => term.territory === battle.territory)) return false;
  const isLed = livingLeaders(known, seat).length > 0;
  const fitting = (cards: readonly CardId[], slot: Slot): (CardId | null)[] => [
    null,
    ...cards.filter((card) => fitsSlot(card, slot)),
  ];
  const plans = [null, ...hand.filter((card) => card === CHEAP_HERO)].flatMap((leader) =>
    fitting(leader || isLed ? hand : [], 'weapon').flatMap((weapon) =>
      fitting(leader || isLed ? without(hand, [weapon!]) : [], 'defense').map((defense) =>
        undialed({ leader, companion: null, weapon, defense }),
      ),
    ),
  );
  return bonds.every(({ term: { territory } }) =>
    plans.some((plan) => bonds.every(({ term }) => term.territory !== territory || keepsTerm(plan, term))),
  );
}
