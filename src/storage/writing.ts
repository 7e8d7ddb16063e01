// The one way in which a game gets into the database.
import * as v from 'valibot';
import type { Database, Reading } from './database.js';
import { movesSince } from '../engine/line.js';
import { type GameRecord, head, type Kept, movesBetween, newToken, type PageRecord } from './records.js';
import { pageRecord, type Stamp, summaryOf } from './records.js';

/** Makes the game the one that a page shows, in the same transaction. */
export interface Binding {
  page: string;
  setup: PageRecord['setup'];
  /** Two tabs that open a new page at once must end up with one game. */
  onlyIfVacant?: boolean;
}

/** `overtaken`: someone else wrote first. `missing`: the game was deleted, or the browser cleared its storage. */
export type Written = Stamp | 'overtaken' | 'missing';

export interface Write {
  kept: Kept;
  /** What the change was made on. `null` for a game that is not stored yet. */
  base: Stamp | null;
  binding?: Binding;
}

/** A page whose game has been deleted has none. */
export async function pageIn(transaction: Reading, page: string): Promise<PageRecord | null> {
  const record: unknown = await transaction.objectStore('pages').get(page);
  return v.is(pageRecord, record) && (await transaction.objectStore('games').count(record.id)) > 0 ? record : null;
}

/** Stores what has changed since `base` in one transaction, and only if `base` is still what is stored. */
export function writeGame(database: Database, version: number, { kept, base, binding }: Write): Promise<Written> {
  const { id, label, game } = kept;
  const moves = movesSince(game.history, base?.history ?? null);
  const latest = game.history.move.number;
  const firstNew = moves[0]?.number ?? latest + 1;
  const isAppending = base?.history?.move.number === firstNew - 1;
  const stamp = { revision: newToken(), line: isAppending ? base.line : newToken(), first: base?.first ?? firstNew };
  const record: GameRecord = {
    version,
    ...stamp,
    latest,
    updatedAt: Date.now(),
    table: label,
    summary: summaryOf(game),
  };
  const position = JSON.stringify(game.position);
  const texts = moves.map((move) => JSON.stringify(move));

  return database.write(async (transaction): Promise<Written> => {
    const found: unknown = await transaction.objectStore('games').get(id);
    const stored = v.is(head, found) && found.version <= version ? found.revision : null;
    // The first try did commit, though the browser reported a failure.
    if (stored === stamp.revision) return { ...stamp, history: game.history };
    if (found === undefined && base) return 'missing';
    if (found !== undefined && stored !== base?.revision) return 'overtaken';
    if (binding?.onlyIfVacant && (await pageIn(transaction, binding.page))) return 'overtaken';

    const requests: Promise<unknown>[] = [];
    const moveStore = transaction.objectStore('moves');
    try {
      if (!isAppending) requests.push(moveStore.delete(movesBetween(id, base?.history ? firstNew : 0)));
      texts.forEach((text, at) => requests.push(moveStore.put(text, [id, firstNew + at])));
      requests.push(transaction.objectStore('positions').put(position, id));
      requests.push(transaction.objectStore('games').put(record, id));
      if (binding) requests.push(transaction.objectStore('pages').put({ id, setup: binding.setup }, binding.page));
    } finally {
      // A failed request aborts the transaction, and is reported from there.
      for (const request of requests) request.catch(() => {});
    }
    return { ...stamp, history: game.history };
  });
}
