import { FORCE_VALUE, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { sizeOf } from '../../../engine/board/groups.js';
import { tanksOf } from '../../../engine/board/presence.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { sum, without } from '../../../engine/lists.js';
import { freeRevivalsOf } from '../../../engine/revival/terms.js';
import { withAlly } from '../../../engine/seating.js';
import type { View } from '../../../engine/view.js';

/** Reinforcements sends three reserves to the Tanks, and both cards are spent. */
const IN_PLAN: Record<CardId, ReturnType<NonNullable<Advice['inPlan']>>> = {
  reinforcements: { cost: 3 * FORCE_VALUE },
  'harass-and-withdraw': { cost: 1.5, withdraws: true },
};

const gainOf = (view: View, seat: FactionId): number =>
  Math.max(0, Math.min(freeRevivalsOf(view, seat), sizeOf(tanksOf(view, seat)) - freeRevivalsOf(view, seat)));

const tactics: Tactics = {
  recruits(view, seat) {
    const rivals = without(view.options.factions, withAlly(view, seat));
    const ours = sum(withAlly(view, seat).map((each) => gainOf(view, each)));
    return ours > 1 && ours > sum(rivals.map((each) => gainOf(view, each))) / rivals.length ? {} : null;
  },
};

export const bot: Advice = {
  tactics,
  card: (card) => (card in IN_PLAN ? 0.45 : undefined),
  inPlan: (card) => IN_PLAN[card],
};
