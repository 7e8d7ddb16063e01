import type { Game, History } from './game.js';
import type { FactionId } from './ids.js';
import { Prompt } from './prompts/prompt.js';
import { openPrompts } from './prompts/open.js';
import { stormOrder } from './seating.js';
import { type Hidden, isSeated, type Known, type StoredState } from './state.js';
import type { LogEntry } from './words/facts.js';

const RECENT_ENTRIES = 100;

/** All that one seat, or a spectator, may know. When the game is over, that is everything. */
export interface View extends Known {
  /** `null` for a spectator. */
  seat: FactionId | null;
  /** @internal */
  hidden: Hidden | null;
  /** The latest entries that this seat may read, the earliest first. */
  readonly log: LogEntry[];
}

export function knownTo(state: StoredState, seat: FactionId | null): Known & { hidden: Hidden | null } {
  if (state.result) return { ...state };
  return { ...state, hidden: null, secrets: seat && isSeated(state, seat) ? { [seat]: state.secrets[seat] } : {} };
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

// Kept beside the views and not in them, so that a view stays plain data.
const wholeLogs = new WeakMap<LogEntry[], () => LogEntry[]>();

function recentLog(game: Game, seat: FactionId | null): LogEntry[] {
  const recent = logOf(game, seat, RECENT_ENTRIES);
  wholeLogs.set(recent, () => logOf(game, seat));
  return recent;
}

/** All that a view's seat has been able to read so far, of which `log` is the end. */
export const wholeLogOf = ({ log }: View): LogEntry[] => wholeLogs.get(log)?.() ?? log;

const READ_LOG = Symbol();

/** One getter for all views. With a closure each, they would have no layout in common, and be slow to read. */
const LAZY_LOG = {
  enumerable: true,
  get(this: { [READ_LOG](): LogEntry[] }): LogEntry[] {
    return this[READ_LOG]();
  },
};

/** A seat's view, or without a seat the spectator's. */
export function view(game: Game, seat: FactionId | null = null): View {
  let log: LogEntry[] | undefined;
  // A field added after a spread would give each view a layout of its own.
  const seen = { seat, ...knownTo(game.position.state, seat) } as View;
  Object.defineProperty(seen, READ_LOG, { value: () => (log ??= recentLog(game, seat)) });
  return Object.defineProperty(seen, 'log', LAZY_LOG);
}

/** For a table with open hands: every seat's secrets, from the place of one. The decks stay hidden. */
export function openView(game: Game, seat: FactionId | null): View {
  const { state } = game.position;
  return { ...knownTo(state, seat), secrets: state.secrets, seat, log: logOf(game, 'teacher', RECENT_ENTRIES) };
}

/** The prompts of the seat whose view this is, the required ones first. */
export const promptsIn = (known: Known, seat: FactionId | null): Prompt[] =>
  seat && known.secrets[seat] ? openPrompts(known, seat).map((open) => new Prompt(known, open)) : [];

/** A seat's prompts. Without a seat it is the referee's list of all, in storm order, which no player may see. */
export function prompts(game: Game, seat?: FactionId): Prompt[] {
  const { state } = game.position;
  return (seat ? [seat] : stormOrder(state)).flatMap((each) => promptsIn(knownTo(state, each), each));
}

/** Who the game waits for, as far as everyone may know: a secret window names nobody. */
export function awaited(known: Known): FactionId[] {
  const frame = known.stack.at(-1);
  if (frame) return frame.kind === 'choice' ? [frame.seat] : [];
  return known.asked?.seats ?? [];
}
