// What the jobs of one page share. A job is given the open game, and says what has changed.
import type { Outbox } from '../storage/outbox.js';
import type { LabelledGame, PageRecord, Revision } from '../storage/records.js';
import type { Release } from '../storage/release.js';
import type { GameStore } from '../storage/store.js';
import type { Tabs } from '../storage/tabs.js';
import type { Notice } from './notices.js';
import type { PageSettings } from './setup.js';

/** The game on the table, as storage sees it. */
export interface OpenGame extends LabelledGame {
  /** `null` until it has been stored. */
  revision: Revision | null;
  /** Why the game is only in memory. */
  unsaved: Notice | null;
  /**
   * Until all of its moves are in memory, how the reading of the earlier ones stands. A job must not wait for the
   * promise, since the reading waits for the jobs.
   */
  earlier?: 'unread' | Promise<unknown> | 'failed';
  /** It stands in for a stored game that could not be read or was deleted, and no person has changed it yet. */
  isStandIn?: boolean;
}

export interface Change {
  /** The open game as it now is. Its host goes on, even if it has a new id. */
  open?: OpenGame;
  /** Another game comes onto the table, or with `null` the lobby. */
  next?: OpenGame | null;
  mismatch?: string[] | null;
  /** Something to tell, though the job was done. */
  notice?: Notice;
  /** Storage works again, though there is no game whose saving would show it. */
  isStorageMended?: true;
  /** A file has been taken in, which outdates what was said of an earlier one. */
  isImported?: true;
  /** The page's own game has been looked for, so what is not on the table is the lobby. */
  hasOpenedPage?: true;
  /** Why the job was not done. */
  failure?: Notice;
  /** What the caller gets besides `ok`. */
  reply?: object;
}

export type Job = (open: OpenGame | null) => Promise<Change>;

export interface Page {
  /** The name under which this page finds its game again, across the origin. */
  readonly name: string;
  readonly release: Release & Required<Pick<Release, 'loadPacks'>>;
  readonly store: GameStore;
  readonly tabs: Tabs;
  /** Unsaved games, so that none is lost when another comes onto the table. */
  readonly outbox: Outbox<OpenGame>;
  settings: PageSettings;
  open: OpenGame | null;
  isConnected: boolean;
  /** The setup that the game on the table was started with, or was continued in spite of. */
  agreed: PageRecord['setup'];
  /** Storage failed before the page's game was read, and no other has been chosen since. */
  isUnread: boolean;
  /** Runs a job after those before it, so that each sees what the last one left. It never rejects. */
  run(job: Job): Promise<Change>;
  /** Resolves once every job so far is done. */
  idle(): Promise<unknown>;
}

export const NOT_DONE: Change = { failure: { code: 'not-possible' } };

export const missing = (id: string): Change => ({ failure: { code: 'game-missing', id } });
