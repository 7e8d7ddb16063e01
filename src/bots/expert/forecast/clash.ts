// How a battle that is yet to be fought will go, by what came of such battles in played games.
import type { FactionId } from '../../../engine/ids.js';
import { SHEETS } from '../../../engine/packs/box.js';
import { isAdvanced, type Table } from '../../../engine/state.js';
import type { Matchup } from '../board/matchups.js';
import { grown } from '../curves.js';
import { WEIGHTS } from './weights.js';

/** One side of a battle, before it is known how many forces will be in it. */
export interface Outlook {
  matchup: Matchup;
  /** Its lead by leaders and cards, as the logarithm of the odds. */
  edge: number;
  /** How much less it must dial for its leader. */
  leadership: number;
  bounty: number;
  /** The points that it gains besides, if it wins. */
  spoils: number;
  /** The points that it can expect to lose with its leader, and besides its forces if it is beaten. */
  toll: number;
  forfeit: number;
}

const USUAL_LEADER = 3.5;
/** What a side gains by choosing its plan with all the care that the seat itself takes. */
const CARE = 0.15;
/** In points. Without it the seat shuns battles that it would do well to fight. */
const SPOILS = 3.2;

const leadershipOf = ({ leader, dies }: Matchup): number => leader * (1 - dies);

/** A leader who is surely a traitor is seldom the one sent. */
const treasonTo = ({ betrayed }: Matchup): number => Math.min(betrayed, 0.2) * 2.5 + Math.max(0, betrayed - 0.2) * 0.8;

const edgeOf = (side: Matchup): number =>
  leadershipOf(side) * 0.13 - side.dies * 0.55 + side.insight * 0.55 - treasonTo(side) - (side.leader > 0 ? 0 : 0.8);

/** Players send a weaker leader where they fear for the best. */
const deathOf = ({ dies, betrayed }: Matchup): number => 0.08 + dies * 0.55 + Math.min(0.25, betrayed);

/** The points for the leader that a captor takes from a side that it has beaten. */
export const captivityBy = (table: Table, captor: FactionId): number =>
  isAdvanced(table) && SHEETS[captor].has === 'captives' ? WEIGHTS.nextLeaders * USUAL_LEADER : 0;

/** `care` is 1 for the seat's own side, and -1 for the side against it. */
export const outlookOf = (ours: Matchup, theirs: Matchup, care: number, captivity: number): Outlook => ({
  matchup: ours,
  edge: edgeOf(ours) - edgeOf(theirs) + care * CARE,
  leadership: (leadershipOf(ours) - leadershipOf(theirs)) * 0.3 + 0.3,
  bounty: (deathOf(theirs) * theirs.leader + deathOf(ours) * ours.leader * 0.5) * 0.8,
  spoils: care > 0 ? SPOILS : SPOILS / 2,
  toll: deathOf(ours) * ours.leader * WEIGHTS.nextLeaders * 0.7,
  forfeit: ours.cards * 0.5 * WEIGHTS.defense + captivity,
});

/** From the highest dials that the sides can make, and how many more battles the other has to fight. */
export const chanceOf = ({ edge }: Outlook, dial: number, against: number, stretch: number): number =>
  1 / (1 + grown(-(edge + (Math.sqrt(dial + 2) - Math.sqrt(against + 2)) * 1.45 + stretch * 0.1)));

/** The part of its forces that a winner loses. */
export const lossOf = ({ leadership }: Outlook, dial: number, against: number): number =>
  Math.max(0, Math.min(0.65, 0.18 + (against * 0.52 - leadership) / dial));
