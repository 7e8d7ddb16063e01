// What `hard` and `brutal` make of the things that they cannot see.
import { describe, expect, test } from 'vitest';
import { diceFrom } from '../../src/bots/expert/dice.js';
import { setting, shifting } from '../../src/bots/expert/forecast/changes.js';
import { boardOf } from '../../src/bots/expert/forecast/reading.js';
import { shareAfter, shareOf } from '../../src/bots/expert/forecast/share.js';
import { slotOf } from '../../src/bots/expert/guess/arms.js';
import { handFrom } from '../../src/bots/expert/guess/hunches.js';
import { guessPosition } from '../../src/bots/expert/guess/position.js';
import { BRUTAL } from '../../src/bots/expert/index.js';
import { searchFrom } from '../../src/bots/expert/search.js';
import { accept } from '../../src/bots/expert/trials/play-on.js';
import { supposePledges } from '../../src/bots/expert/turns/replies.js';
import { make, Steps } from '../../src/bots/expert/turns/steps.js';
import { runAhead } from '../../src/engine/ahead.js';
import { seeded, shuffled } from '../../src/engine/chance.js';
import { brokenInvariants } from '../../src/engine/invariants.js';
import { discardsIn } from '../../src/engine/learned/discards.js';
import { pursesKnownTo } from '../../src/engine/learned/purses.js';
import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import { knownTo, view } from '../../src/engine/view.js';
import { workingCopyOf } from '../../src/engine/working-copy.js';
import { createBot, createGame, load, nextMove, play, prompts, save } from '../../src/headless.js';
import { richeseHas, staged, token } from '../engine/choam-richese/scenes.js';
import { at, atPhase } from '../table.js';
import { behindToken } from '../../src/packs/richese/bot/guess.js';

const searchOf = (seen, seed = 1) => searchFrom(seen, seen.seat, BRUTAL, seeded(seed));

/** Each position of a game between `medium` bots, with the move that is made in it. */
function* movesOf(options) {
  const bot = createBot({ level: 'medium', seed: options.seed });
  const bots = Object.fromEntries(options.factions.map((seat) => [seat, bot]));
  let game = createGame(options);
  for (let action; (action = nextMove(game, bots)); game = play(game, action).game) yield { game, action };
}

const drawn = shuffled(seeded(5), FACTIONS);

test.each([
  [drawn.slice(0, 6), 1],
  [drawn.slice(6), 2],
])('a guess among %j looks the same to its seat, keeps the invariants and can be played on', (factions, seed) => {
  let guesses = 0;
  for (const { game, action } of movesOf({ factions, seed, rules: 'advanced', modules: MODULES, lastTurn: 3 })) {
    const seen = view(game, action.seat);
    if (seen.phase === 'setup') continue;
    const guess = guessPosition(searchOf(seen, ++guesses));
    const [real, guessed] = [game.position, guess].map((position) => knownTo(position, action.seat));
    expect(guessed.players, action.prompt).toEqual(real.players);
    expect(guessed.secrets[action.seat].hand).toEqual(real.secrets[action.seat].hand);
    expect(brokenInvariants(guess.state), action.prompt).toEqual([]);
    const prompt = prompts(game, action.seat).find(({ id }) => id === action.prompt);
    runAhead(guess.chart, workingCopyOf(guess.state), accept(seen, prompt, action.answer));
  }
  expect(guesses).toBeGreaterThan(250);
});

test('a rival spends no more of a pledge than its ally has left', () => {
  const factions = { emperor: {}, guild: { spice: 2 }, atreides: { spice: 12 } };
  const board = boardOf(
    searchOf(atPhase('shipment', { factions, alliances: [['guild', 'atreides']] }).view('emperor')),
  );
  supposePledges(board);
  const steps = new Steps(board);
  for (const camp of board.camps.slice(1).reverse()) {
    const dearest = steps.shipments(camp, steps.targets(camp), (most) => [most]).sort((a, b) => b.price - a.price)[0];
    if (dearest) make(board, dearest);
  }
  expect(Math.min(...board.camps.map(({ spice }) => spice))).toBe(0);
});

test('no faction is ever the worse for more spice, more forces or better cards, whoever its ally is', () => {
  let allies = 0;
  const games = [3, 4].flatMap((seed) => [...movesOf({ factions: drawn.slice(3, 9), seed, rules: 'advanced' })]);
  for (const { game, action } of games) {
    if (!action.prompt.includes('/ship/')) continue;
    const board = boardOf(searchOf(view(game, action.seat)));
    const { me } = board;
    // However far ahead of its ally it is.
    me.fixed += 60;
    const gains = [
      setting(me, { spice: me.spice + 5 }),
      setting(me, { fixed: me.fixed + 1 }),
      shifting(board, me.reserves, 2),
    ];
    for (const gain of gains) expect(shareAfter(board, gain), action.prompt).toBeGreaterThan(shareOf(board));
    if (me.ally) allies++;
  }
  expect(allies).toBeGreaterThan(3);
});

test('the record gives each purse and the discards exactly while nobody is allied, and the same after a reload', () => {
  const factions = ['guild', 'emperor', 'harkonnen', 'fremen'];
  const purses = new Set<number>();
  let last;
  for (const { game } of movesOf({ factions, rules: 'advanced', seed: 4, lastTurn: 5, houseRules: ['no-alliances'] })) {
    const { secrets, hidden, learned, stack, battle } = game.position.state;
    if (stack.length > 0 || battle) continue;
    expect(pursesKnownTo(view(game, 'guild'), 'guild').emperor).toBe(secrets.emperor.spice);
    expect(discardsIn(learned).toSorted()).toEqual(hidden.treacheryDiscards.toSorted());
    purses.add(secrets.emperor.spice);
    last = game;
  }
  expect(purses.size).toBeGreaterThan(4);
  expect(view(load(save(last)), 'guild').learned).toEqual({ ...view(last, 'guild').learned, isWhole: true });
});

test('a No-Field token is taken to bring no more forces than the reserves hold', () => {
  const behind = (tanks: number) => {
    const richese = { forces: token('carthag:11'), tanks: { normal: tanks } };
    return behindToken(staged('shipment', { richese, guild: {} }, richeseHas({ hidden: 5 })).view('guild'), 'richese');
  };
  expect(behind(0)).toBeGreaterThan(2);
  expect(behind(18)).toBe(2);
});

describe('deduction', () => {
  test('clears a leader whom an opponent could have called a traitor', () => {
    const table = atPhase('battle', {
      factions: {
        fremen: { forces: at('carthag:11', 5), traitors: ['caid'] },
        emperor: { forces: at('carthag:11', 5), traitors: ['jamis'] },
      },
    });
    const risks = () =>
      ['stilgar', 'chani'].map((id) => searchOf(table.view('fremen')).hunches.traitors('emperor').get(id));
    const before = risks();
    table.skipTo('fremen', 'battle-plan').play('fremen', 'battle-plan', { leader: 'stilgar', dial: 0 }).finishPhase();
    expect(risks()[0]).toBeLessThan(before[0] / 10);
    expect(risks()[1]).toBeGreaterThan(before[1]);
  });

  test('takes a card that the Atreides bid for to be a good one', () => {
    const armedAfter = (bids: boolean) => {
      const table = atPhase('bidding', { factions: { guild: { spice: 9, hand: [] }, atreides: {}, emperor: {} } });
      table.play('guild', 'bid', { do: 'bid', amount: 1 });
      if (bids)
        table.play('atreides', 'bid', { do: 'bid', amount: 2 }).pass().play('guild', 'bid', { do: 'bid', amount: 3 });
      table.passUntil(() => table.hand('guild').length > 0);
      const [hunch, dice] = [searchOf(table.view('emperor')).hunches.hand('guild'), diceFrom(seeded(1))];
      return Array.from({ length: 100 }, () => handFrom(hunch, dice)).filter(([card]) => slotOf(card)).length;
    };
    expect(armedAfter(true)).toBeGreaterThan(armedAfter(false) + 25);
  });
});
