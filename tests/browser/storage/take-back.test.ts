import { expect } from 'chai';
import { movesOf } from '../../../src/engine/game.js';
import type { LocalGames } from '../../../src/local/games.js';
import { save } from '../../../src/storage/format.js';
import { gameAfter, THREE } from '../../storage/games.js';
import {
  answer,
  codesOf,
  done,
  exported,
  idOf,
  nextAction,
  opened,
  stored,
  storedMoves,
  until,
  shownBy,
} from './tables.js';

/** With open hands, nobody else has to agree. */
async function withGame(moves = 30) {
  const table = await opened({ openHands: true });
  await done(table.library.resume((await done(table.library.import(save(gameAfter(moves))))).id));
  const game = await exported(table);
  return { table, game, seat: game.history.move.action!.seat };
}

const countAt = async (table: LocalGames) => (await storedMoves(idOf(table))).length;

describe('taking back', () => {
  it('acts once when it is asked twice of the same move', async () => {
    const { table, seat } = await withGame();
    const outcomes = await Promise.all([table.seats!.takeBack(seat), table.seats!.takeBack(seat)]);
    expect([outcomes.map(({ ok }) => ok), codesOf(table)]).to.deep.equal([[true, false], []]);
    expect(await countAt(table)).to.equal(30);
  });

  it('leaves a move alone that was not shown yet when it was asked for', async () => {
    const { table, seat } = await withGame();
    const [, taken] = await Promise.all([table.seats!.play(nextAction(shownBy(table))!), table.seats!.takeBack(seat)]);
    expect([taken.ok, await countAt(table)]).to.deep.equal([false, 32]);
  });

  it("leaves another tab's move alone, which an open history does not show", async () => {
    const { table, seat } = await withGame();
    await table.seats!.openHistory(seat);
    expect(shownBy(table).canTakeBack(seat)).to.equal(true);
    await answer(await opened());
    await until(table, ({ canTakeBack }) => !canTakeBack(seat));
    expect([(await table.seats!.takeBack(seat)).ok, await countAt(table)]).to.deep.equal([false, 32]);
  });

  it("leaves a finished game's ending alone", async () => {
    const { table, game, seat } = await withGame(Infinity);
    expect(THREE.filter(shownBy(table).canTakeBack)).to.deep.equal([]);
    expect([(await table.seats!.takeBack(seat)).ok, await countAt(table)]).to.deep.equal([false, movesOf(game).length]);
  });

  it('can be undone, one take-back at a time', async () => {
    const { table, game, seat } = await withGame();
    await done(table.seats!.takeBack(seat));
    const between = await exported(table);
    await done(table.seats!.takeBack(seat));
    await Promise.all([table.seats!.undoTakeBack(), table.seats!.undoTakeBack()]);
    expect(await stored(idOf(table))).to.deep.equal(between);
    await done(table.seats!.undoTakeBack());
    expect(await stored(idOf(table))).to.deep.equal(game);
    expect(shownBy(table).canUndoTakeBack).to.equal(false);
  });

  for (const where of ['this', 'another']) {
    it(`cannot be undone over a move made since in ${where} tab`, async () => {
      const { table, seat } = await withGame();
      await done(table.seats!.takeBack(seat));
      expect(shownBy(table).canUndoTakeBack).to.equal(true);
      await answer(where === 'this' ? table : await opened());
      await until(table, ({ canUndoTakeBack }) => !canUndoTakeBack);
      expect(await table.seats!.undoTakeBack()).to.include({ ok: false });
    });
  }
});
