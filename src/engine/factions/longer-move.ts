import type { Group } from '../board/groups.js';
import type { FactionId, RuleId } from '../ids.js';
import { asIfCancelled, declare, defineAdvantage, isCancelled } from '../interrupts/advantage.js';
import { modified, type Power } from '../powers/power.js';
import { isMoveStillGood } from '../shipment/move.js';
import { shippingOf } from '../shipment/shipping.js';
import type { State } from '../state.js';

const RANGE = 2;

/** A faction's groups, or some of them, move two territories. `id` is the rule for cancelling that. */
export function longerMoveOf(faction: FactionId, id: RuleId, isSwift: (group: Group) => boolean = () => true): Power {
  defineAdvantage({
    id,
    tone: 'routine',
    lasts: 'move',
    words: {
      name: 'a move of two territories',
      declared: '{seat} set out to move two territories, to {to}.',
      cancelling: 'Cancelled, this move reaches only one territory, and they choose again.',
    },
  });

  /** A move needs the second territory to arrive at all, or for a detour that gains something. */
  function needsRange(state: State, seat: FactionId): boolean {
    const slowed = asIfCancelled(state, id, seat);
    return (
      !isMoveStillGood(slowed) ||
      modified(slowed, 'gainsOnRoute', 0, { seat }) < modified(state, 'gainsOnRoute', 0, { seat })
    );
  }

  return {
    modifiers: {
      moveRange: (range, known, { seat, group }) =>
        seat === faction && isSwift(group) && !isCancelled(known, id, seat) ? Math.max(range, RANGE) : range,
    },
    reactions: {
      moveDeclared(state, { seat }) {
        if (seat === faction && needsRange(state, seat)) declare(state, id, seat, { to: shippingOf(state).move!.to });
      },
    },
  };
}
