// What the table's chart remembers, and how a finished job changes it.
import type { Notice, NoticeCode } from './face.js';
import type { Proposal } from './moves.js';
import { type Change, type Desk, type Fault, isStorageTrouble, type Job, type Past } from './sitting.js';
import type { Sitting, TakenBack } from './sitting.js';

/** A job that waits its turn. Jobs run one at a time, so each sees what the last one left. */
export interface Command {
  job: Job;
  /** Whether it changes the game on the table, so that a person should see `saving`. */
  isSaving: boolean;
  done(change: Change): void;
}

export interface Context {
  desk: Desk;
  isConnected: boolean;
  hasOpened: boolean;
  sitting: Sitting | null;
  queue: Command[];
  notices: Notice[];
  mismatch: string[] | null;
  fault: Fault | null;
  past: Past | null;
  /** The take-backs that may yet be undone, the latest last. */
  takenBack: TakenBack[];
  /** The stored game may have changed since it was read. */
  isStale: boolean;
  isLeading: boolean;
  /** `null` until the bots have thought about the game as it now is. */
  proposal: Proposal | null;
  delay: number;
  isPaused: boolean;
  isStepping: boolean;
  isHeld: boolean;
}

export const firstContext = (desk: Desk, delay: number): Context => ({
  desk,
  isConnected: false,
  hasOpened: false,
  sitting: null,
  queue: [],
  notices: [],
  mismatch: null,
  fault: null,
  past: null,
  takenBack: [],
  isStale: false,
  isLeading: false,
  proposal: null,
  delay,
  isPaused: false,
  isStepping: false,
  isHeld: false,
});

const ENDING_WITH_A_GAME: NoticeCode[] = [
  'game-deleted',
  'not-fetched',
  'overtaken',
  'setup-invalid',
  'storage-blocked',
  'storage-full',
  'storage-lost',
];

function noticesAfter({ notices, sitting: before }: Context, change: Change, after: Sitting | null): Notice[] {
  const isOtherGame = after?.id !== before?.id;
  const hasSavingChanged = after?.unsaved !== before?.unsaved;
  const isOfFile = (notice?: Notice): boolean => Boolean(notice?.code.startsWith('file-'));
  const isFresh = (notice: Notice): boolean =>
    !(change.isStorageMended && isStorageTrouble(notice)) &&
    !(isOfFile(notice) && (change.isImported || isOfFile(change.failure))) &&
    !(hasSavingChanged && notice === before?.unsaved) &&
    !(isOtherGame && ENDING_WITH_A_GAME.includes(notice.code));
  const added = [hasSavingChanged ? after?.unsaved : null, change.notice, change.failure];
  const all = [...notices.filter(isFresh), ...added].filter((notice): notice is Notice => Boolean(notice));
  const latestOfEach = new Map(all.map((notice) => [notice.code, notice]));
  latestOfEach.delete('not-possible');
  const latest = [...latestOfEach.values()];
  return latest.length === notices.length && latest.every((notice, at) => notice === notices[at]) ? notices : latest;
}

export function changed(context: Context, change: Change): Partial<Context> {
  const { sitting = context.sitting, mismatch = context.mismatch, past = context.past, fault } = change;
  const isOtherGame = sitting?.id !== context.sitting?.id;
  return {
    sitting,
    mismatch,
    past,
    takenBack: change.takenBack ?? (isOtherGame ? [] : context.takenBack),
    notices: noticesAfter(context, change, sitting),
    ...(sitting !== context.sitting && { proposal: null }),
    ...(isOtherGame && { past: change.past ?? null, isStepping: false }),
    ...(fault && { fault, proposal: null, isPaused: true, isStepping: false }),
  };
}
