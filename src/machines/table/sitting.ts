// The vocabulary of the table's jobs. A job is given the game on the table, and says what has changed.
import type { decide } from '../../bots/bot.js';
import type { Action, Game, History } from '../../engine/game.js';
import { NotFetched } from '../../packs/fetching.js';
import { BadSave, messageOf } from '../../storage/bad-save.js';
import { StorageFailure } from '../../storage/database.js';
import type { Outbox } from '../../storage/outbox.js';
import type { Release } from '../../storage/release.js';
import type { Kept, PageRecord, Stamp } from '../../storage/records.js';
import type { Shelf } from '../../storage/shelf.js';
import type { Tabs } from '../../storage/tabs.js';
import type { Notice, Refusal, Settings } from './face.js';
import type { Point } from '../stepping/points.js';
import type { Timeline } from '../stepping/timeline.js';

/** The game on the table. */
export interface Sitting extends Kept {
  /** `null` until it has been stored. */
  stamp: Stamp | null;
  /** Why the game is only in memory. */
  unsaved: Notice | null;
  /** Only its latest moves have been read so far. */
  isPartial?: boolean;
  /** It stands in for a stored game that could not be read or was deleted, and no person has changed it yet. */
  isStandIn?: boolean;
}

/** The earlier moment that is on show. */
export interface Past {
  timeline: Timeline;
  point: Point;
  /** Where the timeline ends, which another tab's move does not change. A spectator has no use for it. */
  latest?: History;
}

/** A move that was taken back: the game before that, and where its history then ended. */
export interface TakenBack {
  game: Game;
  to: History;
}

/** An exception in a rule. */
export interface Fault {
  kept: Kept;
  action: Action | null;
  error: unknown;
}

export interface Change {
  sitting?: Sitting | null;
  mismatch?: string[] | null;
  past?: Past | null;
  takenBack?: TakenBack[];
  /** Something to tell, though the job was done. */
  notice?: Notice;
  /** Storage works again, though there is no game whose saving would show it. */
  isStorageMended?: true;
  /** A file has been taken in, which outdates what was said of an earlier one. */
  isImported?: true;
  /** Why the job was not done. */
  failure?: Notice;
  refusal?: Refusal;
  fault?: Fault;
  /** What the caller gets besides `ok`. */
  reply?: object;
}

export type Job = (sitting: Sitting | null) => Promise<Change>;

/** What the jobs of one table share. */
export interface Desk {
  readonly page: string;
  readonly release: Required<Release>;
  readonly shelf: Shelf;
  readonly tabs: Tabs;
  readonly decide: typeof decide;
  /** Unsaved games, so that none is lost when another comes onto the table. */
  readonly outbox: Outbox<Sitting>;
  settings: Settings;
  /** Whether a spectator's window follows this table. Its stepping then passes over what is secret. */
  isProjected(): boolean;
  /** The setup that the game on the table was started with, or kept in spite of. */
  agreed: PageRecord['setup'];
  /** Storage failed before the page's game was read, and no other has been chosen since. */
  isPageUnread?: boolean;
  /** The latest job that failed for want of code, to be run again on request. */
  unfetched?: Job;
  /** The bots' tactics for the nine phases have arrived. */
  hasTactics?: true;
}

export const NOT_POSSIBLE: Change = { failure: { code: 'not-possible' } };

export const faulted = (fault: Fault): Change => ({ fault, failure: { code: 'rule-fault' } });

export const isStorageTrouble = (notice?: Notice | null): boolean => Boolean(notice?.code.startsWith('storage-'));

export function noticeOf(error: unknown, id?: string): Notice {
  if (error instanceof NotFetched) return { code: 'not-fetched', detail: error.message };
  if (error instanceof BadSave) {
    return {
      code: error.flaw === 'newer' ? 'game-newer' : 'game-damaged',
      id,
      field: error.field,
      detail: error.detail,
    };
  }
  return { code: `storage-${error instanceof StorageFailure ? error.kind : 'lost'}`, detail: messageOf(error) };
}
