// What each way of winning or losing the present battle is worth to one side, in points.
import { battleOf, opponentOf } from '../../../engine/battle/battle.js';
import { frontsOf } from '../../../engine/battle/fronts.js';
import { armyInBattle, type Stake, stakesOf } from '../../../engine/battle/strength.js';
import { helpFor } from '../../../engine/battle/support.js';
import { fightersIn, sizeOf } from '../../../engine/board/groups.js';
import { isTerritory } from '../../../engine/board/map.js';
import { groupIn } from '../../../engine/board/presence.js';
import type { FactionId } from '../../../engine/ids.js';
import { range } from '../../../engine/lists.js';
import { prizeIn } from '../../values.js';
import { type Camp, place, pointFor, prospectsOf, type Sketch } from '../board/sketch.js';
import { WORTH } from '../worth.js';

/** Beyond this, a battle is for the game, and nothing else counts. */
const MOST_POINTS = 150;

export interface Stakes {
  /** A dial, what it costs whatever happens, and how much better than losing it is to win with it. */
  options: (Stake & { cost: number; ifWon: number })[];
  /** The points for one spice, and the battles that the side must still fight elsewhere this turn. */
  spice: number;
  battlesLeft: number;
  /** The points by which the side is worse off, after winning, if the rest of the turn is as in another sketch. */
  lossBy(other: Sketch): number;
}

export function stakesFor(sketch: Sketch, side: FactionId): Stakes {
  const { view, camps, sites } = sketch;
  const { territory } = battleOf(view);
  const campOf = (faction: FactionId): Camp => camps.find((camp) => camp.faction === faction)!;
  const [camp, foe] = [campOf(side), campOf(opponentOf(battleOf(view), side))];
  const army = fightersIn(armyInBattle(view, side));
  const help = helpFor(view, side);
  const here = isTerritory(territory) ? sites.filter((site) => site.territory === territory) : [];
  const stacks = here.flatMap((site) => [site.stacks[camp.at]!, site.stacks[foe.at]!]);

  /** With so many forces left to each side, and so much spice spent. */
  function prospectsWith(left: number, foeLeft: number, spent = 0, judged = sketch): number {
    const before = stacks.map(({ count, elites }) => ({ count, elites }));
    for (const [at, stack] of stacks.entries()) place(stack, ([left, foeLeft][at] ?? 0) - stack.count, -stack.elites);
    camp.spice -= spent;
    const prospects = prospectsOf(judged, camp);
    camp.spice += spent;
    for (const [at, stack] of stacks.entries()) place(stack, before[at]!.count - stack.count, before[at]!.elites);
    return prospects;
  }
  const foeLeft = Math.ceil(fightersIn(groupIn(view, foe.faction, territory)) / 2);
  const lost = prospectsWith(0, foeLeft);
  const won = range(0, army).map((left) => prospectsWith(left, 0) - lost);
  const point = Math.max(pointFor(sketch, camp), Math.max(...won.map(Math.abs)) / MOST_POINTS);
  const costs = range(0, Math.min(camp.spice, army)).map(
    (spent) => (prospectsWith(1, 0) + lost - prospectsWith(1, 0, spent) - prospectsWith(0, foeLeft, spent)) / 2 / point,
  );

  const options = stakesOf(view, side)
    .filter(({ spice }) => spice <= camp.spice + help)
    .map((stake) => {
      const left = army - sizeOf(stake.group);
      const ground = here.length > 0 ? won[left]! / point : left * WORTH.force + 1;
      const ifWon = ground + prizeIn(view, territory) * (left > 0 ? 1 : 0.4) - (stake.group.elite ?? 0) * WORTH.elite;
      return { cost: costs[Math.max(0, stake.spice - help)]!, ifWon, ...stake };
    });
  return {
    options,
    spice: (prospectsWith(1, 0, -3) - prospectsWith(1, 0)) / 3 / point,
    battlesLeft: frontsOf(view, side).filter((front) => front.territory !== territory).length,
    lossBy: (other) => (prospectsWith(1, 0) - prospectsWith(1, 0, 0, other)) / point,
  };
}
