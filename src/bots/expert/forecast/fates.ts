// What becomes of the forces that share a territory.
import { POLAR_SINK } from '../../../engine/board/map.js';
import { type Board, type Camp, fightersOn, type Ground, isSeveral } from './board.js';
import {
  cardsIfLost,
  chanceAllIn,
  chanceToPrevail,
  type Matchup,
  paidIfLost,
  paidIfWon,
  tollIfLost,
  tollIfWon,
  winnersLoss,
} from './odds.js';

/** The part of its forces that a player who has yet to move gets away from an ally. */
const GETS_AWAY = 0.85;
/** How often a side that can set off an explosion does, where the game turns on it. */
const SETS_OFF = 0.95;
/** How often a side that could win the game by giving all that it has does so. */
const ALL_IN = 0.8;

/** Of two allies in one territory, the later to move must leave it or die. */
const mustLeave = ({ present, territory }: Ground, { ally, sharesGround, order }: Camp): boolean =>
  ally !== null && !sharesGround && (present & ally.bit) !== 0 && order > ally.order && territory !== POLAR_SINK;

/** Allies who stand together fight as one, under the first of them. */
const comradeOf = ({ present }: Ground, { ally, sharesGround }: Camp): Camp | null =>
  sharesGround && present & ally!.bit ? ally : null;

const countOn = (ground: Ground, camp: Camp): number => {
  const comrade = comradeOf(ground, camp);
  return ground.forces[camp.at]! + (comrade ? ground.forces[comrade.at]! : 0);
};

/** The camps that lead a side into battle there, or none. */
function sidesOn(ground: Ground, camps: Camp[]): number {
  const fighters = ground.isPeaceful ? 0 : fightersOn(ground);
  let sides = 0;
  for (const camp of camps) {
    if (fighters & camp.bit && !mustLeave(ground, camp) && !(sides & camp.side)) sides |= camp.bit;
  }
  return isSeveral(sides) ? sides : 0;
}

/** A side with several battles shares its spice among them. */
export const spiceFor = ({ spice, tally }: Camp, count: number): number =>
  Math.floor((Math.max(0, spice) * count) / tally.engaged);

/** How much weaker its leaders are on average, for the other battles that it must fight. */
function fatigueOf({ leaders, tally: { battles } }: Camp): number {
  let total = 0;
  for (let at = 0; at < battles; at++) total += leaders[at] ?? 0;
  return (leaders[0] ?? 0) - total / battles;
}

/** The most that a side can bring to its total with its forces, if it keeps `spared` of them back. */
export function dialOf(ground: Ground, camp: Camp, matchup: Matchup, spared = 0): number {
  const count = countOn(ground, camp);
  const elites = Math.min(count - spared, ground.elites[camp.at]!);
  const dial = matchup.topDial(count - spared - elites, elites, spiceFor(camp, count) + matchup.help);
  return Math.max(-1, dial - fatigueOf(camp) - camp.handicap);
}

function suffer(ground: Ground, camp: Camp, ours: Matchup, chance: number, dial: number, against: number): void {
  const [fate, count, { weights }] = [ground.fates[camp.at]!, countOn(ground, camp), camp];
  const loss = winnersLoss(ours, count, dial, against);
  const spice = ours.needsSupport ? spiceFor(camp, count) : 0;
  fate.chance *= chance;
  fate.left *= 1 - loss;
  fate.spiceIfWon += tollIfWon(ours, chance) + tollIfLost(ours.foe, 1 - chance) - paidIfWon(spice, loss * count);
  fate.spiceIfLost = -paidIfLost(spice, count);
  fate.pointsIfWon += ours.spoils - tollIfWon(ours, chance) * weights.leader;
  fate.pointsIfLost =
    -ours.foe.spoils - tollIfLost(ours, chance) * weights.leader - cardsIfLost(ours, chance) * weights.card;
  if (!ground.isGoal) return;
  // A winner who has dialed every force holds nothing.
  const allIn = chanceAllIn(ours, dialOf(ground, camp, ours, 1) - against);
  fate.holds *= (allIn * ALL_IN + Math.min(allIn, chance) * (1 - ALL_IN)) * (1 - ours.foe.arsenal.explosive * SETS_OFF);
}

function fight(board: Board, ground: Ground, one: Camp, other: Camp): void {
  const ours = board.matchupOf(ground, one, other, board.isKnown);
  const dial = dialOf(ground, one, ours);
  const against = dialOf(ground, other, ours.foe);
  const chance = chanceToPrevail(ours, dial, against);
  suffer(ground, one, ours, chance, dial, against);
  suffer(ground, other, ours.foe, 1 - chance, against, dial);
}

function openFates(ground: Ground, camps: Camp[]): void {
  for (const camp of camps) {
    if (!(ground.present & camp.bit)) continue;
    const fate = ground.fates[camp.at]!;
    fate.left = 1;
    fate.chance = fate.holds = !mustLeave(ground, camp) ? 1 : camp.isWaiting ? GETS_AWAY : 0;
    fate.spiceIfWon = fate.spiceIfLost = fate.pointsIfWon = fate.pointsIfLost = 0;
  }
}

/** Each side fights each other one. */
function fightAll(board: Board, ground: Ground): void {
  const { camps } = board;
  const { sides, fates } = ground;
  openFates(ground, camps);
  for (let at = 0; sides >> at > 0; at++) {
    if (!(sides & (1 << at))) continue;
    const one = camps[at]!;
    for (let next = at + 1; sides >> next > 0; next++) if (sides & (1 << next)) fight(board, ground, one, camps[next]!);
    const comrade = comradeOf(ground, one);
    if (!comrade) continue;
    const [lead, fate] = [fates[at]!, fates[comrade.at]!];
    [fate.chance, fate.left, fate.holds] = [lead.chance, lead.left, lead.holds];
  }
  for (const fate of fates) fate.onward = fate.chance;
}

/** Whether anything has changed that a camp's battles and its tally go by. It takes note of it. */
function hasChanged(camp: Camp): boolean {
  const { basis, spice, fixed, tanks, leaders, isWaiting } = camp;
  const isSame = basis?.spice === spice && basis.fixed === fixed && basis.tanks === tanks && basis.leaders === leaders;
  if (!camp.hasMoved && isSame && basis.isWaiting === isWaiting) return false;
  camp.hasMoved = false;
  camp.basis = { spice, fixed, tanks, leaders, isWaiting };
  return true;
}

/** Brings the fates of the crowded grounds up to date. `isKnown` if they are to go by what the seat knows. */
export function settleFates(board: Board, isKnown: boolean): void {
  const { camps, crowded } = board;
  let changed = isKnown === board.isKnown ? 0 : board.me.bit;
  for (const camp of camps) if (hasChanged(camp)) changed |= camp.bit;
  board.isKnown = isKnown;
  board.stale |= changed;
  for (const ground of crowded) if (ground.present & changed) ground.sides = sidesOn(ground, camps);
  for (const camp of camps) {
    const { tally } = camp;
    tally.battles = tally.engaged = 0;
    for (const ground of crowded) {
      if (!(ground.sides & camp.bit)) continue;
      tally.battles++;
      tally.engaged += countOn(ground, camp);
    }
  }
  for (const ground of crowded) {
    if (!(ground.present & changed)) continue;
    fightAll(board, ground);
    board.stale |= ground.present;
  }
}
