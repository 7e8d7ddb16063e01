import { copyOf } from './copy.js';
import type { Game, History, KnownPosition, Position } from './game.js';
import type { FactionId } from './ids.js';
import { withLazy } from './lazy.js';
import { Prompt } from './prompts/prompt.js';
import { openPrompts } from './prompts/open.js';
import { type PublicView, published } from './published.js';
import { stormOrder } from './seating.js';
import { type Hidden, isSeated, type Known } from './state.js';
import type { LogEntry } from './words/facts.js';

export const RECENT_ENTRIES = 100;

/** All that one seat, or a spectator, may know. When the game is over, that is everything. */
export interface View extends KnownPosition {
  /** `null` for a spectator. */
  seat: FactionId | null;
  /** @internal */
  hidden: Hidden | null;
  /** The latest entries that this seat may read, the earliest first. */
  readonly log: LogEntry[];
}

export function knownTo({ chart, state }: Position, seat: FactionId | null): KnownPosition & { hidden: Hidden | null } {
  if (state.result) return { chart, ...state };
  const secrets = seat && isSeated(state, seat) ? { [seat]: state.secrets[seat] } : {};
  return Object.assign({}, state, { chart, hidden: null, secrets });
}

/** A seat, a spectator (`null`), or the `teacher` at a table with open hands, who sees what any seat sees. */
export type Viewer = FactionId | null | 'teacher';

/** Whether a viewer may know of a move or a log entry while the game goes on. */
export const isShownTo = ({ audience }: { audience?: FactionId[] }, viewer: Viewer): boolean =>
  !audience || viewer === 'teacher' || (viewer !== null && audience.includes(viewer));

/** The latest `count` entries that a viewer may read, the earliest first. */
export function logOf(game: Game, viewer: Viewer, count = Infinity): LogEntry[] {
  const isOver = game.position.state.result !== null;
  const entries: LogEntry[] = [];
  for (let link: History | null = game.history; link && entries.length < count; link = link.earlier) {
    const { log } = link.move;
    for (let at = log.length - 1; at >= 0; at--) if (isOver || isShownTo(log[at]!, viewer)) entries.push(log[at]!);
  }
  return entries.slice(0, count).reverse();
}

/** How a part of the game gets into a view. */
type Pass = <Part>(part: Part) => Part;

function viewOf(game: Game, seat: FactionId | null, pass: Pass): View {
  return withLazy(Object.assign(pass(knownTo(game.position, seat)), { seat }), 'log', () =>
    pass(logOf(game, seat, RECENT_ENTRIES)),
  );
}

/** A view that shares its parts with the game, which is quick. It is for our own code, which only reads it. */
export const view = (game: Game, seat: FactionId | null = null): View => viewOf(game, seat, (part) => part);

/** A seat's view, or without a seat the spectator's. It is a copy: changing it leaves the game as it is. */
export const copiedView = (game: Game, seat: FactionId | null = null): PublicView =>
  published(viewOf(game, seat, copyOf));

/** For a table with open hands: every seat's secrets, from the place of one. The decks stay hidden. */
export function openView(game: Game, seat: FactionId | null): View {
  const { state } = game.position;
  return { ...knownTo(game.position, seat), secrets: state.secrets, seat, log: logOf(game, 'teacher', RECENT_ENTRIES) };
}

/** The prompts of the seat whose view this is, the required ones first. */
export const promptsIn = (known: KnownPosition, seat: FactionId | null): Prompt[] =>
  seat && isSeated(known, seat) && known.secrets[seat]
    ? openPrompts(known, seat).map((open) => new Prompt(known, open))
    : [];

/** The prompts of a view's own seat, for a program that was sent the view and has no game. */
export const promptsOf = (seen: View): Prompt[] => promptsIn(seen, seen.seat);

/** A seat's prompts; a spectator has none. With `seat` left out it is the referee's list, which no player may see. */
export function prompts(game: Game, seat?: FactionId | null): Prompt[] {
  const seats = seat === undefined ? stormOrder(game.position.state) : [seat];
  return seats.flatMap((each) => promptsIn(knownTo(game.position, each), each));
}

/** Who the game waits for, as far as everyone may know: a secret window names nobody. */
export function awaited(known: Known): FactionId[] {
  const frame = known.stack.at(-1);
  if (frame) return frame.kind === 'choice' ? [frame.seat] : [];
  return known.asked?.seats ?? [];
}
