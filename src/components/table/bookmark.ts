// What a reload must not lose, though it is no part of the game: that the bots are paused, and results not yet read.
import { fightersOf } from '../../engine/battle/battle.js';
import type { LogEntry } from '../../engine/words/facts.js';

export interface Bookmark {
  isPaused: boolean;
  /** Each as `battleKeyOf` names it. */
  reports: string[];
}

const NONE: Bookmark = { isPaused: false, reports: [] };

/** Two sides fight in one territory at most once a turn. */
export const battleKeyOf = ({ turn, facts: { report } }: LogEntry): string =>
  `${turn} ${report!.territory} ${fightersOf(report!)}`;

const keyOf = (page: string): string => `dune-table-bookmark/${page}`;

/** A page has one bookmark, for the game that it last showed. */
export function readBookmark(page: string, game: string): Bookmark {
  try {
    const kept = JSON.parse(localStorage.getItem(keyOf(page)) ?? 'null');
    return kept?.game === game ? { isPaused: kept.isPaused === true, reports: [...kept.reports] } : NONE;
  } catch {
    return NONE;
  }
}

export function writeBookmark(page: string, game: string, bookmark: Bookmark): void {
  try {
    if (!bookmark.isPaused && bookmark.reports.length === 0) localStorage.removeItem(keyOf(page));
    else localStorage.setItem(keyOf(page), JSON.stringify({ game, ...bookmark }));
  } catch {
    // Where storage is blocked, it holds until the page is left.
  }
}
