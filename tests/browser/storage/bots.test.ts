import { expect } from 'chai';
import type { Bot } from '../../../src/bots/bot.js';
import { movesOf } from '../../../src/engine/game.js';
import { CLASSIC_FACTIONS, PHASES } from '../../../src/engine/ids.js';
import type { Happening } from '../../../src/host/messages.js';
import type { LocalGames } from '../../../src/local/games.js';
import {
  AGAINST_BOTS,
  answer,
  BOTS_ONLY,
  codesOf,
  connected,
  done,
  exported,
  idOf,
  nextAction,
  shownBy,
  watch,
} from './tables.js';
import { opened, pause, PEOPLE_ONLY, replace, stored, storedMoves, until } from './tables.js';

const publicMoves = async (table: LocalGames) =>
  movesOf(await exported(table)).filter(({ action, audience }) => action && !audience);

const reaches = (table: LocalGames, phase: string) => until(table, ({ view }) => view()?.phase === phase);

async function expectNoMove(table: LocalGames) {
  const before = await exported(table);
  await pause(150);
  expect(await stored(idOf(table))).to.deep.equal(before);
}

describe('bots at a table', () => {
  it('play a whole game, paced and announced for each public move and for no secret one', async () => {
    const DELAY = 4321;
    let delays = 0;
    replace(
      window,
      'setTimeout',
      (real) =>
        (run: () => void, wait = 0) =>
          real(run, wait === DELAY ? (delays++, 0) : wait),
    );
    const table = await opened({ setup: { ...BOTS_ONLY, factions: [...CLASSIC_FACTIONS], lastTurn: 3 }, delay: DELAY });
    const heard: Happening[] = [];
    table.seats!.happenings.add((happening) => heard.push(happening));
    watch(table, ({ saved, view }) => {
      if (saved !== 'saved' || view()!.stack.some(({ kind }) => kind === 'karama')) heard.push('a tell' as never);
    });
    table.pace.resume();
    await reaches(table, 'end');

    const [all, seen] = [await storedMoves(idOf(table)), await publicMoves(table)];
    expect(all.filter(({ audience }) => audience)).not.to.deep.equal([]);
    const moves = heard.filter(({ type }) => type === 'change') as Extract<Happening, { type: 'change' }>[];
    expect(moves.map(({ seat }) => seat)).to.deep.equal(seen.map(({ action }) => action!.seat));
    expect(delays).to.equal(seen.length);
    expect(heard.filter(({ type }) => type === 'end')).to.deep.equal([heard.at(-1)]);
    expect(moves[20]).to.have.all.keys('type', 'seat', 'turn', 'phase');
    const phases = heard.flatMap((each) => (each.type === 'phase' ? `${each.turn} ${each.phase}` : []));
    expect(phases.slice(0, 18)).to.deep.equal([1, 2].flatMap((turn) => PHASES.map((phase) => `${turn} ${phase}`)));
    // A window shows only where a bot is about to play in it, which everyone will see.
    const plays = seen.filter(({ action }) => action!.answer.reply === 'play');
    expect(heard.filter((each) => typeof each === 'string').length).to.be.at.most(plays.length);
  });

  it('make one public move for each step, and none while paused', async () => {
    const table = await opened({ setup: BOTS_ONLY, delay: 60_000 });
    for (let step = 0; step < 12; step++) {
      const heard = new Promise((resolve) => table.seats!.happenings.add(resolve));
      table.pace.step();
      await heard;
    }
    await expectNoMove(table);
    expect(await publicMoves(table)).to.have.length(12);
  });

  const waits: [string, (table: LocalGames) => unknown, (table: LocalGames) => unknown][] = [
    ['a long delay', (table) => table.pace.setDelay(60_000), (table) => table.pace.setDelay(0)],
    ['an open form', (table) => table.pace.hold(true), (table) => table.pace.hold(false)],
    ['a look at the past', (table) => table.seats!.openHistory(null), (table) => table.seats!.closeHistory()],
    [
      'a look at the past that open hands end',
      (table) => table.seats!.openHistory(null),
      (table) => table.configure({ openHands: true }),
    ],
    ['a detached element', (table) => table.disconnect(), (table) => table.connect()],
    ['a hidden page', () => dispatchEvent(new Event('pagehide')), () => dispatchEvent(new Event('pageshow'))],
  ];
  for (const [what, stop, goOn] of waits) {
    it(`wait for ${what}, and then go on`, async () => {
      const table = connected({ setup: BOTS_ONLY });
      await reaches(table, 'bidding');
      await stop(table);
      await expectNoMove(table);
      goOn(table);
      await reaches(table, 'shipment');
    });
  }

  it("take over a person's seat and hand it back, which is stored", async () => {
    const table = connected({ setup: AGAINST_BOTS });
    const action = nextAction(await until(table, nextAction))!;
    expect(await table.seats!.handBack('guild')).to.include({ ok: false });
    table.pace.pause();
    await done(table.seats!.takeOver('atreides'));
    expect(shownBy(table).prompts('atreides')).to.deep.equal([]);
    expect(await table.seats!.play(action)).to.include({ ok: false });
    table.disconnect();

    const again = connected({ setup: AGAINST_BOTS });
    await reaches(again, 'shipment');
    expect(shownBy(again).view('atreides')!.secrets).to.have.keys('atreides');
    await done(again.seats!.handBack('atreides'));
    await answer(again);
  });

  const unsound: [string, Bot['choose']][] = [
    ['throw', () => expect.fail('A bot is broken.')],
    ['are refused', (_view, { seat, id }) => ({ seat, prompt: id, answer: null as never })],
    ['say nothing', () => null],
  ];
  for (const [what, choose] of unsound) {
    it(`that ${what} give the default answers`, async () => {
      const table = connected({ setup: BOTS_ONLY }, { think: async (_bot, view, prompt) => choose(view, prompt) });
      await reaches(table, 'shipment');
      expect(codesOf(table)).to.deep.equal([]);
    });
  }
});

describe('several tables on one game', () => {
  it('that open a new page at once share one game', async () => {
    const tables = await Promise.all([1, 2, 3].map(() => opened({ setup: { ...PEOPLE_ONLY, seed: undefined } })));
    expect(new Set(tables.map(idOf)).size).to.equal(1);
    expect(await tables[0].library.list()).to.have.length(1);
  });

  it('apply one of two competing moves, and tell the other', async () => {
    const tables = [await opened({ setup: PEOPLE_ONLY }), await opened()];
    const action = nextAction(shownBy(tables[0]))!;
    const outcomes = await Promise.all(tables.map((table) => table.seats!.play(action)));
    expect(outcomes).to.have.deep.members([{ ok: true }, { ok: false, notice: { code: 'overtaken' } }]);
    expect(shownBy(tables[0]).view('guild')).to.deep.equal(shownBy(tables[1]).view('guild'));
    expect(await storedMoves(idOf(tables[0]))).to.have.length(2);
    expect(await tables[0].seats!.play(action)).to.nested.include({ 'refusal.code': 'action/stale' });
  });

  it('lose neither a new name nor a move that are made at once', async () => {
    const [one, two] = [await opened({ setup: PEOPLE_ONLY }), await opened()];
    await Promise.all([done(one.library.rename(idOf(one), 'First')), answer(two)]);
    await Promise.all([answer(two), done(one.library.rename(idOf(one), 'Second'))]);
    await until(two, ({ game }) => game!.name === 'Second');
    expect(await storedMoves(idOf(one))).to.have.length(3);
  });

  it('keep in memory a game that another has deleted', async () => {
    const [one, two] = [await opened({ setup: PEOPLE_ONLY }), await opened()];
    await done(one.library.delete(idOf(one)));
    await until(two, ({ saved }) => saved === 'unsaved');
    await answer(two);
    expect(await one.library.list()).to.deep.equal([]);
  });

  it('obey the pause of the one that was last used', async () => {
    const one = connected({ setup: BOTS_ONLY });
    await reaches(one, 'bidding');
    const two = connected();
    await reaches(two, 'shipment');
    one.pace.pause();
    await pause(300);
    await expectNoMove(one);
  });

  it('make each bot move once without Web Locks, as on plain http', async () => {
    Object.defineProperty(navigator, 'locks', { value: undefined, configurable: true });
    try {
      const setup = { ...BOTS_ONLY, lastTurn: 1 };
      const tables = [connected({ setup }), connected({ setup }), connected({ setup, page: 'alone' })];
      await Promise.all(tables.map((table) => reaches(table, 'end')));
      expect(await stored(idOf(tables[0]))).to.deep.equal(await stored(idOf(tables[2])));
      expect(tables.flatMap(codesOf)).to.deep.equal([]);
    } finally {
      Reflect.deleteProperty(navigator, 'locks');
    }
  });
});
