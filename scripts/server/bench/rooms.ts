// The rooms of the benchmark, written straight into the database: games under way, and the moves that are to follow.
import { sql } from 'kysely';
import { firstStored } from '../../../server/src/rooms/agenda.js';
import { linkOf, newPerson, newState, type RoomState } from '../../../server/src/rooms/state.js';
import { deal, termsOf } from '../../../server/src/rooms/terms.js';
import { RoomStore } from '../../../server/src/storage/room-store.js';
import type { Database } from '../../../server/src/storage/tables.js';
import { type Action, movesOf } from '../../../src/engine/game.js';
import { CLASSIC_FACTIONS, type FactionId } from '../../../src/engine/ids.js';
import { linked } from '../../../src/engine/line.js';
import { prompts, view } from '../../../src/engine/view.js';
import { createBot, play } from '../../../src/headless.js';
import { withAutomaticReplies } from '../../../src/host/asking.js';
import { USUAL_SETTINGS } from '../../../src/host/settings.js';
import type { HostedGame } from '../../../src/host/surroundings.js';
import { newToken } from '../../../src/online/links.js';
import type { AskingChoices } from '../../../src/storage/label.js';

const FACTIONS = [...CLASSIC_FACTIONS];
/** Each room has at least so many moves still to play, and so many of its past ones stored. */
const [AHEAD, BEHIND] = [250, 200];
/** Everyone skips the secret windows, so that each move that is sent is one that all six are told of. */
const SKIPPING: AskingChoices = { karama: 'skip', card: 'skip', traitor: 'skip', other: 'skip', callsTraitor: true };

export interface LiveRoom {
  tokens: Record<FactionId, string>;
  actions: Action[];
}

type Script = { before: HostedGame; action: Action }[];

function scriptOf(seed: number): Script {
  const [bot, script] = [createBot({ seed }), [] as Script];
  let hosted = deal(termsOf({ factions: FACTIONS, rules: 'advanced', seed }), FACTIONS);
  hosted = {
    ...hosted,
    label: { ...hosted.label, asking: Object.fromEntries(FACTIONS.map((seat) => [seat, SKIPPING])) },
  };
  while (!hosted.game.position.state.result) {
    const prompt = prompts(hosted.game).find(({ required }) => required)!;
    const action = bot.choose(view(hosted.game, prompt.seat), prompt)!;
    const outcome = play(hosted.game, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    script.push({ before: hosted, action });
    hosted = withAutomaticReplies({ ...hosted, game: outcome.game }, USUAL_SETTINGS);
  }
  return script;
}

/** Games of at least six turns or so. */
export function scripts(count: number): Script[] {
  const found: Script[] = [];
  for (let seed = 1; found.length < count; seed++)
    found.push(...[scriptOf(seed)].filter(({ length }) => length > 1.6 * AHEAD));
  return found;
}

async function storeRoom(
  database: Database,
  id: string,
  { game, label }: HostedGame,
  isDue: boolean,
): Promise<LiveRoom['tokens']> {
  const [store, terms] = [new RoomStore(database), termsOf({ factions: FACTIONS, rules: 'advanced' })];
  let state: RoomState = { ...newState(terms), isStarted: true };
  for (const seat of FACTIONS)
    state = {
      ...state,
      members: [...state.members, newPerson(state, null, seat, seat)],
      lastMember: state.lastMember + 1,
    };
  const tokens = Object.fromEntries(FACTIONS.map((seat) => [seat, newToken()])) as LiveRoom['tokens'];
  await store.create(
    id,
    state,
    state.members.map((member) => linkOf('seat', tokens[member.seat], null, member.id)),
  );
  const dealt = firstStored({ game: { ...game, history: linked(movesOf(game).slice(-BEHIND)) }, label }, terms);
  await store.commit([[(await store.room(id))!, { state, dealt: isDue ? dealt : { ...dealt, dueAt: null } }]]);
  return tokens;
}

/** Each is at another point of its game. */
export async function storeLiveRooms(database: Database, from: Script[], count: number): Promise<LiveRoom[]> {
  const rooms: LiveRoom[] = [];
  for (let at = 0; at < count; at++) {
    const script = from[at % from.length]!;
    const rest = script.slice(Math.floor((at / count) * (script.length - AHEAD)));
    rooms.push({
      tokens: await storeRoom(database, `live-${at}`, rest[0]!.before, false),
      actions: rest.map(({ action }) => action),
    });
  }
  return rooms;
}

/** `brutal` bots stand in at all six seats, at the usual pace. */
export async function storeBotRooms(database: Database, from: Script[], count: number): Promise<void> {
  const bots = Object.fromEntries(FACTIONS.map((seat) => [seat, 'brutal']));
  for (let at = 0; at < count; at++) {
    const { game, label } = from[at % from.length]![100 + 3 * at]!.before;
    await storeRoom(database, `bots-${at}`, { game, label: { ...label, bots } }, true);
  }
}

/** Copies of one room in mid-game, each with its six links, its position and its last few moves. */
export async function storeIdleRooms(database: Database, model: string, count: number): Promise<void> {
  for (let first = 0; first < count; first += 2000) {
    const copies = sql`WITH RECURSIVE n(i) AS (SELECT CAST(${first} AS integer) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${Math.min(count, first + 2000)})`;
    const id = sql`'idle-' || i`;
    for (const insert of [
      sql`rooms SELECT ${id}, class, revision, state, is_started, changed_at FROM n, rooms WHERE id = ${model}`,
      sql`links SELECT substr(hash, 1 + i % 50) || i, ${id}, role, member, invite, ended FROM n, links WHERE room = ${model}`,
      sql`games SELECT ${id}, version, revision, rewound, last_move, due_at, runner, changed_at, interim, agenda, label, position FROM n, games WHERE room = ${model}`,
      sql`moves SELECT ${id}, number, move FROM n, (SELECT * FROM moves WHERE room = ${model} ORDER BY number DESC LIMIT 5) AS latest`,
    ])
      await sql`${copies} INSERT INTO ${insert}`.execute(database);
  }
}

/** Transactions a second that write what a move writes, with no game, no socket and no server. */
export async function bareRate(database: Database, model: string, seconds: number): Promise<number> {
  const { position } = await database
    .selectFrom('games')
    .select('position')
    .where('room', '=', model)
    .executeTakeFirstOrThrow();
  const { move } = await database
    .selectFrom('moves')
    .select('move')
    .where('room', '=', model)
    .orderBy('number', 'desc')
    .executeTakeFirstOrThrow();
  let count = 0;
  const end = performance.now() + seconds * 1000;
  const writer = async (): Promise<void> => {
    while (performance.now() < end) {
      const [number, room] = [100_000 + ++count, `idle-${count}`];
      await database.transaction().execute(async (transaction) => {
        await transaction
          .updateTable('games')
          .set({ position: `${position} `, revision: number })
          .where('room', '=', room)
          .execute();
        await transaction.insertInto('moves').values({ room, number, move }).execute();
      });
    }
  };
  await Promise.all(Array.from({ length: 10 }, writer));
  return count / seconds;
}
