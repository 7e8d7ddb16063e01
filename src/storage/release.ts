// What this release writes. Reading is apart, in format.ts and reading.ts, so that a new game need not fetch it.
import { type Game, movesOf } from '../engine/game.js';
import type { ChartCheck } from './checks.js';
import type { Label } from './label.js';
import type { Contents, Migration } from './migrations.js';

export const FORMAT = 'dune-table';

/** One more than there are migrations, which a new game need not fetch. */
export const VERSION = 2;

/** What one release knows of the format. */
export interface Release {
  /** For a made-up release, in place of `MIGRATIONS`. */
  migrations?: readonly Migration[];
  checkChart: ChartCheck;
  /** Fetches the rules and bots that a game names, before it is checked. It is left out where all are at hand. */
  loadPacks?(needs: object): Promise<void>;
}

export const versionOf = ({ migrations }: Pick<Release, 'migrations'>): number =>
  migrations ? migrations.length + 1 : VERSION;

export const fileOf = (version: unknown, contents: Contents & { fault?: unknown }): string =>
  JSON.stringify({ format: FORMAT, version, ...contents });

/** A game's file, with what a table adds to it. */
export const fileWith = (game: Game, extras: { table?: Label; fault?: unknown; notes?: unknown }): string =>
  fileOf(VERSION, { ...extras, position: game.position, moves: movesOf(game) });
