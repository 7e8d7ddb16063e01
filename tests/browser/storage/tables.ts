// Running tables over a fresh database for each test, and ways to look into that database and to spoil it.
import { expect } from 'chai';
import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import '../../../src/packs/index.js';
import { movesOf } from '../../../src/engine/game.js';
import { checkChart } from '../../../src/machines/play.js';
import { type GamesOptions, LocalGames, type Replacements } from '../../../src/local/games.js';
import type { Done } from '../../../src/local/notices.js';
import type { Setup } from '../../../src/local/setup.js';
import { load } from '../../../src/storage/format.js';
import { THREE } from '../../storage/games.js';

export const AGAINST_BOTS: Setup = { factions: THREE, rules: 'basic', seed: 7, people: ['atreides'] };
export const PEOPLE_ONLY: Setup = { ...AGAINST_BOTS, people: THREE };
export const BOTS_ONLY: Setup = { ...AGAINST_BOTS, people: [] };

export let database = '';
const cleanups: (() => unknown)[] = [];
export const afterTest = (cleanup: () => unknown) => void cleanups.push(cleanup);

const unhandled: unknown[] = [];
addEventListener('unhandledrejection', (event) => unhandled.push(event.reason));

beforeEach(() => void (database = `test-${crypto.randomUUID()}`));
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  void deleteDB(database);
  expect(unhandled.splice(0), "rejections that reached the host's page").to.deep.equal([]);
});

export const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** What an element would read of a page's games and of the clients at its screen. */
export function shownBy({ status, game, saved, mismatch, canBranch, pace, troubles, seats }: LocalGames) {
  return {
    ...{ status, saved, mismatch, canBranch, notices: troubles.notices, pace: { paused: pace.isPaused } },
    game: game && { ...game, people: seats!.people, bots: seats!.bots },
    history: seats?.history,
    canUndoTakeBack: seats?.canUndoTakeBack,
    canTakeBack: (seat) => seats!.lastMove(seat) !== undefined,
    view: (seat?) => seats?.view(seat),
    prompts: (seat) => seats!.prompts(seat),
  };
}

type Snapshot = ReturnType<typeof shownBy>;

export const watch = (table: LocalGames, see: (shown: Snapshot) => unknown) =>
  table.changes.add(() => see(shownBy(table)));

export function until(table: LocalGames, isSo: (shown: Snapshot) => unknown): Promise<Snapshot> {
  return new Promise((resolve) => {
    const check = (shown: Snapshot) => isSo(shown) && (stop(), resolve(shown));
    const stop = watch(table, check);
    check(shownBy(table));
  });
}

export function connected(options: Partial<GamesOptions> = {}, replacements: Partial<Replacements> = {}) {
  const table = new LocalGames({ page: 'page', delay: 0, ...options }, { database, ...replacements });
  afterTest(() => table.disconnect());
  table.connect();
  return table;
}

/** A table that has read its whole game, with the bots paused. */
export async function opened(options: Partial<GamesOptions> = {}, replacements: Partial<Replacements> = {}) {
  const table = connected(options, replacements);
  table.pace.pause();
  await table.library.list();
  if (table.game) await table.library.export(table.game.id);
  return table;
}

export const idOf = (table: LocalGames) => shownBy(table).game!.id;
export const codesOf = (table: LocalGames) => shownBy(table).notices.map(({ code }) => code);

export function nextAction({ game, prompts }: Snapshot) {
  const prompt = game?.people.flatMap((seat) => prompts(seat)).find(({ required }) => required);
  return prompt && { seat: prompt.seat, prompt: prompt.id, answer: prompt.default! };
}

export async function answer(table: LocalGames, times = 1) {
  for (let made = 0; made < times; made++) {
    const action = nextAction(await until(table, nextAction))!;
    expect(await table.seats!.play(action)).to.deep.equal({ ok: true });
  }
}

export async function done<More>(command: Promise<Done<More>>): Promise<More> {
  const outcome = await command;
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.notice));
  return outcome;
}

export const exported = async (table: LocalGames, id = idOf(table)) =>
  load((await done(table.library.export(id))).text, checkChart);

/** The game as it is in the database, read by a table that has never seen it. */
export const stored = async (id: string) => exported(await opened({ page: 'reader' }), id);
export const storedMoves = async (id: string) => movesOf(await stored(id));

export async function inDatabase<Value>(work: (connection: IDBPDatabase) => Promise<Value>) {
  const connection = await openDB(database);
  return work(connection).finally(() => connection.close());
}

export const recordsOf = (id: string) =>
  inDatabase((db) =>
    Promise.all([db.get('games', id), db.get('positions', id), db.getAll('moves', IDBKeyRange.bound([id], [id, []]))]),
  );

/** Replaces a method until the test ends, or until the function that it gives is called. */
export function replace<Owner, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  make: (real: Owner[Name]) => unknown,
) {
  const real = owner[name];
  owner[name] = make(real) as Owner[Name];
  const restore = () => void (owner[name] = real);
  afterTest(restore);
  return restore;
}

/** The write of a game's record fails, after those of its moves and position have been made. */
export const failWrites = (errorName: string, times = Infinity) =>
  replace(
    IDBObjectStore.prototype,
    'put',
    (put) =>
      function (this: IDBObjectStore, ...words: Parameters<typeof put>) {
        if (this.name === 'games' && times-- > 0) throw new DOMException('Injected.', errorName);
        return put.apply(this, words);
      },
  );

/** Delays that keep a test of retries and backups short. */
export const QUICK = { delays: { backup: 5, retry: 10 } };

/** Waits for something that no snapshot tells of. */
export async function eventually(isSo: () => unknown) {
  for (const end = Date.now() + 10_000; !(await isSo()); await pause(5)) {
    if (Date.now() > end) throw new Error(`Never happened: ${isSo}`);
  }
}

export const isLeavingWarnedOf = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
