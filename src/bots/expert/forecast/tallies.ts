// What each faction can expect to have when the turn ends, and the share of the later turns' wins that that gives it.
import { grown } from '../curves.js';
import { type Board, type Camp, Fate, fightersOn, isSeveral, type Stack } from './board.js';
import { meritOf, PARTS, SCALE, sideMeritOf } from './merit.js';

/** A chance at a large gain is worth more than its mean, since only one side wins. This much of that is counted. */
const DARING = 0.6;
const RANGE = { onFoot: 1, byAir: 3 };

const SAFE = new Fate();

function hasCity({ stacks }: Camp): number {
  let chance = 0;
  for (const { ground, camp } of stacks) {
    if (!ground.isCity || !(fightersOn(ground) & camp.bit)) continue;
    chance += (1 - chance) * (isSeveral(ground.present) ? ground.fates[camp.at]!.onward : 1);
  }
  return chance;
}

/** The most spice that a stack can collect. */
export function haulOf({ camp: { harvest, tally }, count, elites }: Stack): number {
  const { normal, elite } = harvest[tally.city > 0.5 ? 1 : 0]!;
  return count * normal + elites * (elite - normal);
}

function countStack({ isOver }: Board, stack: Stack): void {
  const { camp, ground, count, elites, spice } = stack;
  const { tally, weights } = camp;
  const fate = isSeveral(ground.present) ? ground.fates[camp.at]! : SAFE;
  const chance = fate.onward;
  const left = count * fate.left;
  const expected = chance * left;
  tally.tanks += count - expected;
  tally.elites += chance * fate.left * elites;
  tally.exposed += expected * stack.exposure;
  tally.wormBait += expected * stack.worm;
  if (stack.worth) tally.holdings += chance * stack.worth(left);
  if (stack.isHome) tally.reserves += expected;
  else if (!(fightersOn(ground) & camp.bit)) return void (tally.advisors += expected);
  else if (ground.isGoal) tally.garrisoned += expected;
  else {
    tally.afield += expected;
    tally.poised += expected * (stack.distance <= RANGE.onFoot ? 1 : stack.distance <= RANGE.byAir ? tally.city : 0);
  }

  let swing = left * weights.garrisoned;
  if (spice > 0) {
    const most = fate.left * haulOf(stack);
    const collected = isOver ? 0 : Math.min(spice, most);
    tally.spice += chance * collected;
    tally.leftover += chance * Math.min(spice - collected, most);
    swing += collected;
  }
  if (ground.isGoal) {
    const part = count / ground.forces[camp.at]!;
    tally.strongholds += chance * part;
    tally.garrisons += chance * Math.sqrt(left);
    if (!isOver) tally.spice += chance * ground.income;
    swing += weights.strongholds + Math.sqrt(left) * weights.garrisons;
  }
  if (fate === SAFE) return;
  const part = count / ground.forces[camp.at]!;
  swing += fate.spiceIfWon - fate.spiceIfLost + fate.pointsIfWon - fate.pointsIfLost;
  tally.spice += part * (chance * fate.spiceIfWon + (1 - chance) * fate.spiceIfLost);
  tally.points += part * (chance * fate.pointsIfWon + (1 - chance) * fate.pointsIfLost);
  tally.points += (DARING * chance * (1 - chance) * swing * swing) / (2 * SCALE);
}

function countCamp(board: Board, camp: Camp): void {
  const { tally } = camp;
  tally.strongholds = tally.garrisons = tally.garrisoned = tally.afield = tally.poised = tally.advisors = 0;
  tally.elites = tally.exposed = tally.wormBait = tally.reserves = tally.leftover = tally.holdings = tally.points = 0;
  tally.city = hasCity(camp);
  tally.tanks = camp.tanks;
  tally.spice = camp.spice;
  for (const stack of camp.stacks) countStack(board, stack);
  tally.merit = camp.fixed + tally.points + meritOf(tally, camp, camp.weights);
}

/** How many strongholds a side can expect to be short of a win. Allies who share one count it once. */
export function shortfallOf({ goals }: Board, { ally, needed, fewest, tally, side, sharesGround }: Camp): number {
  const held = tally.strongholds + (ally?.tally.strongholds ?? 0);
  if (!sharesGround) return needed - held;
  let shared = 0;
  for (const { present, fates } of goals) if ((present & side) === side) shared += fates[ally!.at]!.onward;
  return Math.min(needed - held + shared, fewest - shared);
}

function standingOf(board: Board, camp: Camp): number {
  const { tally, ally } = camp;
  const merit = ally ? tally.merit * PARTS.own + ally.tally.merit * PARTS.ally : tally.merit;
  return merit + sideMeritOf(shortfallOf(board, camp), ally !== null, camp.weights);
}

/** A camp's share of the win if this turn brings none. It brings the tallies up to date, by the fates as they stand. */
export function laterShare(board: Board, camp: Camp): number {
  for (const each of board.camps) if (board.stale & each.bit) countCamp(board, each);
  board.stale = 0;
  const own = standingOf(board, camp);
  let odds = 0;
  for (const each of board.camps) odds += each === camp ? 1 : grown((standingOf(board, each) - own) / SCALE);
  return 1 / odds;
}
