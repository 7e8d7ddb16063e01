// What anyone may be told of the difference between two moments at a table.
import type { Move } from '../../engine/game.js';
import { movesSince } from '../../engine/line.js';
import { isShownTo } from '../../engine/view.js';
import type { Happening } from './face.js';
import type { Sitting } from './sitting.js';

/** A move can carry the game through several phases, and each has its line in the log. */
const phasesOpenedBy = ({ log }: Move): Happening[] =>
  log.filter(({ code }) => code === 'turn/phase').map(({ turn, phase }) => ({ type: 'phase', turn, phase }));

/** What has been played since, in this tab or another. Opening a game or taking back is no move. */
export function happeningsBetween(before: Sitting | null, after: Sitting | null): Happening[] {
  if (!after) return [];
  const { history, position } = after.game;
  const { turn, phase, result } = position.state;
  const last = before?.id === after.id ? before.game.history.move : null;
  if (!last || history.move.number < last.number) return [{ type: 'phase', turn, phase }];
  const moves = movesSince(history, before!.game.history);
  if (moves[0]?.number !== last.number + 1) return [];
  const happenings = moves.flatMap((move): Happening[] => [
    ...(isShownTo(move, null) ? [{ type: 'change' as const, seat: move.action!.seat, turn, phase }] : []),
    ...phasesOpenedBy(move),
  ]);
  return result && !before!.game.position.state.result ? [...happenings, { type: 'end', ...result }] : happenings;
}
