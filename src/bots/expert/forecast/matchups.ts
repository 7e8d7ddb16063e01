// What the rules say of a battle between two factions in one territory, whether or not it is ever fought.
import { battleOf, opponentOf, undialed } from '../../../engine/battle/battle.js';
import { groundLines, leaderLines, strengthOf, tieWinnerOf, totalOfLines } from '../../../engine/battle/outcome.js';
import { companionsOf } from '../../../engine/battle/plan.js';
import { stakesFrom, worthOf } from '../../../engine/battle/strength.js';
import { helpFor } from '../../../engine/battle/support.js';
import type { Group } from '../../../engine/board/groups.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import { FORCES_PER_FACTION } from '../../../engine/factions/sheets.js';
import type { FactionId, LeaderId } from '../../../engine/ids.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { availableLeaders, livingLeaders } from '../../../engine/leaders/leaders.js';
import { sum } from '../../../engine/lists.js';
import { SHEETS } from '../../../engine/packs/box.js';
import { loadedFaces } from '../../../engine/packs/faces.js';
import type { Worth } from '../../../engine/powers/modifiers.js';
import { withAlly } from '../../../engine/seating.js';
import { isAdvanced } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { grown } from '../curves.js';
import { Hunches } from '../guess/hunches.js';
import { callersFor } from '../guess/traitors.js';
import { memoised } from '../memoised.js';
import { type Arsenal, arsenalOf } from './arsenal.js';
import { chanceToKill, insightOf, type Matchup } from './odds.js';

/** What a side's total gains by winning ties. */
const TIE = 0.4;
/** In strength: how much a player fears a traitor, and by how much a leader can fall short and still be sent. */
const FEAR = 10;
const CHOOSINESS = 1.2;
/** In points: the leader that a captor takes. */
const CAPTIVE = 3;

const topDials = memoised((worth: string): Matchup['topDial'] => {
  const tops: number[][] = [];
  return (normal, elite, spice) => {
    const bySpice = (tops[normal * (FORCES_PER_FACTION + 1) + elite] ??= topsOf({ normal, elite }, JSON.parse(worth)));
    return bySpice[Math.min(spice, bySpice.length - 1)]!;
  };
});

function topsOf(group: Group, worth: Worth): number[] {
  const tops: number[] = [];
  for (const { dial, spice } of stakesFrom(group, worth)) tops[spice] = Math.max(tops[spice] ?? 0, dial);
  return tops;
}

/** For a side of the table's battle, the chance that each of its leaders is called a traitor. */
export function treasonTo(
  hunches: Hunches,
  table: View,
  side: FactionId,
  isKnown: boolean,
): (leader: LeaderId) => number {
  const callers = callersFor(table, opponentOf(battleOf(table), side));
  const chances = callers.map(isKnown ? hunches.traitors : hunches.seemingTraitors);
  return (leader) => Math.min(1, sum(chances.map((each) => each.get(leader) ?? 0)));
}

/** A side sends a strong leader whom it does not fear for. */
function leadershipIn(
  hunches: Hunches,
  table: View,
  side: FactionId,
  isKnown: boolean,
): Pick<Matchup, 'leader' | 'betrayed'> {
  const leaders = availableLeaders(table, side, battleOf(table).territory);
  if (leaders.length === 0) return { leader: 0, betrayed: 0 };
  const [companion = null] = companionsOf(table, side);
  const [risk, feared] = [isKnown, isKnown && side === table.seat].map((each) => treasonTo(hunches, table, side, each));
  const strengths = leaders.map((leader) =>
    discOf(leader).copies
      ? Math.max(0, ...livingLeaders(table, opponentOf(battleOf(table), side)).map(strengthOf))
      : totalOfLines(leaderLines(table, side, undialed({ leader, companion, weapon: null, defense: null }))),
  );
  const odds = leaders.map((id, at) => grown((strengths[at]! - (companion ? 0 : FEAR * feared!(id))) / CHOOSINESS));
  const meanBy = (values: number[]): number => sum(values.map((value, at) => value * odds[at]!)) / sum(odds);
  return { leader: meanBy(strengths), betrayed: companion ? 0 : meanBy(leaders.map(risk!)) };
}

/** In points: what a winner takes from a loser. */
export function spoilsOf(view: View, winner: FactionId, loser: FactionId): number {
  const captive = SHEETS[winner].has === 'captives' && isAdvanced(view) ? CAPTIVE : 0;
  return captive + sum(loadedFaces('bot').map((advice) => advice.spoils?.(view, winner, loser) ?? 0));
}

/** The first side's matchup. `isKnown` if it goes by what the seat knows, and not by what everyone does. */
export function matchupIn(hunches: Hunches, table: View, arsenals: Map<FactionId, Arsenal>, isKnown: boolean): Matchup {
  const [ours, theirs] = [...arsenals].map(([side, held]): Matchup => {
    const worth = worthOf(table, side, opponentOf(battleOf(table), side));
    const leadership = leadershipIn(hunches, table, side, isKnown);
    return {
      foe: null as never,
      topDial: topDials(JSON.stringify(worth)),
      needsSupport: worth.needsSupport,
      help: helpFor(table, side),
      bonus: totalOfLines(groundLines(table, side)) + (tieWinnerOf(table) === side ? TIE : 0),
      isInTheDark: isKnown && side === table.seat && hunches.hand(opponentOf(battleOf(table), side)).fits.length > 0,
      leader: leadership.leader,
      dies: 0,
      betrayed: leadership.betrayed,
      insight: insightOf(withAlly(table, side)),
      // Without a leader a side can play no cards.
      arsenal: leadership.leader > 0 || held.features[CHEAP_HERO]! >= 1 ? held : arsenalOf(table, side, []),
      spoils: spoilsOf(table, side, opponentOf(battleOf(table), side)),
    };
  }) as [Matchup, Matchup];
  Object.assign(ours, { foe: theirs, dies: chanceToKill(theirs, ours) });
  Object.assign(theirs, { foe: ours, dies: chanceToKill(ours, theirs) });
  return ours;
}
