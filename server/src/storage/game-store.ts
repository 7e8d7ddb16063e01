// One room's game as a host's store. A move is one conditional write: the position and the moves since the last.
import { type Game, type History, type Move, movesOf } from '../../../src/engine/game.js';
import { linked, movesSince } from '../../../src/engine/line.js';
import { RECENT_ENTRIES } from '../../../src/engine/view.js';
import type { HostedGame, Store } from '../../../src/host/surroundings.js';
import { checkChart } from '../../../src/machines/play.js';
import { RoomError } from '../../../src/online/failures.js';
import { openContents } from '../../../src/storage/format.js';
import type { Label } from '../../../src/storage/label.js';
import { VERSION } from '../../../src/storage/release.js';
import type { Database } from './tables.js';

const PAGE = 100;

const contentsOf = ({ game, label }: HostedGame): { version: number; label: string; position: string } => ({
  version: VERSION,
  label: JSON.stringify(label),
  position: JSON.stringify(game.position),
});

/** Puts these moves in the place of all from the first of them on. */
async function writeMoves(database: Database, room: string, moves: Move[], first: number): Promise<void> {
  await database.deleteFrom('moves').where('room', '=', room).where('number', '>=', first).execute();
  for (const move of moves)
    await database
      .insertInto('moves')
      .values({ room, number: move.number, move: JSON.stringify(move) })
      .execute();
}

/** Stores a game that has just been dealt. */
export async function insertGame(database: Database, room: string, hosted: HostedGame): Promise<void> {
  await database
    .insertInto('games')
    .values({ room, revision: 1, ...contentsOf(hosted) })
    .execute();
  await writeMoves(database, room, movesOf(hosted.game), 0);
}

/** A viewer is first shown a page of the log and its own last move. How many moves those take must not show. */
function showsEnough(moves: Move[], { people }: Label): boolean {
  const entries = moves.flatMap(({ log }) => log.filter(({ audience }) => !audience));
  const movers = moves.slice(1).map(({ action, isAutomatic }) => !isAutomatic && action!.seat);
  return entries.length > RECENT_ENTRIES && people.every((seat) => movers.includes(seat));
}

function oldestLinkOf({ history }: Game): History {
  let link = history;
  while (link.earlier) link = link.earlier;
  return link;
}

export class GameStore implements Store {
  #known: { hosted: HostedGame; revision: number } | null = null;

  constructor(
    private readonly database: Database,
    private readonly room: string,
  ) {}

  /** As it was last loaded or saved. */
  get hosted(): HostedGame {
    return this.#known!.hosted;
  }

  async load(): Promise<HostedGame> {
    const row = await this.database
      .selectFrom('games')
      .selectAll()
      .where('room', '=', this.room)
      .executeTakeFirstOrThrow();
    if (row.revision === this.#known?.revision) return this.hosted;
    if (row.version > VERSION) throw new RoomError('room-newer');
    const [label, position] = [JSON.parse(row.label), JSON.parse(row.position)];
    if (row.version < VERSION) return this.#migrate(row, { table: label, position });
    let moves = await this.#movesBefore(Number.MAX_SAFE_INTEGER, PAGE);
    for (let page = moves; page.length === PAGE && !showsEnough(moves, label); moves = [...page, ...moves])
      page = await this.#movesBefore(moves[0]!.number, PAGE);
    this.#known = { hosted: { game: { position, history: linked(moves) }, label }, revision: row.revision };
    return this.hosted;
  }

  async save(base: HostedGame, next: HostedGame): Promise<boolean> {
    const { hosted, revision } = this.#known!;
    if (base.game !== hosted.game || base.label !== hosted.label) return false;
    const moves = movesSince(next.game.history, base.game.history);
    return this.#write(next, revision, moves, moves[0]?.number ?? next.game.history.move.number + 1);
  }

  async readHistory(): Promise<void> {
    const oldest = oldestLinkOf(this.hosted.game);
    const moves = await this.#movesBefore(oldest.move.number, Number.MAX_SAFE_INTEGER);
    if (moves.length > 0) oldest.earlier ??= linked(moves);
  }

  async #write(next: HostedGame, revision: number, moves: Move[], first: number): Promise<boolean> {
    const { room } = this;
    const isWritten = await this.database.transaction().execute(async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable('games')
        .set({ ...contentsOf(next), revision: revision + 1 })
        .where('room', '=', room)
        .where('revision', '=', revision)
        .executeTakeFirst();
      if (!numUpdatedRows) return false;
      await writeMoves(transaction, room, moves, first);
      await transaction.updateTable('rooms').set({ changed_at: Date.now() }).where('id', '=', room).execute();
      return true;
    });
    if (isWritten) this.#known = { hosted: next, revision: revision + 1 };
    return isWritten;
  }

  /** The old rows are replaced in one transaction, and only after the whole new game has passed its checks. */
  async #migrate(
    row: { version: number; revision: number },
    old: { table: unknown; position: unknown },
  ): Promise<HostedGame> {
    const moves = await this.#movesBefore(Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    const { game, label } = await openContents(row.version, { ...old, moves }, { checkChart });
    await this.#write({ game, label: label! }, row.revision, movesOf(game), 0);
    return this.load();
  }

  /** The earliest first. */
  async #movesBefore(number: number, count: number): Promise<Move[]> {
    const rows = await this.database
      .selectFrom('moves')
      .select('move')
      .where('room', '=', this.room)
      .where('number', '<', number)
      .orderBy('number', 'desc')
      .limit(count)
      .execute();
    return rows.reverse().map(({ move }) => JSON.parse(move));
  }
}
