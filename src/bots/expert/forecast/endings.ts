// The ways in which this turn's battles for the strongholds can end, each put to the rules' own victory check.
import { type Board, type Camp, fightersOn, type Ground, isSeveral } from './board.js';

/** A way that is less likely than this is left out. */
const UNLIKELY = 0.003;
/** How often a player who can match a garrison breaks a win that is in sight, and how often a rash seat thinks so. */
const BLOCKS = 0.85;
const BLOCKS_TO_THE_RASH = 0.2;

/** The battles in which a camp would gain what counts as a stronghold, if it has them all. */
function questOf({ crowded }: Board, { toBeat, bit }: Camp): Ground[] | null {
  const grounds: Ground[] = [];
  for (const at of toBeat) {
    const ground = crowded.find((each) => each.sides & bit && each.sides & (1 << at) && !grounds.includes(each));
    if (!ground) return null;
    grounds.push(ground);
  }
  return grounds.length > 0 ? grounds : null;
}

/** The camps whose side could hold enough strongholds to win. In the last turn that is everyone. */
function contendersOn(board: Board): number {
  const { camps, goals, turnsLeft, isEarly, view } = board;
  if (isEarly || (view.phase === 'mentat' && turnsLeft > 0)) return 0;
  let contenders = 0;
  for (const camp of camps) {
    const { side, fewest, bit, toBeat } = camp;
    let count = 0;
    for (const goal of goals) if (fightersOn(goal) & side) count++;
    if (count >= fewest || turnsLeft === 0) contenders |= bit;
    else if (toBeat.length > 0 && count + 1 === fewest && questOf(board, camp)) contenders |= side;
  }
  return contenders;
}

/** The chance that none of the players who have yet to move breaks a side's win. */
function chanceToOutlast({ camps, goals, temper }: Board, { side, at, ally }: Camp): number {
  let weakest = Infinity;
  for (const goal of goals) {
    if (fightersOn(goal) & side) weakest = Math.min(weakest, goal.forces[at]! + (ally ? goal.forces[ally.at]! : 0));
  }
  let chance = 1;
  for (const { isWaiting, bit, reserves, spice, fare } of camps) {
    if (!isWaiting || bit & side) continue;
    const strike = 1 + (fare > 0 ? Math.min(reserves.count, spice / fare) : reserves.count / 2);
    chance *= 1 - ((temper.isRash ? BLOCKS_TO_THE_RASH : BLOCKS) * strike) / (strike + weakest / 2 + 2);
  }
  return chance;
}

/** Who wins, as a set of camps, and whether a player who has yet to move can do anything about it. */
export interface Ending {
  winners: number;
  isByStrongholds: boolean;
}

/** How likely this turn is to end the game, and for whom. */
export class Endings {
  chance = 0;
  /** By camp: its chance to be among the winners, and its share. */
  readonly wins: number[] = [];
  readonly shares: number[] = [];
  #contenders = 0;
  #total = 0;
  readonly #occupants: number[] = [];

  constructor(private readonly board: Board) {}

  /** It also sets each fate's chance, given that the game goes on. */
  update(): void {
    const { board } = this;
    this.chance = this.#total = 0;
    const { result } = board.view;
    for (const { at, faction } of board.camps) {
      this.wins[at] = result?.winners.includes(faction) ? 1 : 0;
      this.shares[at] = result ? this.wins[at] / result.winners.length : 0;
    }
    if (result) return void (this.chance = 1);
    this.#contenders = contendersOn(board);
    for (const goal of board.goals) if (isSeveral(goal.present)) for (const fate of goal.fates) fate.kept = 0;
    const onward = this.#contenders > 0 ? this.#from(0, 1) : 1;
    for (const goal of board.goals) if (isSeveral(goal.present)) this.#condition(goal, onward);
    if (this.#contenders === 0) return;
    this.chance /= this.#total;
    for (const { at } of board.camps) {
      this.wins[at]! /= this.#total;
      this.shares[at]! /= this.#total;
    }
  }

  #isFoughtFor(goal: Ground): boolean {
    return isSeveral(goal.present) && goal.sides !== 0 && (fightersOn(goal) & this.#contenders) !== 0;
  }

  #condition(goal: Ground, onward: number): void {
    const isOpen = this.#isFoughtFor(goal) && onward > UNLIKELY;
    for (const { at, bit } of this.board.camps) {
      const fate = goal.fates[at]!;
      const chance = isOpen && fightersOn(goal) & bit ? fate.kept / onward : fate.chance;
      if (goal.present & bit && chance !== fate.onward) this.board.stale |= bit;
      fate.onward = chance;
    }
  }

  /** Goes through the goals from one on. It gives the weight of the ways in which the game goes on. */
  #from(at: number, weight: number): number {
    if (weight < UNLIKELY) return 0;
    const { goals, camps } = this.board;
    if (at === goals.length) return this.#end(weight);
    const goal = goals[at]!;
    if (!this.#isFoughtFor(goal)) {
      this.#occupants[at] = fightersOn(goal) & this.#contenders ? fightersOn(goal) : 0;
      return this.#from(at + 1, weight);
    }
    let onward = 0;
    let nobody = 1;
    for (const camp of camps) {
      if (!(goal.sides & camp.bit)) continue;
      const fate = goal.fates[camp.at]!;
      this.#occupants[at] = (camp.sharesGround ? goal.present & camp.side : camp.bit) & this.#contenders;
      const goesOn = this.#from(at + 1, weight * fate.holds);
      fate.kept += goesOn;
      if (camp.sharesGround) goal.fates[camp.ally!.at]!.kept += goesOn;
      onward += goesOn;
      nobody -= fate.holds;
    }
    this.#occupants[at] = 0;
    return onward + this.#from(at + 1, weight * nobody);
  }

  /** The chance that a camp which these occupants leave one stronghold short makes it up by its quest. */
  #chanceByQuest(camp: Camp): number {
    const { board } = this;
    const held = this.#occupants.filter((camps) => camps & camp.side && !(camps & ~camp.side)).length;
    const quest = held + 1 === camp.needed && questOf(board, camp);
    let chance = quest ? chanceToOutlast(board, camp) : 0;
    for (const ground of quest || []) {
      const goal = board.goals.indexOf(ground);
      chance *= goal < 0 ? ground.fates[camp.at]!.chance : Number((this.#occupants[goal]! & camp.bit) !== 0);
    }
    return chance;
  }

  #end(whole: number): number {
    const { board } = this;
    const ending = board.endingWith(this.#occupants);
    this.#total += whole;
    let weight = whole;
    for (const camp of ending?.isByStrongholds ? [] : board.camps) {
      const won = camp.toBeat.length > 0 && camp.bit & this.#contenders ? weight * this.#chanceByQuest(camp) : 0;
      if (won > 0) this.#credit(camp.side, won);
      weight -= won;
    }
    if (!ending) return weight;
    const { winners, isByStrongholds } = ending;
    const ends = weight * (isByStrongholds ? chanceToOutlast(board, board.camps[31 - Math.clz32(winners)]!) : 1);
    this.#credit(winners, ends);
    if (board.turnsLeft > 0) return weight - ends;
    // In the last turn, a win that is broken leaves the game to whoever has it by default.
    if (ends < weight) this.#credit(board.heirs, weight - ends);
    return 0;
  }

  #credit(winners: number, weight: number): void {
    const { camps } = this.board;
    let count = 0;
    for (const { bit } of camps) if (winners & bit) count++;
    for (const { bit, at } of camps) {
      if (!(winners & bit)) continue;
      this.wins[at]! += weight;
      this.shares[at]! += weight / count;
    }
    this.chance += weight;
  }
}
