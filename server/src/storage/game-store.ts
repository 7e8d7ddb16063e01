// One room's game in the database. A move is one conditional write: the position and the moves since the last.
import { sql } from 'kysely';
import { type History, type Move, movesOf } from '../../../src/engine/game.js';
import { linked, movesSince } from '../../../src/engine/line.js';
import type { HostedGame } from '../../../src/host/surroundings.js';
import { checkChart } from '../../../src/machines/play.js';
import { RoomError } from '../../../src/online/failures.js';
import { openContents } from '../../../src/storage/format.js';
import { VERSION } from '../../../src/storage/release.js';
import type { Agenda } from '../rooms/agenda.js';
import { storing } from './database.js';
import { earliestNeeded, oldestLinkOf, packed } from './recent-moves.js';
import type { Database, GameRow } from './tables.js';

/** In moves: how many are read at once, and how often those in memory are cut back. */
const PAGE = 100;
const TRIM = 20;
const ALL = 2 ** 31 - 1;

/** What one write stores. */
export interface StoredGame {
  hosted: Required<HostedGame>;
  agenda: Agenda;
  dueAt: number | null;
  runner: string | null;
}

export interface KnownGame extends StoredGame {
  revision: number;
}

const columnsOf = ({
  hosted: { game, label, interim },
  agenda,
  dueAt,
  runner,
}: StoredGame): Omit<GameRow, 'room' | 'revision' | 'rewound'> => ({
  version: VERSION,
  last_move: game.history.move.number,
  label: JSON.stringify(label),
  position: JSON.stringify(game.position),
  interim: JSON.stringify(interim),
  agenda: JSON.stringify(agenda),
  due_at: dueAt,
  runner,
  changed_at: agenda.changedAt,
});

async function insertMoves(database: Database, room: string, moves: Move[]): Promise<void> {
  const rows = moves.map((move) => ({ room, number: move.number, move: JSON.stringify(move) }));
  for (let at = 0; at < rows.length; at += PAGE)
    await database
      .insertInto('moves')
      .values(rows.slice(at, at + PAGE))
      .execute();
}

/** Stores a game that has just been dealt. */
export async function insertGame(database: Database, room: string, stored: StoredGame): Promise<void> {
  await database
    .insertInto('games')
    .values({ room, revision: 1, rewound: 0, ...columnsOf(stored) })
    .execute();
  await insertMoves(database, room, movesOf(stored.hosted.game));
}

/** A host tells what has changed by identity, so a part that is as it was stays the same object. */
const reused = <Part>(text: string, known: Part | undefined): Part =>
  known && JSON.stringify(known) === text ? known : JSON.parse(text);

export class GameStore {
  #known?: KnownGame;
  #isHistoryWanted = false;

  constructor(
    private readonly database: Database,
    private readonly room: string,
  ) {}

  /** As it was last read or written. */
  get known(): KnownGame {
    return this.#known!;
  }

  /** It reads the latest moves at first, and later only those that another node has added. */
  async read(): Promise<KnownGame> {
    const known = this.#known;
    const row = await storing(this.#rowSince(known));
    if (!row) throw new RoomError('link-unknown');
    if (row.version > VERSION) throw new RoomError('room-newer');
    if (row.version < VERSION) return this.#migrate(row);
    const before = known && row.rewound <= known.revision ? known.hosted.game : null;
    const moves = (JSON.parse(`[${row.moves ?? ''}]`) as Move[]).map(packed).sort((a, b) => a.number - b.number);
    const label = reused(row.label, known?.hosted.label);
    const game =
      before && moves.length === 0
        ? before
        : { position: JSON.parse(row.position), history: linked(moves, before?.history) };
    if (!before) await this.#readBack(game.history, () => earliestNeeded(game.history, label) !== null);
    const hosted = { game, label, interim: reused(row.interim, known?.hosted.interim) };
    return this.#remember({
      hosted,
      agenda: JSON.parse(row.agenda),
      dueAt: row.due_at,
      runner: row.runner,
      revision: row.revision,
    });
  }

  /** Stores it only if nothing has been written since `base`, and says whether it did. */
  async write(base: KnownGame, next: StoredGame): Promise<boolean> {
    const [before, after] = [base.hosted.game.history, next.hosted.game.history];
    const moves = movesSince(after, before);
    const isRewound = (moves[0]?.number ?? after.move.number + 1) <= before.move.number;
    // The moves before the one that is taken back may have been let go.
    if (isRewound) await this.#readBack(after, () => earliestNeeded(after, next.hosted.label) !== null);
    if (!(await this.#write(base.revision, next, moves, isRewound))) return false;
    moves.forEach(packed);
    this.#remember({ ...next, revision: base.revision + 1 });
    return true;
  }

  /** Changes when the game is next looked at, and by whom, unless it has been written meanwhile. */
  async reschedule({ revision }: KnownGame, dueAt: number | null, runner: string | null): Promise<void> {
    const update = this.database.updateTable('games').set({ due_at: dueAt, runner });
    await storing(update.where('room', '=', this.room).where('revision', '=', revision).execute());
    if (this.known.revision === revision) this.#known = { ...this.known, dueAt, runner };
  }

  async readHistory(): Promise<void> {
    this.#isHistoryWanted = true;
    await this.#readBack(this.known.hosted.game.history, () => false);
  }

  /** A long game would fill the memory, so moves that nobody has asked for are let go. */
  #remember(known: KnownGame): KnownGame {
    const { game, label } = known.hosted;
    const last = this.#known?.hosted.game.history.move.number ?? Infinity;
    if (!this.#isHistoryWanted && Math.floor(last / TRIM) !== Math.floor(game.history.move.number / TRIM)) {
      // The host still compares the game before with this one, and so needs the moves between them.
      let link = earliestNeeded(game.history, label);
      while (link && link.move.number > last) link = link.earlier;
      if (link) link.earlier = null;
    }
    if (known.revision >= (this.#known?.revision ?? 0)) this.#known = known;
    return this.known;
  }

  /** The row and its moves come from one statement, so that they are of one moment. */
  #rowSince(known?: KnownGame): Promise<(GameRow & { moves: string | null }) | undefined> {
    const [revision, last] = [known?.revision ?? -1, known?.hosted.game.history.move.number ?? 0];
    const after = sql`CASE WHEN games.rewound > ${revision} THEN games.last_move - ${PAGE} ELSE ${last} END`;
    const moves = sql<
      string | null
    >`(SELECT string_agg(move, ',') FROM moves WHERE moves.room = games.room AND number > ${after})`;
    return this.database
      .selectFrom('games')
      .selectAll()
      .select(moves.as('moves'))
      .where('room', '=', this.room)
      .executeTakeFirst();
  }

  async #readBack(history: History, isEnough: () => boolean): Promise<void> {
    for (let oldest = oldestLinkOf(history); oldest.move.number > 0 && !isEnough(); oldest = oldestLinkOf(oldest)) {
      const moves = await this.#movesBefore(oldest.move.number, PAGE);
      if (moves.at(-1)?.number !== oldest.move.number - 1) return;
      oldest.earlier ??= linked(moves.map(packed));
    }
  }

  #write(revision: number, next: StoredGame, moves: Move[], isRewound: boolean): Promise<boolean> {
    const { room } = this;
    const changes = { ...columnsOf(next), revision: revision + 1, ...(isRewound && { rewound: revision + 1 }) };
    const first = moves[0]?.number ?? changes.last_move + 1;
    return storing(
      this.database.transaction().execute(async (transaction) => {
        const update = transaction
          .updateTable('games')
          .set(changes)
          .where('room', '=', room)
          .where('revision', '=', revision);
        if (!(await update.executeTakeFirst()).numUpdatedRows) return false;
        if (isRewound)
          await transaction.deleteFrom('moves').where('room', '=', room).where('number', '>=', first).execute();
        await insertMoves(transaction, room, moves);
        return true;
      }),
    );
  }

  /** The old rows are replaced in one transaction, and only after the whole new game has passed its checks. */
  async #migrate(row: GameRow): Promise<KnownGame> {
    const old = {
      table: JSON.parse(row.label),
      position: JSON.parse(row.position),
      moves: await this.#movesBefore(ALL, ALL),
    };
    const { game, label } = await openContents(row.version, old, { checkChart });
    const hosted = { game: game, label: label!, interim: JSON.parse(row.interim) };
    await this.#write(
      row.revision,
      { hosted, agenda: JSON.parse(row.agenda), dueAt: row.due_at, runner: null },
      movesOf(game),
      true,
    );
    return this.read();
  }

  /** The earliest first. */
  async #movesBefore(number: number, count: number): Promise<Move[]> {
    const query = this.database
      .selectFrom('moves')
      .select('move')
      .where('room', '=', this.room)
      .where('number', '<', number);
    const rows = await storing(query.orderBy('number', 'desc').limit(count).execute());
    return rows.reverse().map(({ move }) => JSON.parse(move));
  }
}

/** Takes on the games that are due, by putting them off for the length of a lease. Of two nodes, one gets each. */
export async function claimDue(database: Database, now: number, until: number, most: number): Promise<string[]> {
  const due = await database
    .selectFrom('games')
    .select('room')
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(most)
    .execute();
  const claimed: string[] = [];
  for (const { room } of due) {
    const update = database
      .updateTable('games')
      .set({ due_at: until })
      .where('room', '=', room)
      .where('due_at', '<=', now);
    if ((await update.executeTakeFirst()).numUpdatedRows) claimed.push(room);
  }
  return claimed;
}

export async function makeDue(database: Database, room: string): Promise<void> {
  await database.updateTable('games').set({ due_at: Date.now() }).where('room', '=', room).execute();
}
