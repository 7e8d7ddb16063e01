// What each of the four stores holds. Positions and moves are stored as JSON text, just as a file has them.
import * as v from 'valibot';
import type { Game, History } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { Options, Result, Table } from '../engine/state.js';
import { type BadSave, blaming } from './bad-save.js';
import type { Database, StorageFailure } from './database.js';
import { type Label, label } from './label.js';
import { isTree } from '../engine/difference.js';
import { count, factions, phase, shape, text } from './schema/parts.js';
import { result, rules } from './schema/summary.js';

/** Public facts only: a count of moves would give away secret passes. */
export interface Summary {
  factions: FactionId[];
  rules: Options['rules'];
  turn: number;
  phase: Table['phase'];
  result: Result | null;
}

/** The fields that every version of a record has, so that any release can tell whether and how to open it. */
export interface Head {
  version: number;
  /** New with every write. It is random, so that a game deleted and stored again never repeats one. */
  revision: string;
  /** New whenever stored moves are replaced. While it holds, a reader needs only the moves that it lacks. */
  line: string;
  first: number;
  latest: number;
  /** It rises with every write, whatever the clock does. */
  updatedAt: number;
}

/** In `games`, by the game's id. */
export interface GameRecord extends Head {
  table: Label;
  summary: Summary;
}

/** In `pages`, by the page's name: the game that it shows, and the setup that it was last opened with. */
export interface PageRecord {
  id: string;
  setup: Record<string, string>;
}

/**
 * In `pages`, by `markKey`: this database holds the game, or did until it was deleted. A game that is missing along
 * with its mark was lost. `restored` lasts until the game's next write.
 */
export type Mark = 'stored' | 'restored';

export const markKey = (id: string): [string] => [id];

/** A game with its id and label. */
export interface LabelledGame {
  id: string;
  label: Label;
  game: Game;
}

/** What a table last knew to be stored. A write goes through only if that still is so. */
export interface Revision extends Pick<Head, 'line' | 'first' | 'updatedAt'> {
  /** The record's `revision`. */
  token: string;
  /** `null` while the stored moves are of an older version, and must all be replaced. */
  history: History | null;
}

export interface StoredGame extends LabelledGame {
  revision: Revision;
  /** What stopped it from being read, or migrated, to the end. The game is sound as far as it goes. */
  trouble?: BadSave | StorageFailure;
}

/** One row of the library. */
export interface Entry {
  id: string;
  name: string;
  /** Damage to a position or a move shows only when the game is opened. */
  condition: 'saved' | 'unsaved' | 'damaged' | 'newer';
  /** Milliseconds since 1970, where that is known. */
  updatedAt: number | null;
  summary: Summary | null;
  people: FactionId[];
}

const headFields = { version: count, revision: text, line: text, first: count, latest: count, updatedAt: count };
const summary = shape<Summary>()({ factions, rules, turn: count, phase, result: v.nullable(result) });

export const head = v.object(headFields);
export const gameRecord = shape<GameRecord>()({ ...headFields, table: label, summary });
export const pageRecord = v.object({ id: text, setup: v.record(text, text) });

export const updatedAtOf = (record: unknown): number => (v.is(head, record) ? record.updatedAt : 0);

/** Whether a record is an earlier state of the same game, as after a loss of the database's latest writes. */
export const isOlder = (record: unknown, than: unknown): boolean =>
  v.is(head, record) && isTree(than) && record.updatedAt < Number(than.updatedAt);

export function summaryOf(game: Game): Summary {
  const { options, turn, phase, result } = game.position.state;
  return { factions: options.factions, rules: options.rules, turn, phase, result };
}

/** Reads as much of a record as can be read. */
export function entryOf(id: string, record: unknown, version: number): Entry {
  const fields = isTree(record) ? record : {};
  const table = isTree(fields.table) ? fields.table : {};
  const isNewer = typeof fields.version === 'number' && fields.version > version;
  const isSound = v.is(fields.version === version ? gameRecord : head, record);
  return {
    id,
    name: v.is(text, table.name) ? table.name : '',
    condition: isNewer ? 'newer' : isSound ? 'saved' : 'damaged',
    updatedAt: v.is(count, fields.updatedAt) ? fields.updatedAt : null,
    summary: v.is(summary, fields.summary) ? (fields.summary as Summary) : null,
    people: v.is(factions, table.people) ? table.people : [],
  };
}

export const jsonOf = (stored: unknown, field: string): unknown =>
  blaming(field, () => {
    if (typeof stored !== 'string') throw new Error('It is missing.');
    return JSON.parse(stored);
  });

export const movesBetween = (id: string, first = 0, last = Infinity): IDBKeyRange =>
  IDBKeyRange.bound([id, first], [id, last]);

/** `crypto.randomUUID` is missing on plain http. */
export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, '0')).join('');

export interface Unread {
  record: unknown;
  position: unknown;
  moves: unknown[];
}

/** A game's records as they are, with its moves from the one that `firstMove` names. */
export function readRecords(
  database: Database,
  id: string,
  firstMove: (record: unknown) => number,
): Promise<Unread | null> {
  return database.read(async (transaction) => {
    const record: unknown = await transaction.objectStore('games').get(id);
    if (record === undefined) return null;
    const range = movesBetween(id, firstMove(record));
    const [position, moves] = await Promise.all([
      transaction.objectStore('positions').get(id),
      transaction.objectStore('moves').getAll(range),
    ]);
    return { record, position, moves };
  });
}
