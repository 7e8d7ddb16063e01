// Who wins a battle, and by what totals. It changes nothing, so bots and forms can ask it too.
import { type CardKind, CHEAP_HERO, kindOf } from '../cards/faces.js';
import type { CardId, FactionId, LeaderId } from '../ids.js';
import { discOf } from '../leaders/discs.js';
import { sum } from '../lists.js';
import { modified } from '../powers/power.js';
import type { Known } from '../state.js';
import {
  battleOf,
  type BattleReport,
  type Line,
  opponentOf,
  type Plan,
  type SideReport,
  sidesOf,
  spiceOf,
} from './battle.js';

type Armed = Pick<Plan, 'weapon' | 'defense'>;

/** What stops each kind of weapon. Nothing stops the Lasgun. */
const STOPPED_BY: Partial<Record<CardKind, CardKind | null>> = {
  'projectile-weapon': 'projectile-defense',
  'poison-weapon': 'poison-defense',
  lasgun: null,
};

const kindIn = (card: CardId | null): CardKind | null => (card ? kindOf(card) : null);

export function kills(weapon: CardId | null, defense: CardId | null): boolean {
  const stoppedBy = weapon ? STOPPED_BY[kindOf(weapon)] : undefined;
  return stoppedBy !== undefined && (stoppedBy === null || stoppedBy !== kindIn(defense));
}

export const isExplosive = (plans: Armed[]): boolean =>
  plans.some(({ weapon }) => kindIn(weapon) === 'lasgun') &&
  plans.some(({ defense }) => kindIn(defense) === 'projectile-defense');

export const strengthOf = (leader: LeaderId | null): number =>
  leader === null || leader === CHEAP_HERO ? 0 : discOf(leader).strength;

/** What a plan's leader adds to the total, if it lives. */
export function leaderLines(known: Known, seat: FactionId, plan: Plan, defense = plan.defense): Line[] {
  const { leader, companion } = plan;
  if (!leader) return [];
  const lines: Line[] = [{ rule: 'battle.total', amount: strengthOf(leader), leader }];
  if (companion) lines.push({ rule: 'atreides.kwisatz-strength', amount: strengthOf(companion), leader: companion });
  return modified(known, 'leaderBonuses', lines, { seat, plan, defense });
}

/** What the ground adds to a side's total. */
export const groundLines = (known: Known, seat: FactionId): Line[] => modified(known, 'groundBonuses', [], { seat });

export const totalOfLines = (lines: Line[]): number => sum(lines.map(({ amount }) => amount));

function outcomeOf(calls: FactionId[], plans: Plan[]): BattleReport['outcome'] {
  if (calls.length > 0) return calls.length === 2 ? 'double-traitor' : 'traitor';
  return isExplosive(plans) ? 'explosion' : 'strength';
}

/** The result of the battle whose plans have been revealed. */
export function judgeBattle(known: Known): BattleReport {
  const battle = battleOf(known);
  const { calls, territory } = battle;
  const planOf = (seat: FactionId): Plan => battle.plans![seat]!;
  const defenseOf = (seat: FactionId): CardId | null => modified(known, 'defense', planOf(seat).defense, { seat });
  const outcome = outcomeOf(calls, sidesOf(battle).map(planOf));
  const isSoleCaller = (seat: FactionId): boolean => outcome === 'traitor' && calls.includes(seat);

  const fateOf = (seat: FactionId): SideReport['killedBy'] => {
    if (!planOf(seat).leader || isSoleCaller(seat)) return null;
    if (outcome === 'strength')
      return kills(planOf(opponentOf(battle, seat)).weapon, defenseOf(seat)) ? 'weapon' : null;
    return outcome === 'explosion' ? 'explosion' : 'treachery';
  };

  const linesOf = (seat: FactionId, foe: FactionId): Line[] => [
    { rule: 'battle.dial', amount: planOf(seat).dial },
    ...(fateOf(seat) ? [] : leaderLines(known, seat, planOf(seat), defenseOf(seat))),
    ...groundLines(known, seat),
    ...(fateOf(foe) ? [] : modified(known, 'penalties', [], { seat: foe, leader: planOf(foe).leader, opponent: seat })),
  ];

  const reportOn = (seat: FactionId): SideReport => {
    const plan = { ...planOf(seat) };
    const lines = outcome === 'strength' ? linesOf(seat, opponentOf(battle, seat)) : [];
    const paid = isSoleCaller(seat) ? 0 : spiceOf(plan);
    return {
      seat,
      plan,
      lines,
      total: totalOfLines(lines),
      killedBy: fateOf(seat),
      paid,
      bounty: 0,
      lost: {},
      discarded: [],
    };
  };

  const sides: BattleReport['sides'] = [reportOn(battle.aggressor), reportOn(battle.defender)];
  const stronger = sides[0].total >= sides[1].total ? sides[0] : sides[1];
  const winner = outcome === 'strength' ? stronger : sides.find(({ seat }) => isSoleCaller(seat));
  if (winner) winner.bounty = sum(sides.map(({ plan, killedBy }) => (killedBy ? strengthOf(plan.leader) : 0)));
  return { territory, outcome, winner: winner?.seat ?? null, sides };
}
