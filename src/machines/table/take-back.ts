// Taking a person's last move back, and undoing that.
import type { History } from '../../engine/game.js';
import type { FactionId } from '../../engine/ids.js';
import { gameAt, movesSince } from '../../engine/line.js';
import type { Context } from './context.js';
import { keep } from './keeping.js';
import { mayActFor } from './moves.js';
import { FORBIDDEN } from './past.js';
import { type Change, NOT_POSSIBLE, type TakenBack } from './sitting.js';

/** The link of the move that this seat may take back. A finished game keeps its ending: it can be branched instead. */
export function lastMoveOf({ desk, sitting, past, mismatch }: Context, seat: FactionId): History | null {
  if (!sitting || mismatch || desk.settings.forbidTakeBack || !mayActFor(desk, sitting.label, seat)) return null;
  const { game } = sitting;
  // An open history shows the game as it was then, and not what another tab has played since.
  if (game.position.state.result || (past && past.latest?.move !== game.history.move)) return null;
  let link: History | null = game.history;
  while (link && link.move.action?.seat !== seat) link = link.earlier;
  return link?.earlier ? link : null;
}

/** `shown` is the table when the person asked. If the game has changed since, even by a take-back, nothing is done. */
export async function takeBack(context: Context, shown: Context, seat: FactionId): Promise<Change> {
  const { desk, sitting } = context;
  if (desk.settings.forbidTakeBack) return FORBIDDEN;
  const to = lastMoveOf(context, seat)?.earlier;
  if (!sitting || !to || !lastMoveOf(shown, seat) || shown.sitting!.game.history.move !== sitting.game.history.move)
    return NOT_POSSIBLE;
  const { game } = sitting;
  const change = await keep(desk, sitting, (latest) => ({ ...latest, game: gameAt(game, to) }));
  return change.failure ? change : { ...change, past: null, takenBack: [...context.takenBack, { game, to }] };
}

/** The latest take-back, unless a person has moved since in another tab: undoing it would erase that move. */
export function undoable({ desk, sitting, mismatch, takenBack }: Context): TakenBack | null {
  const latest = takenBack.at(-1);
  if (!latest || !sitting || mismatch || desk.settings.forbidTakeBack || sitting.game.position.state.result)
    return null;
  const { history } = sitting.game;
  const isInLine = movesSince(latest.to, history).length === 0;
  const isBots = movesSince(history, latest.to).every(
    ({ action }) => action && !sitting.label.people.includes(action.seat),
  );
  return isInLine && isBots ? latest : null;
}

export async function undoTakeBack(context: Context, shown: Context): Promise<Change> {
  const latest = undoable(context);
  if (!latest || latest !== undoable(shown)) return NOT_POSSIBLE;
  const change = await keep(context.desk, context.sitting!, (sitting) => ({ ...sitting, game: latest.game }));
  return change.failure ? change : { ...change, past: null, takenBack: context.takenBack.slice(0, -1) };
}
