// Taking a person's last move back, and undoing that.
import type { History, Move } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { gameAt, movesSince } from '../engine/line.js';
import { isShownTo } from '../engine/view.js';
import type { LogEntry } from '../engine/words/facts.js';
import type { Context, Edit, RewindRequest, Sender, TakenBack } from './context.js';
import { failed, NOT_POSSIBLE, type Outcome, type Viewpoint } from './messages.js';
import { seatsOwned, seatsPlayed } from './settings.js';

/** A finished game keeps its ending: it can be branched instead. */
const mayRewind = ({ settings, hosted }: Context): boolean =>
  !settings.forbidsTakeBack && !settings.isReadOnly && !hosted.game.position.state.result;

/** The link of the seat's last move, if that can be taken back. */
function lastLinkOf(context: Context, seat: FactionId): History | null {
  let link: History | null = mayRewind(context) ? context.hosted.game.history : null;
  while (link && (link.move.action?.seat !== seat || link.move.isAutomatic)) link = link.earlier;
  return link?.earlier ? link : null;
}

/** What a seat read of the move that it can take back. The passes after it count as part of it, as if nobody was asked. */
export function lastMoveOf(context: Context, seat: FactionId): LogEntry[] | null {
  const link = lastLinkOf(context, seat);
  if (!link) return null;
  const later = movesSince(context.hosted.game.history, link);
  const next = later.findIndex((move) => isShownTo(move, seat) && !move.isAutomatic);
  const moves = [link.move, ...(next < 0 ? later : later.slice(0, next))];
  return moves.flatMap(({ log }) => log).filter((entry) => isShownTo(entry, seat));
}

/**
 * The latest take-back, unless a person has moved since: undoing it would erase that move. Only this host remembers what
 * was taken back, so it is for people at one screen.
 */
export function undoable(context: Context, viewpoint: Viewpoint): TakenBack | null {
  const { game, label } = context.hosted;
  const latest = context.settings.isOneScreen && context.takenBack.at(-1);
  if (!latest || !mayRewind(context) || (viewpoint !== 'teacher' && seatsOwned(viewpoint, label).length === 0))
    return null;
  const isPersons = (move: Move): boolean => label.people.includes(move.action!.seat) && !move.isAutomatic;
  const isInLine = movesSince(latest.to, game.history).length === 0;
  return isInLine && !movesSince(game.history, latest.to).some(isPersons) ? latest : null;
}

/** A comment goes with its move, or it would turn up on the next to have that number. A table has not checked them. */
const notesUpTo = ({ move }: History, notes: unknown): unknown =>
  Array.isArray(notes) ? notes.filter((note) => !(note?.move > move.number)) : notes;

export function rewind(context: Context, command: RewindRequest & Pick<Sender, 'viewpoint'>): Edit | Outcome {
  const { settings, hosted, takenBack } = context;
  const { game, label } = hosted;
  if (settings.forbidsTakeBack) return failed('take-back-forbidden');
  // A second press, or one that crossed a move, is about a game that is no longer there.
  if (command.changes !== context.changes) return NOT_POSSIBLE;
  if (command.type === 'undoTakeBack') {
    const latest = undoable(context, command.viewpoint);
    if (!latest) return NOT_POSSIBLE;
    return { next: { game: latest.game, label: { ...label, notes: latest.notes } }, takenBack: takenBack.slice(0, -1) };
  }
  const isOwn = seatsPlayed(command.viewpoint, settings, label).includes(command.seat);
  const link = isOwn && lastLinkOf(context, command.seat);
  if (!link) return NOT_POSSIBLE;
  const [to, own] = [link.earlier!, label.orders?.[command.seat]];
  const orders = own ? { ...label.orders, [command.seat]: { ...own, except: link.move.action!.prompt } } : label.orders;
  return {
    next: { game: gameAt(game, to), label: { ...label, orders, notes: notesUpTo(to, label.notes) } },
    takenBack: settings.isOneScreen ? [...takenBack, { game, to, notes: label.notes }] : [],
  };
}
