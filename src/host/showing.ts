// The only door from a table to its viewers: views go through it, and the state does not.
import type { Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { knownTo } from '../engine/view.js';
import { outsideWindows } from '../machines/stepping/spectator.js';
import { askingOf, promptsAsked } from './asking.js';
import type { Context } from './context.js';
import type { flowAt, Past } from './history.js';
import type { Shown, TableData, Viewpoint, Wants } from './messages.js';
import { isOnlooker, seatsPlayed, viewerAt } from './settings.js';
import { latestLog } from './stream.js';
import { lastMoveOf, undoable } from './take-back.js';

export const seatAt = (viewpoint: Viewpoint): FactionId | null =>
  viewpoint === 'teacher' || viewpoint === 'projector' ? null : viewpoint;

export const isOnBeat = ({ hosted, settings }: Context, viewpoint: Viewpoint): boolean =>
  promptsAsked('beat', hosted, settings).some(({ seat }) => seat === viewpoint);

/** An automatic step passes through a window whoever could answer in it, so a projector may show that. */
function gameOnShow(viewpoint: Viewpoint, reached: Game, past: Past | null): Game {
  const isAtRest = (past?.point.step ?? Infinity) === Infinity;
  return viewpoint === 'projector' && isAtRest ? outsideWindows(reached) : reached;
}

function lastMovesOf(context: Context, seats: FactionId[]): TableData['lastMoves'] {
  return Object.fromEntries(seats.map((seat) => [seat, lastMoveOf(context, seat)]).filter(([, entries]) => entries));
}

/** What a viewer looks at besides the present. The code for either is fetched when it is first asked for. */
export interface Looking {
  past: Past | null;
  flowAt?: typeof flowAt;
}

export function shownTo(
  viewpoint: Viewpoint,
  context: Context,
  { past, flowAt }: Looking,
  wants: Wants,
): Shown<TableData> {
  const { hosted, settings } = context;
  const { label } = hosted;
  const [viewer, seat] = [viewerAt(viewpoint), seatAt(viewpoint)];
  const reached = past?.game ?? hosted.game;
  const game = gameOnShow(viewpoint, reached, past);
  const { log, hasEarlier } = latestLog(game, viewer, wants.logLength);
  const view = { seat, ...knownTo(game.position, seat) };
  if (viewer === 'teacher') view.secrets = game.position.state.secrets;
  const played = seatsPlayed(viewpoint, settings, label);
  const flowOf = (): TableData['flow'] =>
    past && game === reached ? past.timeline.flowAt(past.point) : (flowAt?.(game, viewer) ?? null);
  const data: TableData = {
    view,
    hasEarlier,
    actsFor: past ? [] : played,
    flow: wants.flow ? flowOf() : null,
    people: isOnlooker(viewpoint, settings) ? [] : label.people,
    bots: label.bots,
    isOver: hosted.game.position.state.result !== null,
    history: past && past.place,
    // An open history shows the game as it was then, and not what has been played since.
    lastMoves: lastMovesOf(context, past?.isBehind(hosted.game) ? [] : played),
    canUndoTakeBack: undoable(context, viewpoint) !== null,
    vote: hosted.interim.vote,
    asking: seat && askingOf(seat, settings, label),
    orders: (seat && label.orders?.[seat]) ?? null,
    isOneScreen: settings.isOneScreen,
    isOnBeat: isOnBeat(context, viewpoint),
  };
  return { data, log };
}
