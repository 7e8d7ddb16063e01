// What the packs' tactics share, and the classic ones have no use for.
import type { FactionId } from '../../engine/ids.js';
import { withMark } from '../../engine/marks.js';
import { withAlly } from '../../engine/seating.js';
import { standingOf } from '../../engine/victory.js';
import type { View } from '../../engine/view.js';
import type { Facts } from '../../engine/words/facts.js';
import { best, optionsOf, type Tactic } from '../tactic.js';
import { bestMove, orderOf, pick, transfers } from './manoeuvres.js';
import { useTo } from './spending.js';

const WORTH_A_RANGE = 3;

/** Whether a card that leaves this mark on the mover is worth playing for the move that is due. */
export function movesBetterWith(view: View, seat: FactionId, mark: string): boolean {
  if (view.asked?.question !== 'move' || view.stack.length > 0) return false;
  const gainOn = (table: View): number => bestMove(table, seat)?.gain ?? 0;
  return gainOn(withMark(view, mark, seat)) > gainOn(view) + WORTH_A_RANGE;
}

/** For a prompt of `board/sending.ts`: the journey that gains the most. */
export const sendBest: Tactic = (view, seat, prompt) => {
  const origins = optionsOf(prompt, 'from');
  const orders = (origins.length > 0 ? origins : [null]).flatMap((from) => {
    const field = prompt.form({ from }).fields.find((each) => each.type === 'forces')!;
    const available = pick(field.available, field.max);
    return transfers(view, seat, available, optionsOf(prompt, 'to', { from, forces: available }));
  });
  return orderOf(best(orders, ({ gain }) => gain));
};

/** For a loser that may keep a card. */
export const keepBestCard: Tactic = (view, seat, prompt) => {
  const card = best(optionsOf(prompt, 'card'), (each) => useTo(view, seat, each), 0);
  return card || !prompt.secret ? { card: card ?? null } : null;
};

/** Whether a rival is so many strongholds from a win, or fewer. */
export function isNearWin(view: View, seat: FactionId, other: FactionId, within = 1): boolean {
  const { held, needed } = standingOf(view, other);
  return !withAlly(view, seat).includes(other) && held + within >= needed;
}

/** What a play must bring to be worth a card that can be replaced for nothing. */
export const FREE_CARD_VALUE = 4;

/** For a play that needs no more than a yes. */
export const when =
  (isWorthIt: (view: View, seat: FactionId, facts: Facts) => unknown): Tactic =>
  (view, seat, { facts }) =>
    isWorthIt(view, seat, facts) ? {} : null;

export const isIdle = (view: View): boolean => view.stack.length === 0;
