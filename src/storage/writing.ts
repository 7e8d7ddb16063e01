// Writing a game to the database, and removing it.
import * as v from 'valibot';
import type { Database, Reading } from './database.js';
import { movesSince } from '../engine/line.js';
import {
  type GameRecord,
  head,
  isOlder,
  type LabelledGame,
  type Mark,
  markKey,
  movesBetween,
  newToken,
} from './records.js';
import { type PageRecord, pageRecord, type Revision, summaryOf, updatedAtOf } from './records.js';

/** Makes the game the one that a page shows, in the same transaction. */
export interface Binding {
  page: string;
  setup: PageRecord['setup'];
  /** Two tabs that open a new page at once must end up with one game. */
  onlyIfVacant?: boolean;
}

/** `overtaken`: what is stored has moves that the writer lacks. `missing`: the database has lost the game, or its latest writes. */
export type Written = Revision | 'overtaken' | 'missing' | 'deleted';

export interface Write {
  contents: LabelledGame;
  /** What the change was made on. `null` for a game that is not stored yet. */
  base: Revision | null;
  binding?: Binding;
  /** Stores the game whole where it would be `missing`. */
  mayReplace?: boolean;
}

/** A page whose game has been deleted has none. */
export async function pageIn(transaction: Reading, page: string): Promise<PageRecord | null> {
  const record: unknown = await transaction.objectStore('pages').get(page);
  return v.is(pageRecord, record) && (await transaction.objectStore('games').count(record.id)) > 0 ? record : null;
}

/**
 * Stores what has changed since `base` in one transaction, and only if `base` is still what is stored.
 *
 * `unconfirmed` are this writer's earlier writes of the game that may have committed without its knowing, as one that
 * ran out of time may. Any of them serves as the base, and this write is added to them before it can commit.
 */
export function writeGame(
  database: Database,
  version: number,
  write: Write,
  unconfirmed: Revision[] = [],
): Promise<Written> {
  const {
    contents: { id, label, game },
    binding,
  } = write;
  const token = newToken();
  const position = JSON.stringify(game.position);
  let written: Revision;

  return database.write(async (transaction): Promise<Written> => {
    const [games, pages] = [transaction.objectStore('games'), transaction.objectStore('pages')];
    const [found, mark]: [unknown, Mark | undefined] = await Promise.all([games.get(id), pages.get(markKey(id))]);
    const stored = v.is(head, found) && found.version <= version ? found.revision : null;
    // The first try did commit, though the browser reported a failure.
    if (stored === token) return written;
    if (found === undefined && mark) return 'deleted';
    const base = [write.base, ...unconfirmed].find((each) => each?.token === stored);
    const isLost = found === undefined || (stored !== null && isOlder(found, write.base));
    if (!base && !isLost) return 'overtaken';
    if (!base && write.base && !write.mayReplace) return 'missing';
    if (binding?.onlyIfVacant && (await pageIn(transaction, binding.page))) return 'overtaken';

    const moves = movesSince(game.history, base?.history ?? null);
    const latest = game.history.move.number;
    const firstNew = moves[0]?.number ?? latest + 1;
    // A history that is still being read would replace the game with its last few moves.
    if (!base && write.base && firstNew > write.base.first) return 'overtaken';
    const isAppending = base?.history?.move.number === firstNew - 1;
    // An open tab may hold later moves of a restored game's line, and must not add this write's moves to those.
    const line = isAppending && mark !== 'restored' ? base.line : newToken();
    const updatedAt = Math.max(Date.now(), updatedAtOf(found) + 1, (write.base?.updatedAt ?? 0) + 1);
    const fields = { line, first: base?.first ?? firstNew, updatedAt };
    const record: GameRecord = { version, revision: token, ...fields, latest, table: label, summary: summaryOf(game) };
    written = { token, ...fields, history: game.history };
    unconfirmed.push(written);

    const requests: Promise<unknown>[] = [];
    const moveStore = transaction.objectStore('moves');
    try {
      if (!isAppending) requests.push(moveStore.delete(movesBetween(id, base?.history ? firstNew : 0)));
      moves.forEach((move, at) => requests.push(moveStore.put(JSON.stringify(move), [id, firstNew + at])));
      requests.push(transaction.objectStore('positions').put(position, id));
      requests.push(games.put(record, id));
      if (mark !== 'stored') requests.push(pages.put('stored' satisfies Mark, markKey(id)));
      if (binding) requests.push(pages.put({ id, setup: binding.setup }, binding.page));
    } finally {
      // A failed request aborts the transaction, and is reported from there.
      for (const request of requests) request.catch(() => {});
    }
    return written;
  });
}

/** The game's mark stays. Nothing is added, so this works when the quota is used up. */
export async function removeGame(database: Database, id: string): Promise<void> {
  await database.write((transaction) =>
    Promise.all([
      transaction.objectStore('games').delete(id),
      transaction.objectStore('positions').delete(id),
      transaction.objectStore('moves').delete(movesBetween(id)),
    ]),
  );
}
