// What forces are worth on the dial, and which of them a dial stands for.
import { contains, type Group, isSameGroup, plus, sizeOf } from '../board/groups.js';
import { groupIn } from '../board/presence.js';
import type { FactionId } from '../ids.js';
import { distinct } from '../lists.js';
import type { Worth } from '../powers/modifiers.js';
import { modified, type Power } from '../powers/power.js';
import { isAdvanced, type Known, type State } from '../state.js';
import { battleOf, isDialed, opponentOf, type Plan, sideFor, troopsOf } from './battle.js';

/** One way to make a dial: these forces, with this much spice in support. */
export interface Stake {
  dial: number;
  spice: number;
  group: Group;
}

export const worthOf = (known: Known, seat: FactionId, opponent: FactionId): Worth =>
  modified(known, 'worth', { elite: 1, needsSupport: isAdvanced(known) }, { seat, opponent });

export function stakesFrom(forces: Group, worth: Worth): Stake[] {
  const stakes: Stake[] = [];
  for (let elite = 0; elite <= (forces.elite ?? 0); elite++) {
    for (let normal = 0; normal <= (forces.normal ?? 0); normal++) {
      const group = plus({ normal, elite });
      const full = normal + elite * worth.elite;
      const supportable = worth.weakNormals ? 0 : normal;
      if (!worth.needsSupport) stakes.push({ dial: full - (normal - supportable) / 2, spice: 0, group });
      const unpaid = worth.elitesUnpaid ? elite : 0;
      const free = worth.normalsUnpaid ? supportable : 0;
      for (let paidElite = 0; worth.needsSupport && paidElite <= elite - unpaid; paidElite++) {
        for (let paid = 0; paid <= supportable - free; paid++) {
          stakes.push({
            dial: (full + paid + free + (paidElite + unpaid) * worth.elite) / 2,
            spice: paid + paidElite,
            group,
          });
        }
      }
    }
  }
  return stakes;
}

/** The forces that a side will have at the reveal, as far as they are known. */
export function armyInBattle(known: Known, side: FactionId): Group {
  const seat = troopsOf(battleOf(known), side);
  return modified(known, 'army', groupIn(known, seat, battleOf(known).territory), { seat });
}

/** Every stake that a side could put up in the battle being fought, whatever spice it has. */
export function stakesOf(known: Known, seat: FactionId): Stake[] {
  const battle = battleOf(known);
  return stakesFrom(
    armyInBattle(known, seat),
    worthOf(known, troopsOf(battle, seat), troopsOf(battle, opponentOf(battle, seat))),
  );
}

/** Whether a side's dial is simply a number of its forces. */
export const isDialACount = (known: Known, seat: FactionId): boolean =>
  !isAdvanced(known) && stakesOf(known, seat).every(({ dial, group }) => dial === sizeOf(group));

export const dialsAmong = (stakes: Stake[]): number[] => distinct(stakes.map(({ dial }) => dial)).sort((a, b) => a - b);

export const groupsFitting = (known: Known, side: FactionId, plan: Plan): Group[] =>
  stakesOf(known, side).flatMap(({ dial, spice, group }) =>
    dial === plan.dial && spice === plan.spice ? [group] : [],
  );

/** battle.plan-fixed: whatever later changes an army or its worth, a plan stands for the same forces. */
export function fixDialed(state: State): void {
  const { battle } = state;
  if (!battle) return;
  for (const side of battle.sealed) {
    const secrets = state.secrets[side];
    if (!secrets.plan || battle.dialed?.[side]) continue;
    secrets.dialed ??= groupsFitting(state, side, secrets.plan);
    if (!battle.plans) continue;
    battle.dialed = { ...battle.dialed, [side]: secrets.dialed };
    delete secrets.dialed;
  }
}

/** A game of format 1 may hold a sealed plan whose groups are not yet fixed. Its next step fixes them. */
export const fixedPlans: Power = { reactions: { stepEnded: fixDialed } };

/** The groups of a faction's own forces that its side's revealed plan may stand for (battle.advanced-losses). */
export function groupsDialed(known: Known, seat: FactionId): Group[] {
  const battle = battleOf(known);
  const side = sideFor(battle, seat);
  const fitting = battle.dialed?.[side] ?? groupsFitting(known, side, battle.plans![side]!);
  const groups = modified(known, 'groupsDialed', isDialed(battle, seat) ? [...fitting] : [{}], { seat });
  // A card of the plan may have taken forces that some of the groups need.
  const army = groupIn(known, seat, battle.territory);
  return groups.filter(
    (group, at) => contains(army, group) && groups.findIndex((other) => isSameGroup(group, other)) === at,
  );
}
