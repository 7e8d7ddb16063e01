// Who wins a battle, and by what totals. It changes nothing, so bots and forms can ask it too.
import { CHEAP_HERO } from '../cards/faces.js';
import type { FactionId, LeaderId } from '../ids.js';
import { discOf } from '../leaders/discs.js';
import { sum } from '../lists.js';
import type { Modifiers } from '../powers/modifiers.js';
import { modified } from '../powers/power.js';
import type { Known, Table } from '../state.js';
import {
  type Battle,
  battleOf,
  type BattleReport,
  type Line,
  opponentOf,
  type Plan,
  type SideReport,
  spiceOf,
} from './battle.js';
import { banksShareOf } from './support.js';
import { type Arms, dies, isExplosive } from './weapons.js';

export const strengthOf = (leader: LeaderId | null): number =>
  leader === null || leader === CHEAP_HERO ? 0 : discOf(leader).strength;

/** The printed strength of a side's leader in the battle being fought. */
export function strengthInBattle(table: Table, seat: FactionId, leader: LeaderId | null): number {
  const { battle } = table;
  const opposing = battle?.plans?.[opponentOf(battle, seat)];
  return strengthOf(opposing && leader && leader !== CHEAP_HERO && discOf(leader).copies ? opposing.leader : leader);
}

/** The cards that take effect for a side whose plan has been revealed. */
export function armsOf(known: Known, seat: FactionId): Arms {
  const { weapon, defense } = battleOf(known).plans![seat]!;
  return modified(known, 'arms', { weapon, defense }, { seat });
}

/** What a plan's leader adds to the total, if it lives. */
export function leaderLines(known: Known, seat: FactionId, plan: Plan, arms: Arms = plan): Line[] {
  const { leader, companion } = plan;
  if (!leader || !modified(known, 'leadersCount', true, { plan })) return [];
  const lines: Line[] = [{ rule: 'battle.total', amount: strengthInBattle(known, seat, leader), leader }];
  if (companion) lines.push({ rule: 'atreides.kwisatz-strength', amount: strengthOf(companion), leader: companion });
  return modified(known, 'leaderBonuses', lines, { seat, plan, arms });
}

/** What adds to a side's total whatever becomes of its leader, such as the ground. */
export const groundLines = (known: Known, seat: FactionId, plan?: Plan): Line[] =>
  modified(known, 'groundBonuses', [], { seat, plan });

export const totalOfLines = (lines: Line[]): number => sum(lines.map(({ amount }) => amount));

export const tieOf = (known: Known): Modifiers['tieWinner'][0] =>
  modified(known, 'tieWinner', { seat: battleOf(known).aggressor }, {});

export const tieWinnerOf = (known: Known): FactionId => tieOf(known).seat;

/** How a battle whose traitor calls have been shown is decided. */
export function outcomeOf({ calls, plans }: Battle): BattleReport['outcome'] {
  if (calls.length > 0) return calls.length === 2 ? 'double-traitor' : 'traitor';
  return isExplosive(Object.values(plans!)) ? 'explosion' : 'strength';
}

/** The result of the battle whose plans have been revealed. */
export function judgeBattle(known: Known): BattleReport {
  const battle = battleOf(known);
  const { calls, territory } = battle;
  const planOf = (seat: FactionId): Plan => battle.plans![seat]!;
  const outcome = outcomeOf(battle);
  const isSoleCaller = (seat: FactionId): boolean => outcome === 'traitor' && calls.includes(seat);

  const fateOf = (seat: FactionId): SideReport['killedBy'] => {
    if (!planOf(seat).leader || isSoleCaller(seat)) return null;
    if (outcome === 'strength')
      return dies(armsOf(known, seat), armsOf(known, opponentOf(battle, seat))) ? 'weapon' : null;
    return outcome === 'explosion' ? 'explosion' : 'treachery';
  };

  const linesOf = (seat: FactionId, foe: FactionId): Line[] => [
    { rule: 'battle.dial', amount: planOf(seat).dial },
    ...(fateOf(seat) ? [] : leaderLines(known, seat, planOf(seat), armsOf(known, seat))),
    ...groundLines(known, seat, planOf(seat)),
    ...(fateOf(foe) ? [] : modified(known, 'penalties', [], { seat: foe, leader: planOf(foe).leader, opponent: seat })),
  ];

  const reportOn = (seat: FactionId): SideReport => {
    const plan = { ...planOf(seat) };
    const lines =
      outcome === 'strength' ? modified(known, 'total', linesOf(seat, opponentOf(battle, seat)), { seat }) : [];
    const bankSupport = isSoleCaller(seat) ? 0 : banksShareOf(known, seat, plan.spice);
    const paid = isSoleCaller(seat) ? 0 : spiceOf(plan) - bankSupport;
    return {
      seat,
      plan,
      lines,
      total: totalOfLines(lines),
      killedBy: fateOf(seat),
      paid,
      bounty: 0,
      ...(bankSupport > 0 && { bankSupport }),
      lost: {},
      discarded: [],
      ...(battle.joint?.lead === seat && { partner: { seat: battle.joint.partner, lost: {} } }),
    };
  };

  const sides: BattleReport['sides'] = [reportOn(battle.aggressor), reportOn(battle.defender)];
  const lead = sides[0].total - sides[1].total;
  const stronger = lead > 0 || (lead === 0 && tieWinnerOf(known) === battle.aggressor) ? sides[0] : sides[1];
  const winner = outcome === 'strength' ? stronger : sides.find(({ seat }) => isSoleCaller(seat));
  const dead = sides.map(({ seat, plan, killedBy }) => (killedBy ? strengthInBattle(known, seat, plan.leader) : 0));
  if (winner) winner.bounty = modified(known, 'bounty', sum(dead), {});
  const tieBreaker = outcome === 'strength' && lead === 0 && tieOf(known).by;
  return { territory, outcome, winner: winner?.seat ?? null, sides, ...(tieBreaker && { tieBreaker }) };
}
