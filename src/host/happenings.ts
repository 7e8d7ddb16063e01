// What a viewer can notice of the difference between two moments of a game.
import type { Game, Move } from '../engine/game.js';
import { movesSince } from '../engine/line.js';
import { isShownTo, type Viewer } from '../engine/view.js';
import type { Happening } from './messages.js';

/** A move can carry the game through several phases, and each has its line in the log. */
const phasesOpenedBy = ({ log }: Move): Happening[] =>
  log.filter(({ code }) => code === 'turn/phase').map(({ turn, phase }) => ({ type: 'phase', turn, phase }));

const wentBack = (before: Game, after: Game): boolean => after.history.move.number < before.history.move.number;

/** What has been played since, through this host or another. Taking back is no move. */
export function happeningsBetween(before: Game, after: Game): Happening[] {
  const { turn, phase, result } = after.position.state;
  if (wentBack(before, after)) return [{ type: 'phase', turn, phase }];
  const moves = movesSince(after.history, before.history);
  if (moves[0]?.number !== before.history.move.number + 1) return [];
  const happenings = moves.flatMap((move): Happening[] => [
    ...(isShownTo(move, null) ? [{ type: 'change' as const, seat: move.action!.seat, turn, phase }] : []),
    ...phasesOpenedBy(move),
  ]);
  return result && !before.position.state.result ? [...happenings, { type: 'end', ...result }] : happenings;
}

/** A secret move is noticed too when the game goes on after it, as after a window's last pass. */
export function isNoticedBy(viewer: Viewer, before: Game, after: Game): boolean {
  const [was, is] = [before.position.state, after.position.state];
  if (wentBack(before, after) || was.serial !== is.serial || was.stack.length !== is.stack.length) return true;
  return movesSince(after.history, before.history).some((move) => isShownTo(move, viewer));
}
