// A faction's chance to win the game from a sketch: by this turn's battles, or later by what it has left after them.
import { mostStrongholds } from '../../../engine/board/annexes.js';
import { fromBox } from '../../../engine/packs/box.js';
import { grown } from '../curves.js';
import { PLAIN_GUESSWORK } from '../hands.js';
import { garrisonWorth, reservesWorth, spiceWorth, WORTH } from '../worth.js';
import { chanceOfVictory, dialOf, dialToBeat, type Matchup, type Matchups } from './matchups.js';
import { type Camp, isBesideAlly, type Site, type Sketch, type Sketcher, sketchOf, type Stack } from './sketch.js';

/** The chance that a win in sight outlasts one more rival's turn. */
export const OUTLASTS_A_RIVAL = 0.62;
/** So that nothing is thrown away even where it can no longer change the result. */
const THRIFT = 0.0001;
/** Each further battle in a turn takes a weaker leader. */
const STRETCH = 0.9;

const noneHeld = fromBox(() => Array.from(new Float64Array(mostStrongholds())));

/** What one faction is expected to have when the turn ends. */
interface Tally {
  points: number;
  spice: number;
  battles: number;
  city: number;
  /** The chance that it holds each stronghold. */
  holds: number[];
}

/** Where allies stand together, the later to move has to leave or die. */
function mustLeave(stack: Stack): boolean {
  const { ally, order, at } = stack.camp;
  return ally !== null && (order - ally.order || at - ally.at) > 0 && isBesideAlly(stack);
}

/** The largest fighting stack in a site, besides one. */
export function largestIn(site: Site, besides: Stack | null): Stack | null {
  let largest: Stack | null = null;
  for (const stack of site.stacks)
    if (stack.count > (largest?.count ?? 0) && stack !== besides && !mustLeave(stack)) largest = stack;
  return largest;
}

/** Counts `left` forces as holding their site, with this chance. */
function hold(tally: Tally, { site, camp }: Stack, at: number, left: number, chance: number): void {
  tally.points += chance * left * site.footing;
  tally.spice += chance * Math.min(site.spice, left * camp.harvestRate);
  if (!site.isStronghold) return;
  tally.points += chance * (WORTH.stronghold + garrisonWorth(left));
  tally.holds[at] = chance;
  if (site.isCity) tally.city += chance * (1 - tally.city);
}

function settle(tally: Tally, stack: Stack, at: number, ours: Matchup, theirs: Matchup, odds: Odds): void {
  const { chance, dial, against } = odds;
  const dialed = Math.min(1, dialToBeat(ours, theirs, against) / dial) * stack.count;
  const left = Math.max(Math.min(1, stack.count), stack.count - dialed);
  hold(tally, stack, at, left, chance);
  const lost = 1 - (chance * left) / stack.count;
  if (ours.needsSupport) tally.spice -= Math.min(dialed, stack.camp.spice / tally.battles) * (0.4 + chance * 0.5);
  tally.spice += chance * (ours.dies * ours.leader * 0.5 + (theirs.dies + theirs.betrayed) * theirs.leader);
  tally.points +=
    lost * (stack.count * stack.camp.recovery * WORTH.force - stack.elites * WORTH.elite) -
    (ours.dies + ours.betrayed) * ours.leader * 0.7 -
    (1 - chance) * ours.cards * WORTH.card;
}

interface Odds {
  chance: number;
  dial: number;
  against: number;
}

function fight(tallies: Tally[], one: Stack, other: Stack, at: number, matchups: Matchups): void {
  const [ours, theirs] = [matchups(one.camp.at, other.camp.at), matchups(other.camp.at, one.camp.at)];
  const [tally, foe] = [tallies[one.camp.at]!, tallies[other.camp.at]!];
  const dial = dialOf(ours, one.count, one.elites, one.camp.spice / tally.battles);
  const against = dialOf(theirs, other.count, other.elites, other.camp.spice / foe.battles);
  const lead = dial - against + one.edge - other.edge + (foe.battles - tally.battles) * STRETCH * 0.5;
  const chance = chanceOfVictory(ours, theirs, lead);
  const otherChance = Math.max(0, 1 - chance - ours.betrayed * theirs.betrayed);
  settle(tally, one, at, ours, theirs, { chance, dial, against });
  settle(foe, other, at, theirs, ours, { chance: otherChance, dial: against, against: dial });
}

function talliesOf({ camps, sites, reserves }: Sketch, matchups: Matchups): Tally[] {
  const tallies = camps.map((camp): Tally => {
    const { count, special } = reserves.stacks[camp.at]!;
    const points = camp.assets + reservesWorth(count) + (special?.(count) ?? 0);
    return { points, spice: camp.spice, battles: 0, city: 0, holds: noneHeld().slice() };
  });
  const battles: [Stack, Stack, number][] = [];
  for (let at = 0; at < sites.length; at++) {
    const site = sites[at]!;
    if (site.total === 0) continue;
    const first = largestIn(site, null);
    const second = first && first.count < site.total ? largestIn(site, first) : null;
    if (second && !site.isCalm) {
      battles.push([first!, second, at]);
      tallies[first!.camp.at]!.battles++;
      tallies[second.camp.at]!.battles++;
    } else if (first?.count === site.total && !first.special) {
      hold(tallies[first.camp.at]!, first, at, first.count, 1);
      continue;
    }
    for (const stack of site.stacks) {
      if (stack.count === 0) continue;
      const tally = tallies[stack.camp.at]!;
      if (site.isCalm || (stack === first && !second)) {
        hold(tally, stack, at, stack.count, 1);
        tally.points += stack.special?.(stack.count) ?? 0;
        if (site.isStronghold && second && !site.isSharable) tally.holds[at] = 0;
      } else if (stack !== first && stack !== second && stack.camp.isWaiting) {
        // One who has yet to move can still get away from an ally or a crowd.
        tally.points += stack.count * WORTH.force * 0.6;
      }
    }
  }
  for (const [one, other, at] of battles) fight(tallies, one, other, at, matchups);
  return tallies;
}

const counted: number[] = [];

/** The chances that a side holds at least so many strongholds. The next call fills the same list again. */
export function countHoldings(own: Pick<Tally, 'holds'>, ally: Pick<Tally, 'holds'> | null, needed: number): number[] {
  const atLeast = counted;
  for (let count = 0; count <= needed; count++) atLeast[count] = count === 0 ? 1 : 0;
  for (let at = 0; at < own.holds.length; at++) {
    const chance = own.holds[at]! + (ally?.holds[at] ?? 0);
    for (let count = chance > 0 ? needed : 0; count > 0; count--)
      atLeast[count]! += chance * (atLeast[count - 1]! - atLeast[count]!);
  }
  return atLeast;
}

const pointsOf = ({ points, spice, city }: Tally): number => points + spiceWorth(spice) + city * WORTH.ornithopters;

export const isWith = (camp: Camp, other: Camp | null): boolean =>
  camp === other || (other !== null && camp.ally === other);

export function plainProspects(sketch: Sketch, camp: Camp): number {
  const { camps, ending, me } = sketch;
  const tallies = talliesOf(sketch, camp === me ? sketch.known : sketch.supposed);
  let [winsNow, endsNow, weights, weight, points] = [0, 0, 0, 0, 0];
  for (const side of camps) {
    if (side.ally && side.ally.at < side.at) continue;
    const [own, ally] = [tallies[side.at]!, side.ally && tallies[side.ally.at]!];
    const atLeast = countHoldings(own, ally, side.needed);
    let wins = atLeast[side.needed]!;
    if (wins > 0) for (const other of camps) if (other.isWaiting && !isWith(side, other)) wins *= OUTLASTS_A_RIVAL;
    const total = pointsOf(own) + (ally ? pointsOf(ally) : WORTH.alone) + atLeast[side.needed - 1]! * WORTH.brink;
    const sideWeight = grown((total - 130) / WORTH.scale);
    endsNow += wins;
    weights += sideWeight;
    if (camp === me && isWith(side, sketch.predicted)) winsNow += wins * (me.ally ? 2 : 1);
    else if (isWith(side, camp)) winsNow += wins;
    if (isWith(side, camp)) [weight, points] = [sideWeight, total];
  }
  let unspoilt = 1;
  for (const spoiler of ending.spoilers) unspoilt *= 1 - tallies[spoiler.camp]!.holds[spoiler.stronghold]!;
  const byDefault =
    ending.first.length === 0
      ? weight / weights
      : (ending.first.includes(camp.faction) ? unspoilt : 0) +
        (ending.otherwise.includes(camp.faction) ? 1 - unspoilt : 0);
  const later = (1 - ending.chance) * (weight / weights) + ending.chance * byDefault;
  return winsNow + Math.max(0, 1 - endsNow) * later + points * THRIFT;
}

export const plainSketch: Sketcher = (view, seat, dice) => sketchOf(view, seat, dice, PLAIN_GUESSWORK, plainProspects);
