// A battle as a game of its own. Each side may hold many hands, and with each it answers what it expects of the other.
import { battleOf, cardsOf, opponentOf, type Plan, sidesOf } from '../../../engine/battle/battle.js';
import { groundLines, leaderLines, strengthOf, totalOfLines } from '../../../engine/battle/outcome.js';
import type { Lineup } from '../../../engine/battle/plan.js';
import { isExplosive, kills } from '../../../engine/battle/weapons.js';
import type { FactionId } from '../../../engine/ids.js';
import { sum } from '../../../engine/lists.js';
import { modified } from '../../../engine/powers/power.js';
import { withAlly } from '../../../engine/seating.js';
import type { View } from '../../../engine/view.js';
import { grown } from '../curves.js';
import { traitorRisk } from '../hands.js';
import { cardWorth, leaderWorth } from '../worth.js';
import type { Stakes } from './stakes.js';

type Option = Stakes['options'][number];

/** A lineup, with all that can be said of it before the other side's is known. */
export interface Posture {
  lineup: Lineup & Pick<Plan, 'bankerSpice'>;
  options: Option[];
  leadership: number;
  /** The chance that the leader turns traitor: as its own side fears, and as the other side hopes. */
  feared: number;
  hoped: number;
  /** The points that it costs to play, and that it costs more if the battle is lost. */
  cost: number;
  atRisk: number;
}

export interface Side {
  faction: FactionId;
  stakes: Stakes;
  /** What it adds to any total: the ground, and a little for winning ties. */
  edge: number;
  /** For each hand that it may hold, the postures that it could take. */
  hands: Posture[][];
}

/** How likely a side is to take each posture with each dial, by half steps. */
export type Belief = Map<Posture, number[]>;

/** By how many points a choice can fall short and still be made fairly often. */
const SLACK = 0.9;
/** A rival's loss is a gain, though one that the other rivals share. */
const SPITE = 0.25;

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

export function postureOf(
  view: View,
  seat: FactionId,
  side: Side,
  lineup: Posture['lineup'],
  options: Option[],
): Posture {
  const { faction, stakes } = side;
  const { bankerSpice = 0, ...printed } = lineup;
  const plan = { ...printed, dial: 0, spice: 0 };
  const foe = opponentOf(battleOf(view), faction);
  const callers = withAlly(view, foe).filter(
    (each) => each === foe || modified(view, 'callsFor', null, { seat: each }),
  );
  const riskTo = (knower: FactionId | null): number =>
    lineup.companion ? 0 : Math.min(1, sum(callers.map((each) => traitorRisk(view, knower, each, lineup.leader))));
  const worths = cardsOf(plan).map((card) => cardWorth(view, faction, card, []) * 0.6);
  const leadership = totalOfLines(leaderLines(view, faction, plan));
  return {
    lineup,
    options,
    leadership: leadership + bankerSpice,
    feared: riskTo(faction === seat ? seat : null),
    hoped: riskTo(faction === seat ? null : seat),
    cost:
      bankerSpice * stakes.spice +
      (stakes.battlesLeft > 0 ? leadership * 0.3 : 0) +
      (lineup.leader === 'cheap-hero' ? 0.5 : 0) +
      sum(worths.filter((worth) => worth < 0)) * 2,
    atRisk: sum(worths.filter((worth) => worth > 0)),
  };
}

export function sideFor(view: View, faction: FactionId, stakes: Stakes): Side {
  const winsTies = sidesOf(battleOf(view))[0] === faction;
  return { faction, stakes, edge: totalOfLines(groundLines(view, faction)) + (winsTies ? 0.25 : 0), hands: [] };
}

/** The points that a posture can expect with each of its options, weighted by as much as the belief sums to. */
export function valuesOf(side: Side, foe: Side, posture: Posture, belief: Belief): number[] {
  const { lineup, options, leadership, feared, cost, atRisk } = posture;
  const leader = leaderWorth(lineup.leader);
  const [chances, spoils] = [options.map(() => 0), options.map(() => 0)];
  let [weight, anyway, turned] = [0, 0, 0];
  for (const [theirs, upTo] of belief) {
    const often = upTo.at(-1)!;
    const byTraitor = often * theirs.hoped * (1 - feared);
    const fought = (1 - theirs.hoped) * (1 - feared);
    const explodes = isExplosive([lineup, theirs.lineup]);
    const dies = explodes || kills(theirs.lineup.weapon, lineup.defense);
    const slays = explodes || kills(lineup.weapon, theirs.lineup.defense);
    const theirLeader = strengthOf(theirs.lineup.leader);
    weight += often;
    turned += byTraitor;
    anyway += often * fought * ((slays ? theirLeader * SPITE : 0) - (dies ? leader : 0));
    anyway += byTraitor * (theirLeader * (side.stakes.spice + SPITE) + atRisk) - often * feared * leader;
    if (explodes) continue;
    const lead = (dies ? 0 : leadership) - (slays ? 0 : theirs.leadership) + side.edge - foe.edge;
    const bounty = ((dies ? strengthOf(lineup.leader) : 0) + (slays ? theirLeader : 0)) * side.stakes.spice;
    for (let at = 0; at < options.length; at++) {
      const beaten = Math.floor((options[at]!.dial + lead) * 2);
      if (beaten < 0) continue;
      const chance = fought * upTo[Math.min(beaten, upTo.length - 1)]!;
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

const topDial = (side: Side): number => Math.max(...side.stakes.options.map(({ dial }) => dial));

/** Adds to a belief, which keeps running totals: how often the dial is at most so many halves. */
function add(belief: Belief, side: Side, posture: Posture, weights: number[], scale: number): void {
  const upTo = belief.get(posture) ?? Array<number>(topDial(side) * 2 + 1).fill(0);
  const exactly = upTo.map(() => 0);
  for (const [at, { dial }] of posture.options.entries()) exactly[dial * 2]! += weights[at]! * scale;
  for (let halves = 0, total = 0; halves < upTo.length; halves++) upTo[halves]! += total += exactly[halves]!;
  belief.set(posture, upTo);
}

/** Each hand takes its postures and dials the more often, the higher their values. */
function choices(side: Side, valuesFor: (posture: Posture) => number[], belief: Belief, share: number): void {
  const rated = new Map<Posture, { top: number; weights: number[]; total: number; often: number }>();
  for (const hand of side.hands) {
    const ratings = hand.map((posture) => {
      if (!rated.has(posture)) {
        const values = valuesFor(posture);
        const top = Math.max(...values);
        const weights = values.map((value) => grown((value - top) / SLACK));
        rated.set(posture, { top, weights, total: sum(weights), often: 0 });
      }
      return rated.get(posture)!;
    });
    const top = Math.max(...ratings.map((rating) => rating.top));
    const weights = ratings.map((rating) => grown((rating.top - top) / SLACK));
    const total = sum(weights) * side.hands.length;
    for (const [at, rating] of ratings.entries()) rating.often += weights[at]! / total;
  }
  for (const [posture, { weights, total, often }] of rated) {
    if (often > 0.002) add(belief, side, posture, weights, (share * often) / total);
  }
}

/** A player who gives the other side no thought: the best leader and cards, and a dial that is more often high. */
export function naively(side: Side): Belief {
  const belief: Belief = new Map();
  const highest = topDial(side) + 0.5;
  const valuesFor = ({ options, leadership, atRisk, feared }: Posture): number[] =>
    options.map(({ dial }) => leadership * 1.5 + atRisk - feared * 6 + Math.sqrt(dial / highest) * 2.2);
  choices(side, valuesFor, belief, 1);
  return belief;
}

/** A belief of which `share` is the side's answer to what it expects, and the rest is what was believed before. */
export function reconsidered(side: Side, foe: Side, before: Belief, expected: Belief, share: number): Belief {
  const belief: Belief = new Map(
    [...before].map(([posture, upTo]) => [posture, upTo.map((often) => often * (1 - share))]),
  );
  choices(side, (posture) => valuesOf(side, foe, posture, expected), belief, share);
  return belief;
}
