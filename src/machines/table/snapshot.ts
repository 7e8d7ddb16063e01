// The only door from the table to the elements: views and prompts go through it, and the state does not.
import type { FactionId } from '../../engine/ids.js';
import { logOf, openView, prompts, view, type Viewer } from '../../engine/view.js';
import { flowAt } from '../stepping/points.js';
import { outsideWindows } from '../stepping/spectator.js';
import type { Context } from './context.js';
import type { Snapshot } from './face.js';
import { mayActFor, seatsShown, viewerFor } from './moves.js';
import { mayBranch } from './past.js';
import type { Fault } from './sitting.js';
import { lastMoveOf, undoable } from './take-back.js';

const LOG_PAGE = 100;

/** Gives the same object for the same seat, so that an element redraws only when the game has changed. */
function remembering<Value>(make: (seat: FactionId | null) => Value): (seat?: FactionId | null) => Value {
  const made = new Map<FactionId | null, Value>();
  return (seat = null) => made.get(seat) ?? (made.set(seat, make(seat)).get(seat) as Value);
}

export type Sight = Pick<Snapshot, 'view' | 'prompts' | 'log' | 'flow'>;

const NO_GAME: Sight = {
  view: () => null,
  flow: () => null,
  prompts: () => [],
  log: () => ({ entries: [], hasEarlier: false }),
};

export function sightOf({ desk, sitting, past, mismatch }: Context, report: (fault: Fault) => void): Sight {
  if (!sitting) return NO_GAME;
  const reached = past ? past.timeline.gameAt(past.point) : sitting.game;
  // An automatic step passes through a window whoever could answer in it, so a spectator may see that.
  const game =
    desk.settings.spectator && (past?.point.step ?? Infinity) === Infinity ? outsideWindows(reached) : reached;
  const viewerAt = (seat: FactionId | null): Viewer => viewerFor(desk, sitting.label, seat);
  const viewOf = remembering((seat) => (seat && viewerAt(seat) === 'teacher' ? openView : view)(game, seat));
  return {
    view: (seat = null) => viewOf(seat && seatsShown(desk, sitting.label).includes(seat) ? seat : null),
    flow: remembering((seat) =>
      past && game === reached ? past.timeline.flowAt(past.point) : flowAt(game, viewerAt(seat)),
    ),
    prompts: remembering((seat) => {
      if (past || mismatch || !mayActFor(desk, sitting.label, seat)) return [];
      try {
        return prompts(game, seat);
      } catch (error) {
        report({ kept: sitting, action: null, error });
        return [];
      }
    }),
    log(seat, { skip = 0, count = LOG_PAGE } = {}) {
      const entries = logOf(game, seat && viewerAt(seat), skip + count + 1);
      const end = Math.max(0, entries.length - skip);
      return { entries: entries.slice(Math.max(0, end - count), end), hasEarlier: end > count };
    },
  };
}

export const savedOf = ({ sitting, queue }: Context): Snapshot['saved'] =>
  sitting?.unsaved ? 'unsaved' : queue.some((command) => command.isSaving) ? 'saving' : 'saved';

export function snapshotOf(context: Context, sight: Sight): Snapshot {
  const { desk, sitting, past } = context;
  const { openHands, spectator } = desk.settings;
  return {
    ...sight,
    status: sitting ? 'playing' : context.hasOpened ? 'lobby' : 'loading',
    game: sitting && {
      id: sitting.id,
      name: sitting.label.name,
      people: spectator ? [] : sitting.label.people,
      bots: sitting.label.bots,
    },
    role: spectator ? 'spectator' : openHands ? 'teacher' : 'player',
    saved: savedOf(context),
    notices: context.notices,
    mismatch: context.mismatch,
    pace: { delay: context.delay, paused: context.isPaused },
    history: past && { step: past.timeline.stopOf(past.point), steps: past.timeline.stops.length },
    isOver: Boolean(sitting?.game.position.state.result),
    canBranch: sitting !== null && mayBranch(desk, sitting),
    canTakeBack: (seat) => lastMoveOf(context, seat) !== null,
    canUndoTakeBack: undoable(context) !== null,
    lastMove(seat) {
      const move = lastMoveOf(context, seat)?.move;
      return move ? logOf({ ...sitting!.game, history: { move, earlier: null } }, seat) : [];
    },
  };
}
