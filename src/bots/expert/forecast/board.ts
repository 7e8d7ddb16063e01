// The table cut down to the numbers that a turn's plans turn on, so that thousands can be tried and taken back.
// `reading.ts` gets each number from the rules. Lists by faction are in the order of `Board.camps`.
import type { FactionId, Place, TerritoryId } from '../../../engine/ids.js';
import { sum } from '../../../engine/lists.js';
import type { View } from '../../../engine/view.js';
import type { Ending, Endings } from './endings.js';
import type { Features, Tally, Weights } from './merit.js';
import type { Matchup } from './odds.js';
import type { Temper } from './temper.js';

/** One faction. */
export interface Camp {
  faction: FactionId;
  at: number;
  /** Its own bit in a set of camps, and the set of it and its ally. */
  bit: number;
  side: number;
  ally: Camp | null;
  sharesGround: boolean;
  /** The strongholds on the board that its side needs to win, and the fewest with which the rules might let it. */
  needed: number;
  fewest: number;
  /** The camps, by their places, that it must beat to need one fewer. */
  toBeat: number[];
  /** The territories that it has promised to stay out of. */
  barred: TerritoryId[];
  /** Its place in this turn's order, or -1 once it has shipped and moved, and whether it has yet to begin. */
  order: number;
  isWaiting: boolean;
  spice: number;
  /** What it may spend of its ally's on a shipment. */
  pledge: number;
  /** The price of shipping one force to a stronghold. */
  fare: number;
  freeRevivals: number;
  tanks: number;
  /** The strengths of the leaders who can still fight this turn, the strongest first. */
  leaders: number[];
  /** How much weaker its best leader is than its matchups take it to be. */
  handicap: number;
  /** What a force and an elite collect: without a city, and with one. */
  harvest: { normal: number; elite: number }[];
  reserves: Stack;
  /** Those that hold any forces, with the reserves. */
  stacks: Stack[];
  /** What no shipment or move changes: cards, leaders and tokens. `fixed` is its worth in points. */
  goods: Features;
  fixed: number;
  weights: Weights;
  tally: Tally;
  /** Whether its forces have moved since they were tallied, and what else the tally went by. */
  hasMoved: boolean;
  basis: Pick<Camp, 'spice' | 'fixed' | 'tanks' | 'leaders' | 'isWaiting'> | null;
}

/** What becomes of a faction's forces in a territory that they share with others. */
export class Fate {
  /** The chance that they are not beaten, and the part of them that is then left. */
  chance = 1;
  left = 1;
  /** The same chance, given that this turn does not end the game. */
  onward = 1;
  /** For working that out: the weight of the ways in which they win and the game goes on. */
  kept = 0;
  /** The chance that they win and keep the ground, if both sides give all that they have. */
  holds = 1;
  /** Spice and points, if they win and if they lose. */
  spiceIfWon = 0;
  spiceIfLost = 0;
  pointsIfWon = 0;
  pointsIfLost = 0;
}

/** A territory or a world. */
export interface Ground {
  territory: TerritoryId;
  isGoal: boolean;
  isCity: boolean;
  /** It holds two factions. */
  isEnclosed: boolean;
  /** No battle is fought here. */
  isPeaceful: boolean;
  income: number;
  forces: number[];
  elites: number[];
  fates: Fate[];
  /** Sets of camps: those with forces here, and those whose forces here are advisors. */
  present: number;
  advising: number;
  /** The camps that lead a side into battle here, as last forecast. */
  sides: number;
  /** By the two camps, and by whose knowledge they go. */
  matchups: Matchup[];
}

/** One faction's forces in one place. */
export interface Stack {
  camp: Camp;
  ground: Ground;
  place: Place;
  isHome: boolean;
  count: number;
  elites: number;
  spice: number;
  /** The part of it that the next storm is likely to kill, and the chance of a worm. */
  exposure: number;
  worm: number;
  /** The borders between it and the nearest stronghold that its side does not hold. */
  distance: number;
  /** What a pack makes of so many forces here, in spice. */
  worth?: (count: number) => number;
}

export interface Board {
  view: View;
  camps: Camp[];
  me: Camp;
  goals: Ground[];
  /** The grounds with forces of more than one faction. */
  crowded: Ground[];
  /** Whether this turn's shipments are still to begin, and whether its spice has been collected. */
  isEarly: boolean;
  isOver: boolean;
  /** The turns that the forecast does not play out. */
  turnsLeft: number;
  /** The camps that win if the game runs out, wherever their forces are. */
  heirs: number;
  temper: Temper;
  /** Whether the fates go by what the seat knows, and the camps whose tallies are out of date. */
  isKnown: boolean;
  stale: number;
  stackAt(camp: Camp, place: Place): Stack;
  /** One side of a battle: as the seat knows it, or as the others must suppose it. */
  matchupOf(ground: Ground, camp: Camp, foe: Camp, isKnown: boolean): Matchup;
  /** Who wins at the Mentat Pause if the goals are occupied by these sets of camps. */
  endingWith(occupants: number[]): Ending | null;
  endings: Endings;
}

export const isSeveral = (camps: number): boolean => (camps & (camps - 1)) !== 0;

export const setOf = ({ options }: View, factions: readonly FactionId[]): number =>
  sum(factions.map((each) => 1 << options.factions.indexOf(each)));

export const campOf = ({ camps }: Board, faction: FactionId): Camp => camps.find((camp) => camp.faction === faction)!;

/** The camps that have fighters there. Advisors who are left alone become fighters. */
export const fightersOn = ({ present, advising }: Ground): number => present & ~advising || present;

function setMember<Item>(list: Item[], item: Item, isMember: boolean): void {
  const at = list.indexOf(item);
  if (isMember && at < 0) list.push(item);
  if (isMember || at < 0) return;
  list[at] = list[list.length - 1]!;
  list.pop();
}

/** Adds forces to a stack, or with negative numbers takes them away. */
export function shift(board: Board, stack: Stack, count: number, elites: number): void {
  const { camp, ground } = stack;
  const wasEmpty = stack.count === 0;
  stack.count += count;
  stack.elites += elites;
  ground.forces[camp.at]! += count;
  ground.elites[camp.at]! += elites;
  camp.hasMoved = true;
  if (wasEmpty === (stack.count === 0)) return;
  for (const each of board.camps) if (ground.present & each.bit) each.hasMoved = true;
  setMember(camp.stacks, stack, wasEmpty);
  ground.present = ground.forces[camp.at]! > 0 ? ground.present | camp.bit : ground.present & ~camp.bit;
  setMember(board.crowded, ground, isSeveral(ground.present));
}
