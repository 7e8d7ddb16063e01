// Running tables over a fresh database for each test, and ways to look into that database and to spoil it.
import { expect } from 'chai';
import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import { movesOf } from '../../../src/engine/game.js';
import { checkChart } from '../../../src/machines/play.js';
import { createTable, type Surroundings } from '../../../src/machines/table.js';
import type { Done, RunningTable, Setup, Snapshot, TableOptions } from '../../../src/machines/table.js';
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

export function until(table: RunningTable, isSo: (snapshot: Snapshot) => unknown): Promise<Snapshot> {
  return new Promise((resolve) => {
    const check = () => isSo(table.snapshot) && (stop(), resolve(table.snapshot));
    const stop = table.subscribe(check);
    check();
  });
}

export function connected(options: Partial<TableOptions> = {}, surroundings: Partial<Surroundings> = {}) {
  const table = createTable({ page: 'page', delay: 0, ...options }, { database, ...surroundings });
  afterTest(table.disconnect);
  table.connect();
  return table;
}

/** A table that has read its whole game, with the bots paused. */
export async function opened(options: Partial<TableOptions> = {}, surroundings: Partial<Surroundings> = {}) {
  const table = connected(options, surroundings);
  table.bots.pause();
  await table.library.list();
  return table;
}

export const idOf = (table: RunningTable) => table.snapshot.game!.id;
export const codesOf = (table: RunningTable) => table.snapshot.notices.map(({ code }) => code);

export function nextAction({ game, prompts }: Snapshot) {
  const prompt = game?.people.flatMap((seat) => prompts(seat)).find(({ required }) => required);
  return prompt && { seat: prompt.seat, prompt: prompt.id, answer: prompt.default! };
}

export async function answer(table: RunningTable, times = 1) {
  for (let made = 0; made < times; made++) {
    expect(await table.play(nextAction(await until(table, nextAction))!)).to.deep.equal({ ok: true });
  }
}

export async function done<More>(command: Promise<Done<More>>): Promise<More> {
  const outcome = await command;
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.notice));
  return outcome;
}

export const exported = async (table: RunningTable, id = idOf(table)) =>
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
