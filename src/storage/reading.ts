// Reading a stored game back, with every check. A table fetches this only once it has such a game to open.
import { type History, type Move, movesOf } from '../engine/game.js';
import { linked } from '../engine/line.js';
import { BadSave, parsed } from './bad-save.js';
import { checkedMove, checkedPosition, rewinder } from './checks.js';
import { type Database, StorageFailure } from './database.js';
import { loadPacksFor, openContents } from './format.js';
import { checkedLabel } from './label.js';
import { gameRecord, type Head, head, jsonOf, movesBetween, readRecords, type Stamp, type Stored } from './records.js';
import { checkVersion, type Release, versionOf } from './release.js';
import { isTree } from './schema/parts.js';
import { writeGame } from './writing.js';

/** Moves that are read with the position, and then in each go. */
const FIRST_PAGE = 20;
const PAGE = 100;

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
  async open(id: string, known?: Stamp): Promise<Stored | null> {
    const baseOf = (found: Head): History | null => (found.line === known?.line ? known.history : null);
    const firstToRead = (found: Head): number =>
      1 + (baseOf(found)?.move.number ?? Math.max(found.first - 1, found.latest - FIRST_PAGE));
    const records = await readRecords(this.#database, id, (record) => firstToRead(this.#headOf(record)));
    if (!records) return null;
    if (this.#headOf(records.record).version < versionOf(this.#release)) return this.#migrate(id);

    const record = parsed(gameRecord, records.record, 'record');
    const unchecked = jsonOf(records.position, 'position');
    await loadPacksFor({ position: unchecked, table: record.table }, this.#release);
    const position = checkedPosition(unchecked, this.#release.checkChart);
    checkCount(records.moves, firstToRead(record), record.latest);
    const history = linked(movesIn(records.moves, firstToRead(record)), baseOf(record));
    const { revision, line, first, updatedAt } = record;
    const label = checkedLabel(record.table, position);
    return { id, label, game: { position, history }, stamp: { revision, line, first, updatedAt, history } };
  }

  /**
   * Reads and checks the rest of an opened game's history, a page at a time, so that the browser stays responsive.
   * On a failure it gives the moves that are sound. `null` if another tab has replaced them meanwhile.
   */
  async complete(opened: Stored): Promise<Stored | null> {
    const { id, label, stamp } = opened;
    const { position } = opened.game;
    const rewind = rewinder(position, this.#release.checkChart);
    const sound: Move[] = [];
    let trouble: Stored['trouble'];
    try {
      for (let page: Move[] | null = movesOf(opened.game); page?.length !== 0;) {
        if (!page) return null;
        for (const move of page.reverse()) {
          sound.push(move);
          if (move.number > stamp.first) rewind(move, `moves.${move.number}`);
        }
        page = await this.#pageBefore(id, stamp, sound.at(-1)!.number);
      }
    } catch (error) {
      if (!(error instanceof BadSave || error instanceof StorageFailure)) throw error;
      trouble = error;
    }
    const history = linked(sound.reverse());
    return { id, label, game: { position, history }, stamp: { ...stamp, history }, trouble };
  }

  #headOf(record: unknown): Head {
    checkVersion(isTree(record) ? record.version : undefined, this.#release);
    const found = parsed(head, record, 'record');
    if (found.first > found.latest) throw new BadSave('invalid', 'record.first', 'It is after the latest move.');
    return found;
  }

  async #pageBefore(id: string, stamp: Stamp, number: number): Promise<Move[] | null> {
    if (number <= stamp.first) return [];
    const first = Math.max(stamp.first, number - PAGE);
    const [record, texts] = await this.#database.read((transaction) =>
      Promise.all([
        transaction.objectStore('games').get(id) as Promise<unknown>,
        transaction.objectStore('moves').getAll(movesBetween(id, first, number - 1)),
      ]),
    );
    if (!isTree(record) || record.line !== stamp.line) return null;
    checkCount(texts, first, number - 1);
    return movesIn(texts, first);
  }

  /** The old records are replaced in one transaction, and only after the whole new game has passed its checks. */
  async #migrate(id: string): Promise<Stored | null> {
    const records = await readRecords(this.#database, id, () => 0);
    if (!records) return null;
    const { version, revision, line, first, updatedAt } = this.#headOf(records.record);
    const contents = {
      table: (records.record as { table?: unknown }).table ?? null,
      position: jsonOf(records.position, 'position'),
      moves: records.moves.map((text, at) => jsonOf(text, `moves.${at}`)),
    };
    const { game, label } = await openContents(version, contents, this.#release);
    const kept = { id, game, label: label! };
    const base = { revision, line, first, updatedAt, history: null };
    const stamp = await writeGame(this.#database, versionOf(this.#release), { kept, base }).catch(
      (trouble: StorageFailure) => trouble,
    );
    if (stamp instanceof StorageFailure) return { ...kept, stamp: base, trouble: stamp };
    return typeof stamp === 'string' ? this.open(id) : { ...kept, stamp };
  }
}
