import { expect } from 'chai';
import { movesOf } from '../../../src/engine/game.js';
import type { LocalGames } from '../../../src/local/games.js';
import { save } from '../../../src/storage/format.js';
import { gameAfter } from '../../storage/games.js';
import {
  answer,
  BOTS_ONLY,
  codesOf,
  connected,
  done,
  eventually,
  exported,
  failWrites,
  idOf,
  shownBy,
} from './tables.js';
import { inDatabase, isLeavingWarnedOf, nextAction, opened, PEOPLE_ONLY, QUICK, recordsOf } from './tables.js';
import { replace, storedMoves, until } from './tables.js';

const IMPATIENT = { delays: { ...QUICK.delays, timeout: 300 } };
const NO_RETRY = { delays: { retry: 60_000 } };

const isSaved = (table: LocalGames) => until(table, ({ saved }) => saved === 'saved');
const countOf = async (id: string) => (await recordsOf(id))[2].length;

/** Another connection keeps a transaction open, and all others wait behind it, until the given function is called. */
async function stall() {
  let isStalled = true;
  await new Promise<void>((begun) => {
    void inDatabase(async (db) => {
      const store = db.transaction([...db.objectStoreNames], 'readwrite').objectStore('pages');
      for (begun(); isStalled;) await store.count();
    });
  });
  return () => void (isStalled = false);
}

/** A table with two moves stored, and three more that the quota refused. */
async function overQuota(surroundings = QUICK as object) {
  const table = await opened({ setup: PEOPLE_ONLY }, surroundings);
  await answer(table, 2);
  const mend = failWrites('QuotaExceededError');
  await answer(table, 3);
  return { table, id: idOf(table), mend };
}

describe('moves that could not be saved', () => {
  it('are saved unasked once there is room, and leaving is warned of until then', async () => {
    const { table, id, mend } = await overQuota();
    table.troubles.dismiss('storage-full');
    await answer(table);
    expect([shownBy(table).saved, codesOf(table), isLeavingWarnedOf()]).to.deep.equal(['unsaved', [], true]);
    mend();
    await isSaved(table);
    expect([await countOf(id), isLeavingWarnedOf()]).to.deep.equal([7, false]);
  });

  it("are saved with a person's next move", async () => {
    const { table, id, mend } = await overQuota(NO_RETRY);
    mend();
    await answer(table);
    expect([shownBy(table).saved, codesOf(table), await countOf(id)]).to.deep.equal(['saved', [], 7]);
  });

  it('are saved while bots play on without a pause', async () => {
    const table = await opened({ setup: BOTS_ONLY }, QUICK);
    const mend = failWrites('QuotaExceededError');
    table.pace.resume();
    await until(table, ({ view }) => view()!.phase === 'bidding');
    mend();
    await isSaved(table);
    table.pace.pause();
    expect(await table.library.list()).to.have.length(1);
    expect(await storedMoves(idOf(table))).to.deep.equal(movesOf(await exported(table)));
  });

  it('are saved after other games have come onto the table, and the page keeps the last', async () => {
    const { table, id, mend } = await overQuota();
    await done(table.start(PEOPLE_ONLY));
    await answer(table);
    const started = idOf(table);
    const imported = await done(table.library.import(save(gameAfter(3))));
    await done(table.library.resume(imported.id));
    mend();
    await eventually(() => !isLeavingWarnedOf());
    expect(await Promise.all([id, started, imported.id].map(countOf))).to.deep.equal([6, 2, 4]);
    expect(idOf(await opened())).to.equal(imported.id);
  });

  it('are saved after their table has left the page', async () => {
    const { table, id, mend } = await overQuota();
    table.disconnect();
    expect(isLeavingWarnedOf()).to.equal(true);
    mend();
    await eventually(() => !isLeavingWarnedOf());
    expect(await countOf(id)).to.equal(6);
  });

  it('pass to the next table, and are there when their own page is shown again', async () => {
    const { table, id, mend } = await overQuota();
    table.disconnect();
    const between = await opened({ page: 'other' }, QUICK);
    expect(await between.library.list()).to.have.nested.property('0.condition', 'unsaved');
    between.disconnect();
    const back = await opened({ setup: PEOPLE_ONLY }, QUICK);
    expect([idOf(back), shownBy(back).saved]).to.deep.equal([id, 'unsaved']);
    await answer(back);
    mend();
    await isSaved(back);
    table.connect();
    expect(movesOf(await exported(table, id))).to.have.length(7);
    expect(await table.library.list()).to.have.length(1);
  });

  it('include which game the page shows', async () => {
    const table = await opened({ setup: PEOPLE_ONLY }, QUICK);
    const { id } = await done(table.library.import(save(gameAfter(40))));
    const mend = replace(IDBObjectStore.prototype, 'put', () => () => {
      throw new DOMException('Injected.', 'QuotaExceededError');
    });
    await done(table.library.resume(id));
    expect(shownBy(table).saved).to.equal('unsaved');
    mend();
    await isSaved(table);
    expect([idOf(await opened()), await countOf(id)]).to.deep.equal([id, 41]);
  });
});

describe('storage that does not answer', () => {
  it('holds up one move, with a warning against leaving, and is caught up with later', async () => {
    const table = await opened({ setup: PEOPLE_ONLY }, IMPATIENT);
    const release = await stall();
    const played = table.seats!.play(nextAction(shownBy(table))!);
    const isWarned = isLeavingWarnedOf();
    await played;
    await answer(table, 3);
    const { saved } = shownBy(table);
    release();
    expect([isWarned, saved]).to.deep.equal([true, 'unsaved']);
    await isSaved(table);
    expect(await storedMoves(idOf(table))).to.have.length(5);
  });

  it('may commit a write late, which neither doubles the game nor loses a move', async () => {
    const table = await opened({ setup: PEOPLE_ONLY }, IMPATIENT);
    const mendAbort = replace(IDBTransaction.prototype, 'abort', () => () => {});
    const release = await stall();
    await answer(table, 3);
    release();
    mendAbort();
    await isSaved(table);
    expect([codesOf(table), (await table.library.list()).length]).to.deep.equal([[], 1]);
    expect(await storedMoves(idOf(table)))
      .to.deep.equal(movesOf(await exported(table)))
      .and.to.have.length(4);
  });

  for (const setup of [PEOPLE_ONLY, null]) {
    it(`lets the page open, and then brings its stored game in place of ${setup ? 'a new one' : 'the lobby'}`, async () => {
      const first = await opened({ setup: PEOPLE_ONLY });
      await answer(first, 2);
      first.disconnect();
      const release = await stall();
      const table = connected({ setup }, IMPATIENT);
      await until(table, ({ status }) => status !== 'loading').finally(release);
      expect(codesOf(table)).to.deep.equal(['storage-lost']);
      await until(table, ({ game }) => game?.id === idOf(first));
      expect(await table.library.list()).to.have.length(1);
      expect([shownBy(table).saved, codesOf(table), isLeavingWarnedOf()]).to.deep.equal(['saved', [], false]);
    });
  }
});
