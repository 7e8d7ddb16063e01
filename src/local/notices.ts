// What a page tells a person about storage, files and rules. It has no English in it.
import type { FailureCode } from '../host/messages.js';
import { NotFetched } from '../loading/fetching.js';
import { BadSave, messageOf } from '../storage/bad-save.js';
import { StorageFailure } from '../storage/database.js';
import type { Change, OpenGame } from './page.js';

export type NoticeCode =
  // After `rule-fault` offer `bugReport`, and after `not-fetched` offer `retryFetching`.
  | FailureCode
  // As after `storage-lost`, the game goes on in memory and saving is tried again: offer `retrySaving` and an export.
  | 'storage-blocked'
  | 'storage-full'
  // Another tab deleted the game on the table. Only `retrySaving` stores it again.
  | 'game-deleted'
  // The browser lost its database, and games came back from their backup, or had none.
  | 'games-restored'
  | 'games-lost'
  // The stored game `id` was left untouched: offer an export.
  | 'game-damaged'
  | 'game-newer'
  | 'game-missing'
  // Another tab went on while this one could not save, so this one's moves are now a game of their own.
  | 'saved-as-copy'
  | 'setup-invalid'
  | 'file-too-large'
  | 'file-too-deep'
  | 'file-not-json'
  | 'file-not-a-game'
  | 'file-newer'
  | 'file-invalid';

export interface Notice {
  code: NoticeCode;
  /** The stored game that it concerns. */
  id?: string;
  /** The file that it concerns, if that has a name. */
  fileName?: string;
  /** Where a file or a setup is wrong, and the technical cause. Show both as text. */
  field?: string;
  detail?: string;
}

/** Commands never reject. A failure's notice is also shown, unless it is `not-possible`. */
export type Done<More = unknown> = ({ ok: true } & More) | { ok: false; notice: Notice };

export const isStorageTrouble = (notice?: Notice | null): boolean => Boolean(notice?.code.startsWith('storage-'));

export function noticeOf(error: unknown, id?: string): Notice {
  if (error instanceof NotFetched) return { code: 'not-fetched', detail: error.message };
  if (error instanceof BadSave) {
    const { flaw, field, detail } = error;
    return { code: flaw === 'newer' ? 'game-newer' : 'game-damaged', id, field, detail };
  }
  return { code: `storage-${error instanceof StorageFailure ? error.kind : 'lost'}`, detail: messageOf(error) };
}

const ENDING_WITH_A_GAME: NoticeCode[] = [
  'game-deleted',
  'not-fetched',
  'overtaken',
  'setup-invalid',
  'storage-blocked',
  'storage-full',
  'storage-lost',
];

/** The notices after a change, with the latest of each code. It gives the same list if they are the same. */
export function noticesAfter(notices: Notice[], change: Change, before: OpenGame | null, after = before): Notice[] {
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
