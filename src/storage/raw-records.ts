// A game's records as they are, on their way to the backup and back. Only a record's head is ever looked into, so a
// game of an older or newer version, or a damaged one, is treated like any other.
import * as v from 'valibot';
import type { Database, Reading } from './database.js';
import { head, isOlder, type Mark, markKey, movesBetween, pageRecord } from './records.js';
import { pageIn } from './writing.js';

export type Pair<Key = IDBValidKey> = [key: Key, value: unknown];

export interface Overview {
  record: unknown;
  /** The pages that show the game. */
  pages: Pair<string>[];
}

export interface RawGame extends Overview {
  position: unknown;
  moves: Pair<[string, number]>[];
}

/** It differs whenever the game has been written, or shown on another page. */
export const fingerprintOf = ({ record, pages }: Overview): string =>
  JSON.stringify([v.is(head, record) && [record.version, record.revision], pages]);

/** Reads records one by one, so that a long game's moves do not hold up the page. */
async function pairs<Key>(
  transaction: Reading,
  store: Reading['objectStoreNames'][0],
  range: IDBValidKey | IDBKeyRange,
): Promise<Pair<Key>[]> {
  const found: Pair<Key>[] = [];
  for await (const { key, value } of transaction.objectStore(store).iterate(range)) found.push([key as Key, value]);
  return found;
}

/** Reads all games' or pages' records at once. Their keys are texts, which sort before the arrays that marks have. */
export async function allNamed(transaction: Reading, store: 'games' | 'pages'): Promise<Pair<string>[]> {
  const [records, range] = [transaction.objectStore(store), IDBKeyRange.upperBound([])];
  const [keys, values] = await Promise.all([records.getAllKeys(range), records.getAll(range)]);
  return keys.map((key, at) => [String(key), values[at]]);
}

const showing = (id: string, pages: Pair<string>[]): Pair<string>[] =>
  pages.filter(([, page]) => v.is(pageRecord, page) && page.id === id);

/** Every stored game, and the ids of all that this database has ever held. */
export function survey(database: Database): Promise<{ games: Map<string, Overview>; marked: Set<string> }> {
  return database.read(async (transaction) => {
    const [records, pages, marks] = await Promise.all([
      allNamed(transaction, 'games'),
      allNamed(transaction, 'pages'),
      transaction.objectStore('pages').getAllKeys(IDBKeyRange.lowerBound([])),
    ]);
    return {
      games: new Map(records.map(([id, record]) => [id, { record, pages: showing(id, pages) }])),
      marked: new Set(marks.flat() as string[]),
    };
  });
}

/** Marks games that were stored before there were marks. */
export async function mark(database: Database, ids: string[]): Promise<void> {
  await database.write(async (transaction) => {
    const [games, pages] = [transaction.objectStore('games'), transaction.objectStore('pages')];
    for (const id of ids) {
      if ((await games.count(id)) && !(await pages.count(markKey(id))))
        await pages.put('stored' satisfies Mark, markKey(id));
    }
  });
}

/** A game with its moves from the one that `firstMove` names. `null` if the database has never held it. */
export function readRaw(
  database: Database,
  id: string,
  firstMove: (record: unknown) => number,
): Promise<RawGame | 'deleted' | null> {
  return database.read(async (transaction) => {
    const [found] = await pairs(transaction, 'games', id);
    if (!found) return (await transaction.objectStore('pages').count(markKey(id))) ? 'deleted' : null;
    const [[position], moves, pages] = await Promise.all([
      pairs(transaction, 'positions', id),
      pairs<[string, number]>(transaction, 'moves', movesBetween(id, firstMove(found[1]))),
      allNamed(transaction, 'pages'),
    ]);
    return { record: found[1], position: position?.[1], moves, pages: showing(id, pages) };
  });
}

/** Puts a game back whole in one transaction, unless it was deleted or what is stored is as new. */
export function restoreRaw(database: Database, id: string, game: RawGame): Promise<void> {
  return database.write(async (transaction) => {
    const [games, moves, pages] = [
      transaction.objectStore('games'),
      transaction.objectStore('moves'),
      transaction.objectStore('pages'),
    ];
    const found: unknown = await games.get(id);
    if (found === undefined ? await pages.count(markKey(id)) : !isOlder(found, game.record)) return;
    await moves.delete(movesBetween(id));
    await Promise.all(game.moves.map(async ([key, move]) => moves.put(move, key)));
    if (game.position !== undefined) await transaction.objectStore('positions').put(game.position, id);
    await games.put(game.record, id);
    await pages.put('restored' satisfies Mark, markKey(id));
    for (const [name, page] of game.pages) if (!(await pageIn(transaction, name))) await pages.put(page, name);
  });
}
