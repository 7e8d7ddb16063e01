// Two pages of one browser on one game.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { movesOf } from '../../src/engine/game.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { createGame } from '../../src/machines/create.js';
import { play } from '../../src/machines/play.js';
import type { Setup } from '../../src/local/setup.js';
import type { harness as inPage } from './harness.js';
import { replayed, withPages } from './stage.js';

declare const harness: typeof inPage;

const SIX: Setup = { factions: [...CLASSIC_FACTIONS], seed: 7, people: [] };

const connect = (page: Page, setup: Setup) => page.evaluate((setup) => harness.connect('race', setup), setup);

const storedMoves = async (page: Page, id: string) =>
  movesOf(replayed(await page.evaluate((id) => harness.stored(id), id)).at(-1)!).slice(1);

/** Both pages answer each prompt at the same instant. Throws unless the winners' moves are just what is stored. */
export const racePeople = (moves: number) =>
  withPages(async (newPage) => {
    const pages = [await newPage(), await newPage()];
    const ids = await Promise.all(pages.map((page) => connect(page, { ...SIX, people: [...CLASSIC_FACTIONS] })));
    assert.equal(ids[0], ids[1]);
    const tally = { wins: [0, 0], overtaken: 0, alreadyCaughtUp: 0 };
    let expected = createGame({ factions: SIX.factions, seed: SIX.seed, sharedScreen: SIX.factions });
    for (let move = 1; move <= moves; move++) {
      const actions = await Promise.all(pages.map((page, at) => page.evaluate((seed) => harness.choose(seed)!, at)));
      assert.equal(actions[0].prompt, actions[1].prompt, 'The page that lost has not caught up.');
      const time = Date.now() + 15;
      const outcomes = await Promise.all(
        pages.map((page, at) =>
          page.evaluate(({ time, action }) => harness.playAt(time, action), { time, action: actions[at] }),
        ),
      );
      const winner = outcomes.findIndex(({ ok }) => ok);
      const loss = outcomes[1 - winner];
      assert(winner >= 0 && !loss.ok, `Move ${move} was not made exactly once: ${JSON.stringify(outcomes)}`);
      assert.match(loss.notice?.code ?? loss.refusal!.code, /^(overtaken|action\/stale)$/);
      tally.wins[winner]++;
      tally[loss.notice ? 'overtaken' : 'alreadyCaughtUp']++;
      const outcome = play(expected, actions[winner]);
      assert(outcome.ok);
      expected = outcome.game;
    }
    const [one, two] = await Promise.all(pages.map((page) => page.evaluate(() => harness.seen())));
    assert.deepEqual(JSON.parse(one), JSON.parse(two));
    const stored = await storedMoves(pages[0], ids[0]);
    assert.deepEqual(stored, JSON.parse(JSON.stringify(movesOf(expected).slice(1))));
    return tally;
  });

/** Bots play in two pages, and the one that leads is closed. Gives the public moves before and after that. */
export const raceBots = (moves: number) =>
  withPages(async (newPage) => {
    const [follower, leader] = [await newPage(), await newPage()];
    const id = await connect(follower, SIX);
    await connect(leader, SIX);
    await leader.evaluate((moves) => harness.hearMore(moves), moves);
    await leader.close();
    const before = await follower.evaluate(() => harness.hearMore(1));
    await follower.evaluate((moves) => harness.hearMore(moves), moves);
    const stored = (await storedMoves(follower, id)).filter(({ audience }) => !audience).length;
    assert.equal(await follower.evaluate(() => harness.hear(0)), stored, 'A page did not hear of each move once.');
    return { before, after: stored - before };
  });
