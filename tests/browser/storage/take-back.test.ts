import { expect } from 'chai';
import { movesOf } from '../../../src/engine/game.js';
import type { RunningTable } from '../../../src/machines/table.js';
import { save } from '../../../src/storage/format.js';
import { gameAfter, THREE } from '../../storage/games.js';
import { answer, codesOf, done, exported, idOf, nextAction, opened, stored, storedMoves, until } from './tables.js';

async function withGame(moves = 30) {
  const table = await opened();
  await done(table.library.resume((await done(table.library.import(save(gameAfter(moves))))).id));
  const game = await exported(table);
  return { table, game, seat: game.history.move.action!.seat };
}

const countAt = async (table: RunningTable) => (await storedMoves(idOf(table))).length;

describe('taking back', () => {
  it('acts once when it is asked twice of the same move', async () => {
    const { table, seat } = await withGame();
    const outcomes = await Promise.all([table.history.takeBack(seat), table.history.takeBack(seat)]);
    expect([outcomes.map(({ ok }) => ok), codesOf(table)]).to.deep.equal([[true, false], []]);
    expect(await countAt(table)).to.equal(30);
  });

  it('leaves a move alone that was not shown yet when it was asked for', async () => {
    const { table, seat } = await withGame();
    const [, taken] = await Promise.all([table.play(nextAction(table.snapshot)!), table.history.takeBack(seat)]);
    expect([taken.ok, await countAt(table)]).to.deep.equal([false, 32]);
  });

  it("leaves another tab's move alone, which an open history does not show", async () => {
    const { table, seat } = await withGame();
    await table.history.open(seat);
    const before = table.snapshot;
    await answer(await opened());
    await until(table, (snapshot) => snapshot.view() !== before.view());
    expect([before.canTakeBack(seat), table.snapshot.canTakeBack(seat)]).to.deep.equal([true, false]);
    expect([(await table.history.takeBack(seat)).ok, await countAt(table)]).to.deep.equal([false, 32]);
  });

  it("leaves a finished game's ending alone", async () => {
    const { table, game, seat } = await withGame(Infinity);
    expect(THREE.filter(table.snapshot.canTakeBack)).to.deep.equal([]);
    expect([(await table.history.takeBack(seat)).ok, await countAt(table)]).to.deep.equal([
      false,
      movesOf(game).length,
    ]);
  });

  it('can be undone, one take-back at a time', async () => {
    const { table, game, seat } = await withGame();
    await done(table.history.takeBack(seat));
    const between = await exported(table);
    await done(table.history.takeBack(seat));
    await Promise.all([table.history.undoTakeBack(), table.history.undoTakeBack()]);
    expect(await stored(idOf(table))).to.deep.equal(between);
    await done(table.history.undoTakeBack());
    expect(await stored(idOf(table))).to.deep.equal(game);
    expect(table.snapshot.canUndoTakeBack).to.equal(false);
  });

  for (const where of ['this', 'another']) {
    it(`cannot be undone over a move made since in ${where} tab`, async () => {
      const { table, seat } = await withGame();
      await done(table.history.takeBack(seat));
      expect(table.snapshot.canUndoTakeBack).to.equal(true);
      await answer(where === 'this' ? table : await opened());
      await until(table, ({ canUndoTakeBack }) => !canUndoTakeBack);
      expect(await table.history.undoTakeBack()).to.include({ ok: false });
    });
  }
});
