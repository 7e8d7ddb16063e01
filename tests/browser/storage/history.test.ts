import { expect } from 'chai';
import { type Game, movesOf } from '../../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../../src/engine/ids.js';
import { isShownTo, logOf, view } from '../../../src/engine/view.js';
import { play } from '../../../src/machines/play.js';
import { flowAt } from '../../../src/machines/stepping/automatic.js';
import { fileWith } from '../../../src/storage/release.js';
import { gameAfter } from '../../storage/games.js';
import {
  AGAINST_BOTS,
  answer,
  codesOf,
  done,
  exported,
  idOf,
  nextAction,
  opened,
  PEOPLE_ONLY,
  shownBy,
} from './tables.js';
import { stored, storedMoves, until } from './tables.js';

const options = { factions: [...CLASSIC_FACTIONS] };
const finished = gameAfter(Infinity, options);

async function withFinishedGame(forbidTakeBack = false) {
  const bots = Object.fromEntries(CLASSIC_FACTIONS.filter((seat) => seat !== 'guild').map((seat) => [seat, 'medium']));
  const table = await opened({ forbidTakeBack });
  const file = fileWith(finished, { table: { name: '', people: ['guild'], bots, botSeed: 1 } });
  await done(table.library.resume((await done(table.library.import(file))).id));
  return table;
}

/** The game at each of the Guild's steps, found by playing it again: the table itself runs no rule for this. */
function replayed() {
  const steps: Game[] = [gameAfter(0, options)];
  for (const move of movesOf(finished).slice(1)) {
    const { game } = play(steps.at(-1)!, move.action!) as { game: Game };
    steps[isShownTo(move, 'guild') ? steps.length : steps.length - 1] = game;
  }
  return steps;
}

describe('history', () => {
  it("shows at each step what the seat knew then, and others' secret moves are no steps", async () => {
    const [table, steps] = [await withFinishedGame(), replayed()];
    expect(steps.length).to.be.below(movesOf(finished).length);
    await table.seats!.openHistory('guild');
    expect(shownBy(table).history).to.deep.equal({ step: steps.length - 1, steps: steps.length });

    const expectStep = (step: number) => {
      expect(shownBy(table).view('guild')).to.deep.equal(view(steps[step], 'guild'));
      expect(shownBy(table).view('guild')!.secrets).to.have.keys('guild');
      expect(shownBy(table).prompts('guild')).to.deep.equal([]);
    };
    for (let back = 2; back < 30; back++) {
      table.seats!.step(-1);
      expectStep(steps.length - back);
    }
    for (const step of [0, 200, 57, 58, 199]) {
      table.seats!.goTo(step);
      expectStep(step);
    }
    table.seats!.goTo(-5);
    table.seats!.goTo(NaN);
    expectStep(0);
    table.seats!.closeHistory();
    expect(shownBy(table).view()!.result).not.to.equal(null);
  });

  it("gives the log by the page, and a bot's seat only as a spectator has it", async () => {
    const table = await withFinishedGame();
    await table.seats!.openHistory('harkonnen');
    expect(shownBy(table).history!.steps).to.equal(movesOf(finished).filter((move) => !move.audience).length);
    await table.seats!.openHistory('guild');
    table.seats!.goTo(200);
    const pages = [table.seats!.log('guild')];
    while (pages[0].hasEarlier) pages.unshift(table.seats!.log('guild', (pages.length + 1) * 100));
    expect(pages.length).to.be.above(1);
    expect(pages.at(-1)!.entries).to.have.length(100);
    expect(pages[0].entries).to.deep.equal(logOf(replayed()[200], 'guild'));
    expect(shownBy(table).view('harkonnen')).to.deep.include({ seat: null, secrets: {}, hidden: null });
    expect(table.seats!.log('harkonnen').entries).to.deep.equal(logOf(replayed()[200], null, 100));
  });

  it('shows a covered screen the way through the chart as a spectator saw it', async () => {
    const table = await opened({ setup: PEOPLE_ONLY });
    for (let made = 0; made < 25; made++) {
      await answer(table);
      expect(table.seats!.flow(null)).to.deep.equal(flowAt(await exported(table), null));
    }
  });

  it('branches a new game from a step, and leaves the old one whole', async () => {
    const table = await withFinishedGame(true);
    const original = idOf(table);
    await table.seats!.openHistory('guild');
    table.seats!.goTo(100);
    const { id } = await done(table.branch('What if'));
    expect(shownBy(table)).to.nested.include({ 'game.id': id, 'game.name': 'What if', history: null });
    expect((await stored(id)).position).to.deep.equal(replayed()[100].position);
    expect(await storedMoves(original)).to.have.length(movesOf(finished).length);
  });

  it("takes back a person's last move with the bots' answers, in every tab", async () => {
    const table = await opened({ setup: AGAINST_BOTS });
    expect(shownBy(table).canTakeBack('atreides')).to.equal(false);
    table.pace.resume();
    await answer(table, 6);
    await until(table, nextAction);
    table.pace.pause();
    let before, action;
    do {
      [before, action] = [await exported(table), nextAction(shownBy(table))!];
      await table.seats!.play(action);
    } while (nextAction(shownBy(table)));
    table.pace.resume();
    await until(table, nextAction);
    table.pace.pause();
    const other = await opened();
    expect(movesOf(await exported(other)).length).to.be.above(movesOf(before).length + 1);

    expect(await table.seats!.takeBack('guild')).to.include({ ok: false });
    await done(table.seats!.takeBack('atreides'));
    expect(await stored(idOf(table))).to.deep.equal(before);
    await until(other, (snapshot) => nextAction(snapshot)?.prompt === action.prompt);
    expect(await exported(other)).to.deep.equal(before);
  });

  it('lets a host forbid taking back, and branching while the game goes on', async () => {
    const table = await opened({ setup: PEOPLE_ONLY, forbidTakeBack: true });
    const { seat } = nextAction(shownBy(table))!;
    await answer(table);
    expect([shownBy(table).canTakeBack(seat), shownBy(table).canBranch]).to.deep.equal([false, false]);
    expect([(await table.seats!.takeBack(seat)).ok, (await table.branch()).ok]).to.deep.equal([false, false]);
    expect(codesOf(table)).to.deep.equal(['take-back-forbidden']);
    expect(await storedMoves(idOf(table))).to.have.length(2);
    table.configure({ forbidTakeBack: false });
    expect(shownBy(table).canTakeBack(seat)).to.equal(true);
  });
});
