import { expect } from 'chai';
import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import { movesOf } from '../../../src/engine/game.js';
import { questionOf } from '../../../src/engine/prompts/question.js';
import { checkChart, play } from '../../../src/machines/play.js';
import { load, save } from '../../../src/storage/format.js';
import { gameAfter } from '../../storage/games.js';
import {
  afterTest,
  answer,
  BOTS_ONLY,
  codesOf,
  connected,
  database,
  done,
  exported,
  failWrites,
  idOf,
  shownBy,
} from './tables.js';
import { inDatabase, nextAction, opened, PEOPLE_ONLY, recordsOf, replace, stored, storedMoves } from './tables.js';
import { until } from './tables.js';

const throwing = (name: string) => () => () => {
  throw new DOMException('Injected.', name);
};

describe('when storage fails', () => {
  it('blocked: play goes on in memory, can be exported, and is saved by a retry', async () => {
    const mend = replace(IDBFactory.prototype, 'open', throwing('SecurityError'));
    const table = await opened({ setup: PEOPLE_ONLY });
    await answer(table, 3);
    expect([shownBy(table).saved, codesOf(table)]).to.deep.equal(['unsaved', ['storage-blocked']]);
    expect(movesOf(await exported(table))).to.have.length(4);
    table.troubles.dismiss('storage-blocked');
    expect(await table.retrySaving()).to.include({ ok: false });
    expect(codesOf(table)).to.deep.equal(['storage-blocked']);
    mend();
    await done(table.retrySaving());
    expect([shownBy(table).saved, codesOf(table)]).to.deep.equal(['saved', []]);
    expect(await exported(await opened({ setup: PEOPLE_ONLY }))).to.deep.equal(await exported(table));
  });

  it('blocked: the bots still play, and an unsaved game outlives the next one', async () => {
    replace(IDBFactory.prototype, 'open', throwing('SecurityError'));
    const table = await opened({ setup: BOTS_ONLY });
    table.pace.resume();
    await until(table, ({ view }) => view()!.phase === 'bidding');
    table.pace.pause();
    const [id, game] = [idOf(table), await exported(table)];
    await done(table.start(PEOPLE_ONLY));
    await done(table.library.rename(id, 'Kept'));
    expect((await table.library.list()).map(({ condition, name }) => [condition, name])).to.deep.equal([
      ['unsaved', 'Kept'],
      ['unsaved', ''],
    ]);
    await done(table.library.resume(id));
    expect(await exported(table)).to.deep.equal(game);
  });

  it("blocked: it stops waiting behind another page's upgrade", async () => {
    const stubborn = await openDB(database);
    const upgrade = openDB(database, 2);
    afterTest(async () => (stubborn.close(), (await upgrade).close()));
    const table = connected({ setup: PEOPLE_ONLY });
    await answer(table);
    expect(codesOf(table)).to.deep.equal(['storage-blocked']);
  });

  for (const [error, code] of [
    ['QuotaExceededError', 'storage-full'],
    ['InvalidStateError', 'storage-lost'],
  ]) {
    it(`${error}: half a move is never stored, and a retry stores all`, async () => {
      const table = await opened({ setup: PEOPLE_ONLY });
      await answer(table, 2);
      const records = await recordsOf(idOf(table));
      const mend = failWrites(error);
      await answer(table, 3);
      expect([shownBy(table).saved, codesOf(table)]).to.deep.equal(['unsaved', [code]]);
      expect(await recordsOf(idOf(table))).to.deep.equal(records);
      mend();
      await done(table.retrySaving());
      await answer(table);
      expect(await storedMoves(idOf(table))).to.have.length(7);
    });
  }

  it('a transaction that the browser aborts after every request has succeeded is not saved', async () => {
    const table = await opened({ setup: PEOPLE_ONLY });
    replace(
      IDBObjectStore.prototype,
      'put',
      (put) =>
        function (this: IDBObjectStore, ...words: Parameters<typeof put>) {
          const request = put.apply(this, words);
          if (this.name === 'games') request.addEventListener('success', () => this.transaction.abort());
          return request;
        },
    );
    await answer(table);
    expect(shownBy(table).saved).to.equal('unsaved');
    expect(await storedMoves(idOf(table))).to.have.length(1);
  });

  it('a connection that drops once is opened again unnoticed', async () => {
    const table = await opened({ setup: PEOPLE_ONLY });
    failWrites('UnknownError', 1);
    await answer(table);
    expect([shownBy(table).saved, codesOf(table)]).to.deep.equal(['saved', []]);
    expect(await storedMoves(idOf(table))).to.have.length(2);
  });

  it('lost: after the browser clears the database, a retry stores the whole history again', async () => {
    const first = await opened();
    await done(first.library.resume((await done(first.library.import(save(gameAfter(120))))).id));
    first.disconnect();
    const table = await opened();
    await deleteDB(database);
    await answer(table);
    expect([shownBy(table).saved, codesOf(table)]).to.deep.equal(['unsaved', ['storage-lost']]);
    await done(table.retrySaving());
    expect(await storedMoves(idOf(table))).to.have.length(122);
  });

  it('a retry keeps both lines when another tab has gone on meanwhile', async () => {
    const [table, other] = [await opened({ setup: PEOPLE_ONLY }), await opened()];
    const mend = failWrites('QuotaExceededError');
    await answer(table, 3);
    mend();
    await answer(other);
    await done(table.retrySaving());
    expect(codesOf(table)).to.deep.equal(['saved-as-copy']);
    expect([(await storedMoves(idOf(table))).length, (await storedMoves(idOf(other))).length]).to.deep.equal([4, 2]);
    expect((await table.library.list()).map(({ condition }) => condition)).to.deep.equal(['saved', 'saved']);
  });

  it('a database that a later release has upgraded still opens', async () => {
    const table = await opened({ setup: PEOPLE_ONLY });
    (await openDB(database, 2, { upgrade: (db) => void db.createObjectStore('later') })).close();
    await answer(table);
    expect(await storedMoves(idOf(table))).to.have.length(2);
  });
});

describe('a stored game that cannot be read', () => {
  type Spoil = (db: IDBPDatabase, id: string) => Promise<unknown>;

  async function spoiled(spoil: Spoil) {
    const first = await opened();
    const sound = await done(first.library.import(save(gameAfter(2))));
    const { id } = await done(first.library.import(save(gameAfter(120))));
    await done(first.library.resume(id));
    await first.library.list();
    first.disconnect();
    await inDatabase((db) => spoil(db, id));
    return { id, sound: sound.id, records: await recordsOf(id), table: await opened({ setup: null }) };
  }

  const cases: [string, string, Spoil][] = [
    [
      'a newer version',
      'game-newer',
      async (db, id) => db.put('games', { ...(await db.get('games', id)), version: 99 }, id),
    ],
    ['a record of nonsense', 'game-damaged', (db, id) => db.put('games', 42, id)],
    [
      'half a position',
      'game-damaged',
      async (db, id) => db.put('positions', (await db.get('positions', id)).slice(0, 99), id),
    ],
    ['no position', 'game-damaged', (db, id) => db.delete('positions', id)],
    ['a recent move missing', 'game-damaged', (db, id) => db.delete('moves', [id, 119])],
  ];
  for (const [what, code, spoil] of cases) {
    it(`${what}: it is left untouched, can be exported, and the others open`, async () => {
      const { id, sound, records, table } = await spoiled(spoil);
      expect(shownBy(table).status).to.equal('lobby');
      expect(shownBy(table).notices[0]).to.include({ code, id });
      expect(await table.library.rename(id, 'New')).to.nested.include({ 'notice.code': code });
      expect(JSON.parse((await done(table.library.export(id))).text).moves).to.have.length(records[2].length);
      expect(await table.library.list()).to.have.length(2);
      await done(table.library.resume(sound));
      await answer(table);
      expect(await recordsOf(id)).to.deep.equal(records);
    });
  }

  it('an early move spoiled: the sound part goes on as a game of its own', async () => {
    const { id, records, table } = await spoiled((db, id) => db.put('moves', '{', [id, 4]));
    expect(shownBy(table).notices[0]).to.include({ code: 'game-damaged', id, field: 'moves.4' });
    await answer(table);
    await done(table.retrySaving());
    expect((await stored(idOf(table))).history.move.number).to.equal(121);
    expect(await recordsOf(id)).to.deep.equal(records);
  });

  it('is not written over by an older tab that has it open', async () => {
    const table = await opened({ setup: PEOPLE_ONLY });
    const id = idOf(table);
    await inDatabase(async (db) => db.put('games', { ...(await db.get('games', id)), version: 99 }, id));
    const records = await recordsOf(id);
    await answer(table);
    expect([shownBy(table).saved, codesOf(table)]).to.deep.equal(['unsaved', ['game-newer']]);
    await done(table.retrySaving());
    expect(await recordsOf(id)).to.deep.equal(records);
  });
});

describe('an exception in a rule', () => {
  const breakRule = (kind: string) => replace(questionOf(kind), 'apply', throwing('RuleError'));

  it("keeps the last good position, and gives a report that repeats a person's move", async () => {
    const table = await opened({ setup: PEOPLE_ONLY });
    await answer(table, 2);
    const [before, action] = [await exported(table), nextAction(shownBy(table))!];
    expect(table.troubles.bugReport()).to.equal(null);
    const mend = breakRule(shownBy(table).prompts(action.seat)[0].kind);
    expect(await table.seats!.play(action)).to.deep.equal({ ok: false, notice: { code: 'rule-fault' } });
    expect(await stored(idOf(table))).to.deep.equal(before);

    const report = table.troubles.bugReport()!;
    expect(JSON.parse(report).fault).to.deep.include({ action, message: 'Injected.' });
    expect(() => play(load(report, checkChart), JSON.parse(report).fault.action)).to.throw('Injected.');
    mend();
    await answer(table);
  });

  it("pauses the bots on a bot's move", async () => {
    const table = await opened({ setup: BOTS_ONLY });
    const mend = breakRule('bid');
    table.pace.resume();
    await until(table, ({ pace }) => pace.paused);
    expect([codesOf(table), shownBy(table).view()!.phase]).to.deep.equal([['rule-fault'], 'bidding']);
    expect(await stored(idOf(table))).to.deep.equal(load(table.troubles.bugReport()!, checkChart));
    mend();
    table.pace.resume();
    await until(table, ({ view }) => view()!.phase === 'shipment');
  });
});
