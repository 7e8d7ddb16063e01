// Reading a stored game back, with every check. A table fetches this only once it has such a game to open.
import type { History, Move } from '../engine/game.js';
import { linked } from '../engine/line.js';
import { BadSave, parsed } from './bad-save.js';
import { checkedMove, checkedPosition, rewinder } from './checks.js';
import { type Database, StorageFailure } from './database.js';
import { loadPacksFor, openContents } from './format.js';
import { checkedLabel } from './label.js';
import {
  gameRecord,
  type Head,
  head,
  jsonOf,
  movesBetween,
  readRecords,
  type Revision,
  type StoredGame,
} from './records.js';
import { type Release, versionOf } from './release.js';
import { checkVersion } from './version.js';
import { isTree } from '../engine/difference.js';
import { writeGame } from './writing.js';

/** How many moves are read with the position, and then in each go. */
const PAGE = 20;
/** How many are checked without a pause. */
const CHECKS = 5;

const movesIn = (texts: unknown[], first: number): Move[] =>
  texts.map((text, at) => checkedMove(jsonOf(text, `moves.${first + at}`), first + at, `moves.${first + at}`));

function checkCount(texts: unknown[], first: number, last: number): void {
  if (texts.length === last - first + 1) return;
  throw new BadSave('invalid', 'moves', `Some of moves ${first} to ${last} are missing.`);
}

export class Reader {
  readonly #database: Database;
  readonly #release: Release;

  constructor(database: Database, release: Release) {
    this.#database = database;
    this.#release = release;
  }

  /**
   * The position and the latest page of moves; or, given what is already known of the game, the moves since.
   * A game of an older version is migrated and stored again. `null` if there is no such game.
   */
  async open(id: string, known?: Revision): Promise<StoredGame | null> {
    const baseOf = (found: Head): History | null => (found.line === known?.line ? known.history : null);
    const firstToRead = (found: Head): number =>
      1 + (baseOf(found)?.move.number ?? Math.max(found.first - 1, found.latest - PAGE));
    const records = await readRecords(this.#database, id, (record) => firstToRead(this.#headOf(record)));
    if (!records) return null;
    if (this.#headOf(records.record).version < versionOf(this.#release)) return this.#migrate(id);

    const record = parsed(gameRecord, records.record, 'record');
    const unchecked = jsonOf(records.position, 'position');
    await loadPacksFor({ position: unchecked, table: record.table }, this.#release);
    const position = checkedPosition(unchecked, this.#release.checkChart);
    checkCount(records.moves, firstToRead(record), record.latest);
    const history = linked(movesIn(records.moves, firstToRead(record)), baseOf(record));
    const { revision: token, line, first, updatedAt } = record;
    const label = checkedLabel(record.table, position);
    return { id, label, game: { position, history }, revision: { token, line, first, updatedAt, history } };
  }

  /**
   * Reads and checks the rest of an opened game's history, and links it to the moves in memory, so that games which
   * have been played on from there have it too. It waits for `mayGoOn` every few moves. On a failure the history ends
   * with the last sound move. `null` if it was told to stop, or another tab has replaced the moves meanwhile.
   */
  async complete(opened: StoredGame, mayGoOn = async () => true): Promise<StoredGame | null> {
    const { id, game, revision } = opened;
    const rewind = rewinder(game.position, this.#release.checkChart);
    let link = game.history;
    try {
      for (; link.move.number > revision.first; link = link.earlier!) {
        if (link.move.number % CHECKS === 0 && !(await mayGoOn())) return null;
        rewind(link.move, `moves.${link.move.number}`);
        link.earlier ??= await this.#pageBefore(id, revision, link.move.number);
        if (!link.earlier) return null;
      }
      return opened;
    } catch (trouble) {
      if (!(trouble instanceof BadSave || trouble instanceof StorageFailure)) throw trouble;
      link.earlier = null;
      return { ...opened, trouble };
    }
  }

  #headOf(record: unknown): Head {
    checkVersion(isTree(record) ? record.version : undefined, this.#release);
    const found = parsed(head, record, 'record');
    if (found.first > found.latest) throw new BadSave('invalid', 'record.first', 'It is after the latest move.');
    return found;
  }

  async #pageBefore(id: string, revision: Revision, number: number): Promise<History | null> {
    const first = Math.max(revision.first, number - PAGE);
    const [record, texts] = await this.#database.read((transaction) =>
      Promise.all([
        transaction.objectStore('games').get(id) as Promise<unknown>,
        transaction.objectStore('moves').getAll(movesBetween(id, first, number - 1)),
      ]),
    );
    if (!isTree(record) || record.line !== revision.line) return null;
    checkCount(texts, first, number - 1);
    return linked(movesIn(texts, first));
  }

  /** The old records are replaced in one transaction, and only after the whole new game has passed its checks. */
  async #migrate(id: string): Promise<StoredGame | null> {
    const records = await readRecords(this.#database, id, () => 0);
    if (!records) return null;
    const { version, revision: token, line, first, updatedAt } = this.#headOf(records.record);
    const contents = {
      table: (records.record as { table?: unknown }).table ?? null,
      position: jsonOf(records.position, 'position'),
      moves: records.moves.map((text, at) => jsonOf(text, `moves.${at}`)),
    };
    const { game, label } = await openContents(version, contents, this.#release);
    const migrated = { id, game, label: label! };
    const base = { token, line, first, updatedAt, history: null };
    const revision = await writeGame(this.#database, versionOf(this.#release), { contents: migrated, base }).catch(
      (trouble: StorageFailure) => trouble,
    );
    if (revision instanceof StorageFailure) return { ...migrated, revision: base, trouble: revision };
    return typeof revision === 'string' ? this.open(id) : { ...migrated, revision };
  }
}
