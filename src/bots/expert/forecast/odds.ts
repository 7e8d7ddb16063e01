// How a battle will go, judged in a fraction of a microsecond. `BATTLE` and `INSIGHT` are fitted to played battles.
import type { FactionId } from '../../../engine/ids.js';
import { sum } from '../../../engine/lists.js';
import { logistic, within } from '../curves.js';
import { type Arsenal, killChances } from './arsenal.js';
import { BATTLE, INSIGHT } from './weights.js';

/** One side of a battle, before it is known how many forces will be in it. */
export interface Matchup {
  foe: Matchup;
  /** The highest dial that so many forces can make with this much spice. */
  topDial: (normal: number, elite: number, spice: number) => number;
  needsSupport: boolean;
  /** The support that others pay, and what the ground and the tie add to its total. */
  help: number;
  bonus: number;
  /** Whether it is the seat's own, and its foe holds cards that the seat has not seen. */
  isInTheDark: boolean;
  /** What its leader adds, and the chances that the leader is killed or is a traitor. */
  leader: number;
  dies: number;
  betrayed: number;
  /** How far it can steer the cards of a battle, as with Prescience or the Voice. */
  insight: number;
  arsenal: Arsenal;
  /** In points: what it takes from the other side if it wins. */
  spoils: number;
}

/** A lead that wins most battles in which the cards do as expected, and both sides give all. */
const CLEAR_LEAD = 0.55;

export const insightOf = (factions: FactionId[]): number => sum(factions.map((each) => INSIGHT[each] ?? 0));

export function chanceToKill(attacker: Pick<Matchup, 'arsenal' | 'insight'>, victim: typeof attacker): number {
  const { blind, open } = killChances(attacker.arsenal, victim.arsenal);
  const plain = blind * BATTLE.blindKill + open * BATTLE.openKill;
  const steered = plain + (attacker.arsenal.armed - plain) * attacker.insight * BATTLE.steeredKill;
  return within(0, steered * (1 - victim.insight * (BATTLE.dodge + victim.arsenal.guarded * BATTLE.parry)), 1);
}

const edgeOf = ({ bonus, isInTheDark }: Matchup): number => (isInTheDark ? bonus - BATTLE.doubt : bonus);

const byLead = (lead: number): number => 0.5 + lead / (2 * Math.sqrt(CLEAR_LEAD * CLEAR_LEAD + lead * lead));

/** The chance to win where both sides give all. `lead` is how much higher this side can dial. */
export function chanceAllIn(ours: Matchup, lead: number): number {
  const { foe, leader, dies, betrayed } = ours;
  const even = lead + edgeOf(ours) - edgeOf(foe);
  const ifAlive = foe.dies * byLead(even + leader) + (1 - foe.dies) * byLead(even + leader - foe.leader);
  const ifDead = foe.dies * byLead(even) + (1 - foe.dies) * byLead(even - foe.leader);
  return (1 - betrayed) * (foe.betrayed + (1 - foe.betrayed) * (dies * ifDead + (1 - dies) * ifAlive));
}

const leadershipOf = (side: Matchup): number => side.leader * (1 - side.dies) + edgeOf(side);

/** The chance to win an ordinary battle, in which each side weighs what a win would cost it. */
export function chanceToPrevail(ours: Matchup, dial: number, against: number): number {
  const { foe } = ours;
  const allIn = chanceAllIn(ours, dial - against) + (ours.betrayed * foe.betrayed - 1) / 2;
  return logistic(
    allIn * BATTLE.allIn +
      (Math.sqrt(dial + 2) - Math.sqrt(against + 2)) * BATTLE.size +
      (leadershipOf(ours) - leadershipOf(foe)) * BATTLE.leader +
      (foe.dies - ours.dies) * BATTLE.kill +
      (ours.insight - foe.insight) * BATTLE.insight,
  );
}

/** The part of its forces that a winner loses: those that it takes to outdial the other side, and never quite all. */
export function winnersLoss(ours: Matchup, count: number, dial: number, against: number): number {
  const { foe } = ours;
  const gap =
    BATTLE.loss +
    against * BATTLE.lossByDial +
    (leadershipOf(foe) - leadershipOf(ours)) * BATTLE.lossByLeader +
    Math.sqrt(Math.max(0, dial)) * BATTLE.lossByWealth;
  const needed = (gap + Math.sqrt(gap * gap + 1)) / 2 / Math.max(dial, 0.5);
  const most = 1 - BATTLE.lastForce / count;
  return ((needed * most) / Math.sqrt(needed * needed + most * most)) * (1 - foe.betrayed);
}

/** The support that a side pays: if it wins at a cost of `lost` forces, and if it loses. */
export const paidIfWon = (spice: number, lost: number): number => Math.min(spice, lost * BATTLE.support);
export const paidIfLost = (spice: number, count: number): number => Math.min(spice, count) * BATTLE.vainSupport;

/** A side with little hope risks a lesser leader, and fewer cards. */
const earnestOf = (chance: number): number => 1 + (chance - 0.5) * BATTLE.earnest;

/** The strength of the leader that a side can expect to lose. */
export const tollIfWon = ({ leader, dies }: Matchup, chance: number): number =>
  leader * (BATTLE.winnersToll + dies * BATTLE.winnersDeath) * earnestOf(chance);
export const tollIfLost = ({ leader, dies, betrayed }: Matchup, chance: number): number =>
  leader * (BATTLE.losersToll + dies * BATTLE.losersDeath + betrayed * BATTLE.losersTreason) * earnestOf(chance);

/** How many weapons and defenses a loser gives up. */
export const cardsIfLost = ({ arsenal }: Matchup, chance: number): number =>
  (arsenal.armed + arsenal.guarded) * BATTLE.cards * earnestOf(chance);
