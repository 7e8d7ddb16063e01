// Who wins a battle, from the two plans alone. It changes nothing, so bots and forms can ask it too.
import { type CardKind, CHEAP_HERO, kindOf } from '../cards/faces.js';
import type { CardId, FactionId, LeaderId } from '../ids.js';
import { discOf } from '../leaders/discs.js';
import { sum } from '../lists.js';
import { type Battle, type BattleReport, type Plan, sidesOf, type SideReport } from './battle.js';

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

function linesOf({ dial, leader, companion }: Plan, isKilled: boolean): SideReport['lines'] {
  const lines: SideReport['lines'] = [{ rule: 'battle.dial', amount: dial }];
  if (leader && !isKilled) lines.push({ rule: 'battle.total', amount: strengthOf(leader), leader });
  if (companion && !isKilled)
    lines.push({ rule: 'atreides.kwisatz-strength', amount: strengthOf(companion), leader: companion });
  return lines;
}

function outcomeOf(calls: FactionId[], plans: Plan[]): BattleReport['outcome'] {
  if (calls.length > 0) return calls.length === 2 ? 'double-traitor' : 'traitor';
  return isExplosive(plans) ? 'explosion' : 'strength';
}

/** `plans` has the aggressor's first. */
export function judgeBattle(battle: Battle, plans: [Plan, Plan]): BattleReport {
  const { calls, territory } = battle;
  const outcome = outcomeOf(calls, plans);

  const reportOn = (at: 0 | 1): SideReport => {
    const seat = sidesOf(battle)[at];
    const [plan, opposing] = [plans[at], plans[at === 0 ? 1 : 0]];
    const isSoleCaller = outcome === 'traitor' && calls.includes(seat);
    const fates = {
      strength: kills(opposing.weapon, plan.defense) ? 'weapon' : null,
      traitor: isSoleCaller ? null : 'treachery',
      'double-traitor': 'treachery',
      explosion: 'explosion',
    } as const;
    const killedBy = plan.leader ? fates[outcome] : null;
    const lines = outcome === 'strength' ? linesOf(plan, killedBy !== null) : [];
    const total = sum(lines.map(({ amount }) => amount));
    return {
      seat,
      plan,
      lines,
      total,
      killedBy,
      paid: isSoleCaller ? 0 : plan.spice,
      bounty: 0,
      lost: {},
      discarded: [],
    };
  };

  const sides: BattleReport['sides'] = [reportOn(0), reportOn(1)];
  const stronger = sides[0].total >= sides[1].total ? sides[0] : sides[1];
  const winner =
    outcome === 'strength' ? stronger : sides.find(({ seat }) => outcome === 'traitor' && calls.includes(seat));
  if (winner) winner.bounty = sum(sides.map(({ plan, killedBy }) => (killedBy ? strengthOf(plan.leader) : 0)));
  return { territory, outcome, winner: winner?.seat ?? null, sides };
}
