// What a plan comes to before it is sealed, as far as its own side can tell.
import { sizeOf } from '../board/groups.js';
import type { FactionId } from '../ids.js';
import { sum } from '../lists.js';
import { modified } from '../powers/power.js';
import type { Known } from '../state.js';
import { battleOf, factionsOn, isDialed, type Line, type Plan } from './battle.js';
import { groundLines, leaderLines, totalOfLines } from './outcome.js';
import { groupsFitting } from './strength.js';

export interface Forecast {
  total: number;
  /** The total without the leader. */
  ifKilled: number;
  /** What counts beyond the dial and the discs. */
  bonuses: Line[];
  /** The forces that a win costs the side. Where the two differ, the winner chooses. */
  fewestLost: number;
  mostLost: number;
}

export function forecastOf(known: Known, side: FactionId, plan: Plan): Forecast {
  const battle = battleOf(known);
  const [leader, ground] = [leaderLines(known, side, plan), groundLines(known, side, plan)];
  const losses = factionsOn(battle, side).map((seat) => {
    const fitting = isDialed(battle, seat) ? groupsFitting(known, side, plan) : [];
    return modified(known, 'groupsDialed', fitting.length > 0 ? fitting : [{}], { seat }).map(sizeOf);
  });
  const ifKilled = plan.dial + totalOfLines(ground);
  const forecast = {
    total: ifKilled + totalOfLines(leader),
    ifKilled,
    bonuses: [...leader.filter(({ skill }) => skill), ...ground],
    fewestLost: sum(losses.map((sizes) => Math.min(...sizes))),
    mostLost: sum(losses.map((sizes) => Math.max(...sizes))),
  };
  return modified(known, 'forecast', forecast, { seat: side, plan });
}
