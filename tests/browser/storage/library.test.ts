import { expect } from 'chai';
import { deleteDB } from 'idb';
import { movesOf } from '../../../src/engine/game.js';
import { sum } from '../../../src/engine/lists.js';
import { checkChart } from '../../../src/machines/play.js';
import { save } from '../../../src/storage/format.js';
import { MIGRATIONS } from '../../../src/storage/migrations.js';
import { GameStore } from '../../../src/storage/store.js';
import { gameAfter, THREE } from '../../storage/games.js';
import { inOldFormat, nextRelease, wholeHistoryOf } from '../../storage/old-format.js';
import {
  afterTest,
  answer,
  codesOf,
  connected,
  database,
  done,
  exported,
  failWrites,
  idOf,
  shownBy,
  watch,
} from './tables.js';
import { QUICK, eventually } from './tables.js';
import { nextAction, opened, PEOPLE_ONLY, recordsOf, replace, stored, storedMoves, until } from './tables.js';

/** Notes each read, as the store's name and how many records came back. */
function watchReads() {
  const reads: [string, number][] = [];
  for (const method of ['get', 'getAll'] as const) {
    replace(
      IDBObjectStore.prototype,
      method,
      (real) =>
        function (this: IDBObjectStore, key: IDBValidKey) {
          const request: IDBRequest = real.call(this, key);
          request.addEventListener('success', () => reads.push([this.name, [request.result].flat().length]));
          return request;
        },
    );
  }
  return reads;
}

const aborted = new WeakSet();
const abort = (transaction: IDBTransaction) =>
  aborted.has(transaction) || (aborted.add(transaction), transaction.abort());

describe("a page's game", () => {
  it('is a lobby until one is started, and is there again after a reload', async () => {
    const table = await opened();
    expect(shownBy(table).status).to.equal('lobby');
    await done(table.start({ ...PEOPLE_ONLY, seed: undefined }));
    await answer(table, 5);
    table.disconnect();
    const again = await opened();
    expect(shownBy(again).view('guild')).to.deep.equal(shownBy(table).view('guild'));
    expect(shownBy(again).game).to.deep.equal(shownBy(table).game);
  });

  it('shows `saving` and the old position until the move is stored', async () => {
    const table = await opened({ setup: PEOPLE_ONLY });
    const before = shownBy(table).view();
    const seen: unknown[] = [];
    watch(table, ({ saved, view }) => seen.push([saved, view() === before]));
    await answer(table);
    expect(seen).to.deep.equal([
      ['saving', true],
      ['saved', false],
    ]);
  });

  it('is never overwritten by another page, a new game or leaving', async () => {
    const [one, two] = [await opened({ setup: PEOPLE_ONLY }), await opened({ setup: PEOPLE_ONLY, page: 'other' })];
    const ids = [idOf(one), idOf(two)];
    await answer(one, 3);
    await answer(two, 1);
    await done(one.start(PEOPLE_ONLY));
    await done(two.leave());
    expect(shownBy(two).status).to.equal('lobby');
    expect([(await storedMoves(ids[0])).length, (await storedMoves(ids[1])).length]).to.deep.equal([4, 2]);
    expect(await one.library.list()).to.have.length(3);
  });

  for (const choice of ['keep', 'new'] as const) {
    it(`waits for a choice when the attributes have changed: ${choice}`, async () => {
      const first = await opened({ setup: PEOPLE_ONLY });
      await answer(first, 2);
      const setup = { ...PEOPLE_ONLY, seed: 8 };
      const table = await opened({ setup });
      expect(shownBy(table).mismatch).to.deep.equal(['seed']);
      expect(await table.seats!.play(nextAction(shownBy(first))!)).to.include({ ok: false });
      await done(table.resolveMismatch(choice));
      expect(idOf(table) === idOf(first)).to.equal(choice === 'keep');
      expect(await storedMoves(idOf(first))).to.have.length(3);
      const again = await opened({ setup });
      expect([shownBy(again).mismatch, idOf(again)]).to.deep.equal([null, idOf(table)]);
    });
  }

  it('notices attributes that change, and change back, on a live element', async () => {
    const table = await opened();
    table.configure({ setup: PEOPLE_ONLY });
    await until(table, ({ game }) => game);
    table.configure({ setup: new Proxy({ ...PEOPLE_ONLY, people: [] }, {}) });
    expect((await until(table, ({ mismatch }) => mismatch)).mismatch).to.deep.equal(['people']);
    table.configure({ setup: PEOPLE_ONLY });
    await until(table, ({ mismatch }) => !mismatch);
  });

  it('says what is wrong with a setup, and keeps the game that it has', async () => {
    const table = await opened({ setup: PEOPLE_ONLY });
    const id = idOf(table);
    for (const [wrong, cause] of [
      [{ factions: ['atreides', 'ix'] }, /factions/],
      [{ people: ['fremen'] }, /fremen/],
      [{ people: [], bots: 'sly' }, /sly/],
    ] as const) {
      expect(await table.start({ ...PEOPLE_ONLY, ...wrong } as never)).to.nested.include({
        'notice.code': 'setup-invalid',
      });
      expect(shownBy(table).notices[0].detail).to.match(cause);
    }
    expect(idOf(table)).to.equal(id);
  });
});

describe('the library', () => {
  it('renames, copies, resumes and deletes', async () => {
    const table = await opened({ setup: PEOPLE_ONLY });
    const original = idOf(table);
    await answer(table, 2);
    await done(table.library.rename(original, '<img src=x> {seat}'));
    const copy = await done(table.library.copy(original));
    await done(table.library.rename(copy.id, 'Copy'));
    expect((await table.library.list()).map(({ name }) => name)).to.have.members(['Copy', '<img src=x> {seat}']);

    await done(table.library.resume(copy.id));
    await answer(table);
    expect([(await storedMoves(original)).length, (await storedMoves(copy.id)).length]).to.deep.equal([3, 4]);
    expect(idOf(await opened())).to.equal(copy.id);

    await done(table.library.delete(copy.id));
    expect(shownBy(table).status).to.equal('lobby');
    expect(await recordsOf(copy.id)).to.deep.equal([undefined, undefined, []]);
    expect((await table.library.list()).map(({ id }) => id)).to.deep.equal([original]);
    expect(await table.library.resume(copy.id)).to.nested.include({ 'notice.code': 'game-missing' });
  });

  it('imports what it exported, as a game of its own with its name and seats', async () => {
    const table = await opened({ setup: { ...PEOPLE_ONLY, people: ['guild'], name: 'Évening' } });
    const [before, game] = [shownBy(table).game!, await exported(table)];
    const { text } = await done(table.library.export(before.id));
    const utf16 = Uint16Array.from(`\uFEFF${text}`, (character) => character.charCodeAt(0));
    const { id } = await done(table.library.import(new Blob([utf16])));
    await done(table.library.resume(id));
    expect(id).not.to.equal(before.id);
    expect(shownBy(table).game).to.deep.equal({ ...before, id });
    expect(await stored(id)).to.deep.equal(game);
  });

  it('refuses a bad file with its cause, and stores nothing', async () => {
    const table = await opened();
    const huge = Object.assign(new Blob([new Uint8Array(20_000_001)]), {
      arrayBuffer: () => expect.fail('It was read.'),
    });
    const spoiled = save(gameAfter(3)).replace('"turn":1', '"turn":"one"');
    const files = {
      'too-large': huge,
      'too-deep': '['.repeat(65),
      'not-json': 'dune',
      'not-a-game': '{}',
      invalid: spoiled,
    };
    for (const [flaw, file] of Object.entries(files)) {
      await table.library.import(file);
      expect(codesOf(table)).to.deep.equal([`file-${flaw}`]);
    }
    expect(shownBy(table).notices[0].field).to.match(/turn$/);
    expect(await table.library.list()).to.deep.equal([]);
    await done(table.library.import(save(gameAfter(3))));
    expect(codesOf(table)).to.deep.equal([]);
  });

  it('lists without reading a position or a move, and shows a game after one page of moves', async () => {
    const table = await opened();
    const { id } = await done(table.library.import(save(gameAfter(150))));
    await done(table.library.resume(id));
    await exported(table);
    table.disconnect();
    const reads = watchReads();
    expect(await table.library.list()).to.have.length(1);
    // The games are read for the comparison with the backup, and then for the list. The backup also reads the pages.
    expect(reads.splice(0).filter(([store]) => store !== 'pages')).to.deep.equal([
      ['games', 1],
      ['games', 1],
    ]);

    const again = connected();
    await until(again, ({ game }) => game);
    expect(reads.filter(([store]) => store === 'moves')).to.deep.equal([['moves', 20]]);
    expect(movesOf(await exported(again))).to.have.length(151);
  });

  async function reloaded(replacements = {}, options = {}) {
    const first = await opened();
    await done(first.library.resume((await done(first.library.import(save(gameAfter(300))))).id));
    first.disconnect();
    const reads = watchReads();
    const table = connected(options, replacements);
    await until(table, ({ game }) => game);
    return { table, movesRead: () => sum(reads.flatMap(([store, count]) => (store === 'moves' ? count : []))) };
  }

  it('holds no move for the history, and has all of it afterwards though storage is lost', async () => {
    const { table, movesRead } = await reloaded();
    await answer(table, 2);
    expect(movesRead()).to.be.below(300);
    await done(table.seats!.openHistory(null));
    await deleteDB(database);
    expect(movesOf(await exported(table))).to.have.length(303);
  });

  for (const failing of [['getAll'], ['getAll', 'put']] as const) {
    it(`reads on after ${failing.join(' and ')} failed for a moment, and stays one whole game`, async () => {
      const { table } = await reloaded(QUICK);
      const id = idOf(table);
      const mends = failing.map((method) =>
        replace(
          IDBObjectStore.prototype,
          method,
          (real) =>
            function (this: IDBObjectStore, ...given) {
              const request = real.apply(this, given);
              if (this.name === 'moves')
                queueMicrotask(() => request.readyState === 'pending' && abort(this.transaction));
              return request;
            },
        ),
      );
      await until(table, ({ saved }) => saved === 'unsaved');
      await answer(table, 2);
      for (const mend of mends) mend();
      await until(table, ({ saved }) => saved === 'saved');
      expect([idOf(table), movesOf(await exported(table)).length]).to.deep.equal([id, 303]);
      expect([(await table.library.list()).length, (await storedMoves(id)).length]).to.deep.equal([1, 303]);
    });
  }

  it('takes a move back while the history is being read', async () => {
    const { table } = await reloaded({}, { openHands: true });
    await done(table.seats!.takeBack(gameAfter(300).history.move.action!.seat));
    expect(movesOf(await exported(table))).to.have.length(300);
  });

  it('never replaces a stored game with the few moves that have been read of it', async () => {
    const { table } = await reloaded();
    table.disconnect();
    const store = new GameStore(database, { checkChart });
    afterTest(() => store.close());
    const partial = (await store.open(idOf(table)))!;
    await deleteDB(database);
    expect(await store.write({ contents: partial, base: partial.revision, mayReplace: true })).to.equal('overtaken');
  });

  it('reads the history again when another tab takes a move back meanwhile', async () => {
    const { table } = await reloaded();
    const other = connected({ openHands: true });
    const { seat } = gameAfter(300).history.move.action!;
    await until(other, ({ game }) => game);
    await done(other.seats!.takeBack(seat));
    const again = connected();
    await until(again, ({ game }) => game);
    await done(other.seats!.takeBack(seat));
    const { length } = movesOf(await exported(other));
    for (const each of [table, again]) await eventually(async () => movesOf(await exported(each)).length === length);
    expect([table, again].flatMap(codesOf)).to.deep.equal([]);
  });
});

describe('a stored game of an older version', () => {
  const game = gameAfter(120);
  const label = { name: 'Old', people: THREE, bots: {}, botSeed: 1 };

  async function stores() {
    const [old, next] = [
      new GameStore(database, { migrations: MIGRATIONS, checkChart }),
      new GameStore(database, nextRelease),
    ];
    afterTest(() => [old, next].forEach((store) => store.close()));
    await old.write({ contents: { id: 'old', label, game: inOldFormat(game) }, base: null });
    expect(JSON.stringify(await recordsOf('old'))).to.match(/coriolis.*haggling/);
    return { old, next };
  }

  it('is migrated once, with its whole history', async () => {
    const { old, next } = await stores();
    await next.open('old');
    const records = await recordsOf('old');
    expect(JSON.stringify(records)).not.to.match(/coriolis|haggling/);
    const again = (await next.complete((await next.open('old'))!))!;
    expect(wholeHistoryOf(again.game)).to.deep.equal(wholeHistoryOf(game));
    expect(await recordsOf('old')).to.deep.equal(records);
    expect((await old.list())[0]).to.include({ condition: 'newer', name: 'Old' });
  });

  it('is left as it was and still opens when the migration cannot be stored', async () => {
    const { next } = await stores();
    const records = await recordsOf('old');
    const mend = failWrites('QuotaExceededError');
    const inMemory = (await next.open('old'))!;
    expect(inMemory.trouble).to.include({ kind: 'full' });
    expect(await recordsOf('old')).to.deep.equal(records);
    mend();
    await next.write({ contents: inMemory, base: inMemory.revision });
    const again = (await next.complete((await next.open('old'))!))!;
    expect(wholeHistoryOf(again.game)).to.deep.equal(wholeHistoryOf(game));
  });
});
