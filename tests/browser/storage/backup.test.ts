import { expect } from 'chai';
import { deleteDB, openDB } from 'idb';
import { movesOf } from '../../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../../src/engine/ids.js';
import type { LocalGames } from '../../../src/local/games.js';
import { readIndex } from '../../../src/storage/backup-format.js';
import { openFiles } from '../../../src/storage/files.js';
import { save } from '../../../src/storage/format.js';
import { gameAfter } from '../../storage/games.js';
import {
  answer,
  BOTS_ONLY,
  codesOf,
  connected,
  database,
  done,
  eventually,
  exported,
  failWrites,
  shownBy,
} from './tables.js';
import { idOf, inDatabase, nextAction, opened, PEOPLE_ONLY, QUICK, recordsOf, replace } from './tables.js';
import { storedMoves, until } from './tables.js';

const files = () => openFiles(`${database}-backup`);
const backedUp = async (id: string) =>
  (await readIndex(await files(), id).catch(() => null))?.record as { latest: number } | undefined;
const isBackedUp = (id: string) =>
  eventually(async () => JSON.stringify(await backedUp(id)) === JSON.stringify((await recordsOf(id))[0]));
const idsIn = async (table: LocalGames) => (await table.library.list()).map(({ id }) => id);
const refuse = (name: string) => () => () => Promise.reject(new DOMException('Injected.', name));

/** The pages close once all is backed up, and the browser then drops the database. */
async function loseDatabase(...tables: LocalGames[]) {
  for (const table of tables) {
    for (const id of await idsIn(table)) await isBackedUp(id);
    table.disconnect();
  }
  await deleteDB(database);
}

async function playing(moves = 3, page = 'page') {
  const table = await opened({ setup: PEOPLE_ONLY, page }, QUICK);
  await answer(table, moves);
  return table;
}

const dump = () =>
  inDatabase((db) =>
    Promise.all(
      [...db.objectStoreNames].map(async (store) => ({
        store,
        keys: await db.getAllKeys(store),
        values: await db.getAll(store),
      })),
    ),
  );

/** In one transaction, since a table that has just closed may still be at work on its backup. */
const load = (dumped: Awaited<ReturnType<typeof dump>>) =>
  inDatabase(async (db) => {
    const transaction = db.transaction([...db.objectStoreNames], 'readwrite');
    for (const { store, keys, values } of dumped) {
      void transaction.objectStore(store).clear();
      keys.forEach((key, at) => void transaction.objectStore(store).put(values[at], key));
    }
    await transaction.done;
  });

for (const place of ['the private file system', 'localStorage']) {
  describe(`a backup in ${place}`, () => {
    beforeEach(
      () => place === 'localStorage' && replace(StorageManager.prototype, 'getDirectory', refuse('SecurityError')),
    );

    it('brings back every game with its history, its name and its page, and says so once', async () => {
      const [one, two] = [await playing(4), await playing(2, 'other')];
      const { id } = await done(one.library.import(save(gameAfter(120))));
      await done(one.library.rename(id, 'Long'));
      const ids = [idOf(one), idOf(two), id];
      const records = await Promise.all(ids.map(recordsOf));
      await loseDatabase(one, two);

      const again = await opened({ setup: PEOPLE_ONLY });
      expect([idOf(again), codesOf(again)]).to.deep.equal([ids[0], ['games-restored']]);
      expect(await Promise.all(ids.map(recordsOf))).to.deep.equal(records);
      const other = await opened({ page: 'other' });
      expect([idOf(other), codesOf(other)]).to.deep.equal([ids[1], []]);
    });

    it('brings back neither a deleted game nor a move that was taken back', async () => {
      const table = await playing(0);
      const deleted = await done(table.library.copy(idOf(table)));
      await isBackedUp(deleted.id);
      await done(table.library.delete(deleted.id));
      const { seat } = nextAction(shownBy(table))!;
      await answer(table);
      await isBackedUp(idOf(table));
      await done(table.seats!.takeBack(seat));
      for (const each of table.seats!.people) await table.seats!.answerVote(each, true);
      await loseDatabase(table);
      expect(await idsIn(await opened())).to.deep.equal([idOf(table)]);
      expect(await storedMoves(idOf(table))).to.have.length(1);
      expect(await (await files()).folders()).to.deep.equal([idOf(table)]);
    });
  });
}

describe('the backup', () => {
  it('takes in unopened games of the first release, and damaged and newer ones as they are', async () => {
    const { stores } = await (await fetch('/tests/samples/1/database.json')).json();
    const [[id, record]] = stores.games;
    stores.games.push(['damaged', 42], ['newer', { ...record, version: 99, more: [1] }]);
    stores.moves.push([['newer', 0], { unknown: true }]);
    const upgrade = (db) => {
      for (const name of Object.keys(stores)) {
        const store = db.createObjectStore(name);
        for (const [key, value] of stores[name]) void store.put(value, key);
      }
    };
    (await openDB(database, 1, { upgrade })).close();
    const all = () => Promise.all([id, 'damaged', 'newer'].map(recordsOf));
    const records = await all();
    await loseDatabase(await opened({ page: 'lobby' }, QUICK));
    await opened({ page: 'lobby' });
    expect(await all()).to.deep.equal(records);
    expect(idOf(await opened())).to.equal(id);
  });

  it('keeps up with bots that never pause, and writes a bounded part of the game each time', async () => {
    const written: string[] = [];
    replace(
      FileSystemFileHandle.prototype,
      'createWritable',
      (real) =>
        function (this: FileSystemFileHandle) {
          written.push(this.name);
          return real.call(this);
        },
    );
    const table = connected({ setup: { ...BOTS_ONLY, factions: [...CLASSIC_FACTIONS] } }, QUICK);
    const id = (await until(table, ({ game }) => game)).game!.id;
    await eventually(async () => (await backedUp(id))?.latest > 110);
    expect(shownBy(table).view()!.result).to.equal(null);
    table.pace.pause();
    const chunks = written.filter((name) => name !== 'index');
    expect(chunks)
      .to.have.length.above(1)
      .and.to.deep.equal([...new Set(chunks)]);
    expect((await readIndex(await files(), id))!.moves).to.have.length.below(50);
  });

  it('is restored when another script saw the loss first, and by two tables at once', async () => {
    const table = await playing();
    await loseDatabase(table);
    const upgrade = (db) => ['games', 'positions', 'moves', 'pages'].forEach((name) => db.createObjectStore(name));
    (await openDB(database, 1, { upgrade })).close();
    const both = await Promise.all([opened({ setup: PEOPLE_ONLY }), opened({ setup: PEOPLE_ONLY })]);
    expect(both.map(idOf)).to.deep.equal([idOf(table), idOf(table)]);
    expect(await idsIn(both[0])).to.have.length(1);
    expect(await storedMoves(idOf(table))).to.have.length(4);
  });

  it('finishes a restore that was cut short', async () => {
    const tables = [await playing(1), await playing(2, 'second'), await playing(3, 'third')];
    await loseDatabase(...tables);
    let writes = 0;
    const mend = replace(
      IDBObjectStore.prototype,
      'put',
      (put) =>
        function (this: IDBObjectStore, ...words: Parameters<typeof put>) {
          if (this.name === 'games' && ++writes > 1) throw new DOMException('Injected.', 'AbortError');
          return put.apply(this, words);
        },
    );
    const interrupted = await opened({ page: 'lobby' });
    expect(await idsIn(interrupted)).to.have.length(1);
    interrupted.disconnect();
    mend();
    expect(await idsIn(await opened({ page: 'lobby' }))).to.have.members(tables.map(idOf));
  });

  it("does not give the page to a new game while the page's own cannot be put back", async () => {
    const table = await playing();
    await loseDatabase(table);
    const mend = failWrites('QuotaExceededError');
    const again = await opened({ setup: PEOPLE_ONLY }, QUICK);
    expect(shownBy(again).saved).to.equal('unsaved');
    mend();
    await until(again, ({ saved }) => saved === 'saved');
    expect(await idsIn(again)).to.deep.equal([idOf(table)]);
    expect(idOf(again)).to.equal(idOf(table));
  });

  it('mends a database that has fallen back to an earlier state', async () => {
    const table = await playing(1);
    const putClockBack = replace(Date, 'now', (now) => () => now() + 60_000);
    const deleted = await done(table.library.copy(idOf(table)));
    putClockBack();
    const earlier = await dump();
    await answer(table, 2);
    await done(table.library.delete(deleted.id));
    const added = await done(table.library.copy(idOf(table)));
    for (const id of [idOf(table), added.id]) await isBackedUp(id);
    table.disconnect();
    await load(earlier);
    const again = await opened();
    expect(await idsIn(again)).to.have.members([idOf(table), added.id]);
    expect(movesOf(await exported(again))).to.have.length(4);
  });

  it('gives way to an open table that holds later moves, and brings back the rest behind it', async () => {
    const table = await opened({ setup: PEOPLE_ONLY }, { delays: { backup: 60_000, retry: 10 } });
    const other = await done(table.library.copy(idOf(table)));
    for (const id of [idOf(table), other.id]) await isBackedUp(id);
    await answer(table, 3);
    await deleteDB(database);
    await answer(table);
    await until(table, ({ saved }) => saved === 'saved');
    expect(codesOf(table)).to.deep.equal(['games-restored']);
    expect((await recordsOf(other.id))[2]).to.have.length(1);
    expect(await storedMoves(idOf(table))).to.have.length(5);
  });

  it('makes room in localStorage for the game that was played last', async () => {
    replace(StorageManager.prototype, 'getDirectory', refuse('SecurityError'));
    const table = await playing();
    const old = idOf(table);
    await isBackedUp(old);
    replace(
      Storage.prototype,
      'setItem',
      (set) =>
        function (this: Storage, key: string, value: string) {
          if (key.includes('-backup/') && this.getItem(`${database}-backup/${old}/index`))
            throw new DOMException('Injected.', 'QuotaExceededError');
          set.call(this, key, value);
        },
    );
    await done(table.start(PEOPLE_ONLY));
    await isBackedUp(idOf(table));
    expect(await (await files()).folders()).to.deep.equal([idOf(table)]);
  });

  it('tells of games that were lost with no backup, until the notice is closed', async () => {
    replace(FileSystemFileHandle.prototype, 'createWritable', refuse('QuotaExceededError'));
    const table = await playing();
    expect([shownBy(table).saved, codesOf(table)]).to.deep.equal(['saved', []]);
    table.disconnect();
    await deleteDB(database);
    expect(codesOf(await opened({ setup: PEOPLE_ONLY }))).to.deep.equal(['games-lost']);
    const again = await opened();
    expect(codesOf(again)).to.deep.equal(['games-lost']);
    again.troubles.dismiss('games-lost');
    expect(codesOf(await opened())).to.deep.equal([]);
  });
});

describe('a deleted game', () => {
  it('stays deleted when its backup could not be removed', async () => {
    const table = await playing();
    const id = idOf(table);
    await isBackedUp(id);
    const mend = replace(FileSystemDirectoryHandle.prototype, 'removeEntry', refuse('InvalidStateError'));
    await done(table.library.delete(id));
    await loseDatabase(table);
    const again = await opened();
    expect([await idsIn(again), codesOf(again)]).to.deep.equal([[], []]);
    mend();
    await opened();
    await eventually(async () => !(await backedUp(id)));
  });

  it('stays deleted when the first release deleted it, which knows of no backup', async () => {
    const table = await playing();
    await isBackedUp(idOf(table));
    table.disconnect();
    await inDatabase((db) => Promise.all(['games', 'positions', 'moves'].map((store) => db.clear(store))));
    await loseDatabase(await opened());
    const again = await opened();
    expect([await idsIn(again), codesOf(again)]).to.deep.equal([[], []]);
  });

  it('is neither backed up nor saved again by another tab that plays on, unless a person asks', async () => {
    const [table, other] = [await playing(), await opened({ page: 'lobby' })];
    const id = idOf(table);
    await Promise.all([answer(table), done(other.library.delete(id))]);
    await answer(table);
    expect([shownBy(table).saved, codesOf(table)]).to.deep.equal(['unsaved', ['game-deleted']]);
    await eventually(async () => !(await backedUp(id)));
    expect(await idsIn(other)).to.deep.equal([]);
    await done(table.retrySaving());
    expect(await idsIn(other))
      .to.deep.equal([idOf(table)])
      .and.not.to.include(id);
    expect(await storedMoves(idOf(table))).to.have.length(6);
  });
});
