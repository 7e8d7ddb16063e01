// What each faction is expected to have once this turn's battles are fought and its spice is collected.
import { mostStrongholds } from '../../../engine/board/annexes.js';
import { dialOf } from '../board/matchups.js';
import { largestIn } from '../board/prospects.js';
import type { Camp, Sketch, Stack } from '../board/sketch.js';
import { zeros } from '../curves.js';
import { WORTH } from '../worth.js';
import { chanceOf, lossOf, type Outlook } from './clash.js';
import type { Holdings } from './merit.js';
import { WEIGHTS } from './weights.js';

/** A winner may have had to dial all that it had. */
const STAYS = 0.95;
/** The spice that a winner pays for each force that it loses, and a loser for each that it could support. */
const SUPPORT = { won: 0.7, lost: 0.25 };
/** A battle with less than this chance costs up to so much more, so that no force is sent on a mere nuisance raid. */
const FORLORN = { chance: 0.3, points: 4 };
const CITY_INCOME = 2;

/** One side of the battle between two camps. */
export type Outlooks = (side: Camp, foe: Camp) => Outlook;

export class Estate implements Holdings {
  strongholds = 0;
  garrisons = 0;
  city = 0;
  forces = 0;
  reserves = 0;
  tanks = 0;
  spice = 0;
  /** For leaders and cards lost, and for what a module values. */
  points = 0;
  battles = 0;
  /** How many points better off it is if it wins all its battles for strongholds, and worse if it loses them. */
  upside = 0;
  downside = 0;
  /** The chance that it holds each stronghold. */
  readonly holds = zeros(mostStrongholds());

  reset(reserves: Stack, tanks: number): void {
    this.strongholds = this.garrisons = this.city = this.forces = this.battles = this.upside = this.downside = 0;
    this.reserves = reserves.count;
    this.tanks = tanks;
    this.spice = reserves.camp.spice;
    this.points = reserves.special?.(reserves.count) ?? 0;
    for (let at = 0; at < this.holds.length; at++) this.holds[at] = 0;
  }

  /** Counts `left` forces as holding the site that is `at` in the sketch, with this chance. */
  hold({ site, camp }: Stack, at: number, left: number, chance: number, hasIncome: boolean): void {
    this.forces += (chance * left * Math.min(site.footing, WORTH.force)) / WORTH.force;
    this.tanks -= chance * left;
    this.spice += chance * Math.min(site.spice, left * camp.harvestRate);
    if (!site.isStronghold) return;
    this.holds[at] = chance;
    this.strongholds += chance;
    this.garrisons += chance * Math.sqrt(left);
    if (!site.isCity) return;
    this.city += chance * (1 - this.city);
    if (hasIncome) this.spice += chance * CITY_INCOME;
  }

  fight(stack: Stack, at: number, outlook: Outlook, chance: number, loss: number, hasIncome: boolean): void {
    const { count, elites, camp, site } = stack;
    const left = Math.max(1, count * (1 - loss));
    this.hold(stack, at, left, chance, hasIncome);
    this.spice += chance * outlook.bounty;
    if (outlook.matchup.needsSupport) {
      const funds = Math.min(count, camp.spice / this.battles);
      this.spice -= chance * Math.min(funds, (count - left) * SUPPORT.won) + (1 - chance) * funds * SUPPORT.lost;
    }
    this.points -= outlook.toll + (1 - chance) * outlook.forfeit + (1 - (chance * left) / count) * elites * WORTH.elite;
    this.points += chance * outlook.spoils - Math.max(0, 1 - chance / FORLORN.chance) * FORLORN.points;
    if (!site.isStronghold) return;
    const swing = left * WEIGHTS.force + Math.sqrt(left) * WEIGHTS.garrison + outlook.forfeit + outlook.bounty;
    this.holds[at] = chance * STAYS;
    this.upside += (1 - chance) * swing;
    this.downside += chance * swing;
  }
}

function fight(estates: Estate[], one: Stack, other: Stack, at: number, outlooks: Outlooks, hasIncome: boolean): void {
  const ours = outlooks(one.camp, other.camp);
  const theirs = outlooks(other.camp, one.camp);
  const own = estates[one.camp.at]!;
  const foe = estates[other.camp.at]!;
  const dial = dialOf(ours.matchup, one.count, one.elites, one.camp.spice / own.battles) + one.edge;
  const against = dialOf(theirs.matchup, other.count, other.elites, other.camp.spice / foe.battles) + other.edge;
  const chance = chanceOf(ours, dial, against, foe.battles - own.battles);
  own.fight(one, at, ours, chance, lossOf(ours, dial, against), hasIncome);
  foe.fight(other, at, theirs, 1 - chance, lossOf(theirs, against, dial), hasIncome);
}

/** Fills in estates that have been reset, with every force that is not in reserves counted as in the Tanks. */
export function settle(estates: Estate[], { sites }: Sketch, outlooks: Outlooks, hasIncome: boolean): void {
  const battles: [Stack, Stack, number][] = [];
  for (let at = 0; at < sites.length; at++) {
    const site = sites[at]!;
    if (site.total === 0) {
      // Advisors who are left alone become fighters.
      if (site.isStronghold)
        for (const { advisors, camp } of site.stacks) if (advisors > 0) estates[camp.at]!.holds[at] = 1;
      continue;
    }
    const first = largestIn(site, null);
    const second = first && first.count < site.total ? largestIn(site, first) : null;
    if (second && !site.isCalm) {
      battles.push([first!, second, at]);
      estates[first!.camp.at]!.battles++;
      estates[second.camp.at]!.battles++;
    }
    for (const stack of site.stacks) {
      if (stack.count === 0) continue;
      const estate = estates[stack.camp.at]!;
      if (site.isCalm || (stack === first && !second)) {
        estate.hold(stack, at, stack.count, 1, hasIncome);
        estate.points += stack.special?.(stack.count) ?? 0;
        if (site.isStronghold && second && !site.isSharable) estate.holds[at] = 0;
      } else if (stack !== first && stack !== second && stack.camp.isWaiting) {
        // One who has yet to move can still get away from an ally or a crowd.
        estate.forces += stack.count * 0.8;
        estate.tanks -= stack.count;
      }
    }
  }
  for (const [one, other, at] of battles) fight(estates, one, other, at, outlooks, hasIncome);
}
