// A battle as a game of its own. Each side may hold many hands, and with each it answers what it expects of the other.
import { battleOf, cardsOf, type Lineup, opponentOf, type Plan } from '../../../engine/battle/battle.js';
import { groundLines, leaderLines, strengthOf, tieWinnerOf, totalOfLines } from '../../../engine/battle/outcome.js';
import type { FactionId } from '../../../engine/ids.js';
import { sum } from '../../../engine/lists.js';
import { modified } from '../../../engine/powers/power.js';
import { withAlly } from '../../../engine/seating.js';
import type { View } from '../../../engine/view.js';
import { boostFrom } from '../../medium/battles.js';
import type { Thought } from '../../tactic.js';
import { costToPlay, withdraws } from '../../values.js';
import { grown, zeros } from '../curves.js';
import { traitorRisk } from '../hands.js';
import { cardWorth, leaderWorth } from '../worth.js';
import { type Arms, armsOf, clashOf } from './clashes.js';
import type { Stakes } from './stakes.js';

type Option = Stakes['options'][number];

/** A lineup, with all that can be said of it before the other side's is known. */
export interface Posture {
  lineup: Lineup & Pick<Plan, 'bankerSpice'>;
  options: Option[];
  arms: Arms;
  /** The leader's printed strength, and all that it adds if it lives. */
  strength: number;
  leadership: number;
  /** The chance that the leader turns traitor: as its own side fears, and as the other side hopes. */
  feared: number;
  hoped: number;
  /** The points lost if the leader dies. */
  life: number;
  /** The points that it costs to play, and that it costs more if the battle is lost. */
  cost: number;
  atRisk: number;
}

export interface Side {
  faction: FactionId;
  stakes: Stakes;
  /** What it adds to any total: the ground, and a little for winning ties. */
  edge: number;
  topDial: number;
  /** For each hand that it may hold, the postures that it could take. */
  hands: Posture[][];
}

/** How likely a side is to take each posture with each dial, by half steps. */
export type Belief = Map<Posture, number[]>;

/** By how many points a choice can fall short and still be made fairly often. */
const SLACK = 0.9;
/** A rival's loss is a gain, though one that the other rivals share. */
const SPITE = 0.25;
const POSTURES_AT_ONCE = 24;

/** For each dial, the cheapest way to make it and the best if it wins. */
export function leanest(options: Option[]): Option[] {
  const [cheapest, finest] = [new Map<number, Option>(), new Map<number, Option>()];
  const ifWon = (option?: Option): number => (option ? option.ifWon - option.cost : -Infinity);
  for (const option of options) {
    const rival = cheapest.get(option.dial);
    if (!rival || (option.spice - rival.spice || rival.ifWon - option.ifWon) < 0) cheapest.set(option.dial, option);
    if (ifWon(option) > ifWon(finest.get(option.dial))) finest.set(option.dial, option);
  }
  return [...new Set([...cheapest.values(), ...finest.values()])];
}

/** Who could call a traitor on a side's leader. */
export function callersAgainst(view: View, faction: FactionId): FactionId[] {
  const foe = opponentOf(battleOf(view), faction);
  return withAlly(view, foe).filter((each) => each === foe || modified(view, 'callsFor', null, { seat: each }));
}

/** It counts what `seat` knows of the traitors, or only what everyone does. */
export function postureOf(
  view: View,
  seat: FactionId | null,
  side: Side,
  lineup: Posture['lineup'],
  options: Option[],
): Posture {
  const { faction, stakes } = side;
  const { leader, companion, weapon, defense, bankerSpice = 0 } = lineup;
  const plan = { leader, companion, weapon, defense, dial: 0, spice: 0 };
  const callers = callersAgainst(view, faction);
  const riskTo = (knower: FactionId | null): number =>
    lineup.companion ? 0 : Math.min(1, sum(callers.map((each) => traitorRisk(view, knower, each, lineup.leader))));
  const worths = cardsOf(plan).map((card) => cardWorth(view, faction, card, []) * 0.6);
  const leadership = totalOfLines(leaderLines(view, faction, plan));
  return {
    lineup,
    options,
    arms: armsOf(lineup),
    strength: strengthOf(lineup.leader),
    leadership: leadership + bankerSpice + boostFrom(view, faction, lineup),
    feared: riskTo(faction === seat ? seat : null),
    hoped: riskTo(faction === seat ? null : seat),
    life: leaderWorth(leader),
    cost:
      (bankerSpice + costToPlay(lineup)) * stakes.spice +
      // Withdrawing gives up the ground that a win would hold.
      (withdraws(lineup) ? Math.max(0, options[0]!.ifWon) : 0) +
      (stakes.battlesLeft > 0 ? leadership * 0.3 : 0) +
      (lineup.leader === 'cheap-hero' ? 0.5 : 0) +
      sum(worths.filter((worth) => worth < 0)) * 2,
    atRisk: sum(worths.filter((worth) => worth > 0)),
  };
}

export function sideFor(view: View, faction: FactionId, stakes: Stakes): Side {
  const winsTies = tieWinnerOf(view) === faction;
  const topDial = Math.max(...stakes.options.map(({ dial }) => dial));
  return {
    faction,
    stakes,
    topDial,
    edge: totalOfLines(groundLines(view, faction)) + (winsTies ? 0.25 : 0),
    hands: [],
  };
}

/** The points that a posture can expect with each of its options, weighted by as much as the belief sums to. */
export function valuesOf(side: Side, foe: Side, posture: Posture, belief: Belief): number[] {
  const { options, leadership, feared, life, cost, atRisk } = posture;
  const chances = zeros(options.length);
  const spoils = zeros(options.length);
  let [weight, anyway, turned] = [0, 0, 0];
  for (const [theirs, upTo] of belief) {
    const often = upTo[upTo.length - 1]!;
    const byTraitor = often * theirs.hoped * (1 - feared);
    const fought = (1 - theirs.hoped) * (1 - feared);
    const { explodes, dies, slays, stuns, burns } = clashOf(posture.arms, theirs.arms);
    const theirLeader = theirs.strength;
    weight += often;
    turned += byTraitor;
    anyway += often * fought * ((slays ? theirLeader * SPITE : 0) - (dies ? life : 0));
    anyway += byTraitor * (theirLeader * (side.stakes.spice + SPITE) + atRisk) - often * feared * life;
    if (explodes) continue;
    const lead = (stuns ? 0 : (dies ? 0 : leadership) - (slays ? 0 : theirs.leadership)) + side.edge - foe.edge;
    const bounty = stuns ? 0 : ((dies ? posture.strength : 0) + (slays ? theirLeader : 0)) * side.stakes.spice;
    for (let at = 0; at < options.length; at++) {
      // Their dials up to this one lose by the totals, and win by the undialed forces.
      const bound = Math.floor((options[at]!.dial + (burns ? foe.topDial - side.topDial : lead)) * 2);
      const below = bound < 0 ? 0 : upTo[Math.min(bound, upTo.length - 1)]!;
      const chance = fought * (burns ? often - below : below);
      chances[at]! += chance;
      spoils[at]! += chance * (bounty + atRisk + theirs.atRisk * SPITE);
    }
  }
  const unharmed = side.stakes.options[0]!.ifWon;
  const sure = anyway + turned * unharmed - weight * (cost + atRisk);
  return options.map(
    (option, at) => sure + chances[at]! * option.ifWon + spoils[at]! - (weight - turned) * option.cost,
  );
}

/** Adds to a belief, which keeps running totals: how often the dial is at most so many halves. */
function add(belief: Belief, side: Side, posture: Posture, weights: number[], scale: number): void {
  const upTo = belief.get(posture) ?? zeros(side.topDial * 2 + 1);
  const exactly = zeros(upTo.length);
  for (let at = 0; at < weights.length; at++) exactly[posture.options[at]!.dial * 2]! += weights[at]! * scale;
  for (let halves = 0, total = 0; halves < upTo.length; halves++) upTo[halves]! += total += exactly[halves]!;
  belief.set(posture, upTo);
}

/** Each hand takes its postures and dials the more often, the higher their values. */
function* choices(
  side: Side,
  valuesFor: (posture: Posture) => number[],
  belief: Belief,
  share: number,
  slack = SLACK,
): Thought<void> {
  const rated = new Map<Posture, { top: number; weights: number[]; total: number; often: number }>();
  for (const hand of side.hands) {
    for (const posture of hand) {
      if (rated.has(posture)) continue;
      const values = valuesFor(posture);
      const top = Math.max(...values);
      const weights = values.map((value) => grown((value - top) / slack));
      rated.set(posture, { top, weights, total: sum(weights), often: 0 });
      if (rated.size % POSTURES_AT_ONCE === 0) yield;
    }
    const ratings = hand.map((posture) => rated.get(posture)!);
    const top = Math.max(...ratings.map((rating) => rating.top));
    const weights = ratings.map((rating) => grown((rating.top - top) / slack));
    const total = sum(weights) * side.hands.length;
    for (const [at, rating] of ratings.entries()) rating.often += weights[at]! / total;
  }
  for (const [posture, { weights, total, often }] of rated) {
    if (often > 0.002) add(belief, side, posture, weights, (share * often) / total);
  }
}

/** A player who gives the other side no thought: the best leader and cards, and a dial that is more often high. */
export function* naively(side: Side): Thought<Belief> {
  const belief: Belief = new Map();
  const highest = side.topDial + 0.5;
  const valuesFor = ({ options, leadership, atRisk, feared }: Posture): number[] =>
    options.map(({ dial }) => leadership * 1.5 + atRisk - feared * 6 + Math.sqrt(dial / highest) * 2.2);
  yield* choices(side, valuesFor, belief, 1);
  return belief;
}

/** A belief of which `share` is the side's answer to what it expects, and the rest is what was believed before. */
export function* reconsidered(
  side: Side,
  foe: Side,
  before: Belief,
  expected: Belief,
  share: number,
  slack = SLACK,
): Thought<Belief> {
  const belief: Belief = new Map(
    [...before].map(([posture, upTo]) => [posture, upTo.map((often) => often * (1 - share))]),
  );
  yield* choices(side, (posture) => valuesOf(side, foe, posture, expected), belief, share, slack);
  return belief;
}
