// What two plans' cards do to each other. The rules judge one battle for each pair, and the duel looks it up.
import { battleOf, opponentOf, type Plan, undialed } from '../../../engine/battle/battle.js';
import { judgeBattle } from '../../../engine/battle/outcome.js';
import { areLeadersStunned } from '../../../engine/battle/weapons.js';
import { CHEAP_HERO, faceOf } from '../../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { withMark } from '../../../engine/marks.js';
import { modified } from '../../../engine/powers/power.js';
import type { View } from '../../../engine/view.js';
import { slotOf, typical } from '../guess/arms.js';

export interface Clash {
  explodes: boolean;
  /** Whether the first side's leader dies, and the second's. */
  dies: boolean;
  slays: boolean;
  leadersCount: boolean;
  /** The totals are the forces that were not dialed. */
  isByRest: boolean;
}

/** A weapon and a defense of one side. `clashes` is by the other side's `at`. */
export interface Kit extends Pick<Plan, 'weapon' | 'defense'> {
  side: FactionId;
  at: number;
  clashes: Clash[];
}

export class Clashes {
  readonly #arms = new Map<string, Kit>();

  constructor(private readonly view: View) {}

  armsOf(side: FactionId, lineup: Pick<Plan, 'weapon' | 'defense'>): Kit {
    const [weapon, defense] = [lineup.weapon, lineup.defense].map((card) =>
      card && slotOf(card) ? typical(card) : null,
    ) as [CardId | null, CardId | null];
    const key = `${side} ${weapon} ${defense}`;
    if (!this.#arms.has(key)) this.#arms.set(key, { side, weapon, defense, at: this.#arms.size, clashes: [] });
    return this.#arms.get(key)!;
  }

  between(ours: Kit, theirs: Kit): Clash {
    return ours.clashes[theirs.at] ?? this.#judge(ours, theirs);
  }

  /** The cards of a plan that even a winner gives up. */
  spentBy(side: FactionId, plan: Plan): CardId[] {
    const table = this.#revealing([
      this.armsOf(side, plan),
      this.armsOf(opponentOf(battleOf(this.view), side), { weapon: null, defense: null }),
    ]);
    const judged = { ...table, battle: { ...battleOf(table), report: judgeBattle(table) } };
    return modified(judged, 'spentCards', plan.leader === CHEAP_HERO ? [CHEAP_HERO] : [], { seat: side, plan });
  }

  /** A card whose player decides after the reveal is taken to be used. */
  #revealing(sides: Kit[]): View {
    const plans = sides.map(({ side, weapon, defense }) => [
      side,
      undialed({ leader: CHEAP_HERO, companion: null, weapon, defense }),
    ]);
    const table: View = { ...this.view, battle: { ...battleOf(this.view), plans: Object.fromEntries(plans) } };
    return sides.reduce(
      (marked, { side, weapon }) => (weapon && faceOf(weapon).strikesBoth ? withMark(marked, weapon, side) : marked),
      table,
    );
  }

  #judge(ours: Kit, theirs: Kit): Clash {
    const { outcome, sides } = judgeBattle(this.#revealing([ours, theirs]));
    const [dies, slays] = [ours, theirs].map(({ side }) =>
      sides.some(({ seat, killedBy }) => seat === side && killedBy),
    ) as [boolean, boolean];
    const lines = sides.flatMap((side) => side.lines);
    const common = {
      explodes: outcome === 'explosion',
      leadersCount: (dies && slays && !areLeadersStunned([ours, theirs])) || lines.some(({ leader }) => leader),
      isByRest: !lines.some(({ rule }) => rule === 'battle.dial'),
    };
    theirs.clashes[ours.at] = { dies: slays, slays: dies, ...common };
    return (ours.clashes[theirs.at] = { dies, slays, ...common });
  }
}
