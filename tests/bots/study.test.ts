// Battle odds and suggestions.
import { describe, expect, test } from 'vitest';
import { openView } from '../../src/engine/view.js';
import { battleOdds, createGame, play, prompts, suggest, view } from '../../src/headless.js';

const BATTLE =
  'turn 3; storm 1; Guild: 6 Carthag; Harkonnen: 4 Carthag; Fremen: 5 Sietch Tabr; battle: Guild v Harkonnen in Carthag';
const SHIPMENT =
  "turn 3; Shipment; storm 1; Guild: 6 Tuek's Sietch, 3 Habbanya Sietch; Harkonnen: 9 Carthag; Fremen: 5 Sietch Tabr";

const due = (game) => prompts(game, 'guild').find(({ required }) => required);
const planned = (game, answer) => ({
  seat: 'guild',
  prompt: due(game).id,
  answer: { ...due(game).default, leader: 'staban-tuek', ...answer },
});
const oddsIn = (position, answer) => {
  const game = createGame({ seed: 1, position });
  return battleOdds(view(game, 'guild'), planned(game, answer));
};

describe('the odds of a battle', () => {
  test('are certain where nothing is unseen, and count the forces that a win costs', () => {
    expect(oddsIn(`${BATTLE}; Guild traitors: Staban Tuek`, { dial: 5 })).toMatchObject({
      win: 1,
      forcesLost: 5,
      leaderLost: 0,
      turns: [],
    });
    const lost = oddsIn(BATTLE.replace('4 Carthag', '4 Carthag; Harkonnen dead: Umman Kudu'), {
      leader: 'guild-rep',
      dial: 0,
    });
    expect(lost).toMatchObject({ win: 0, forcesLost: 6 });
  });

  test('rise with the dial, name what would turn them, and say what they assume', () => {
    const position = `${BATTLE}; Guild hand: Shield; Harkonnen hand: 2 ?; Harkonnen traitors: ?`;
    const [low, high] = [1, 5].map((dial) => oddsIn(position, { dial, defense: 'shield' }));
    expect(high.win).toBeGreaterThan(low.win);
    expect(high.turns.map(({ by }) => by)).toEqual(expect.arrayContaining(['weapon', 'traitor']));
    expect(high.turns.find(({ by }) => by === 'traitor')).toMatchObject({ leader: 'staban-tuek', win: 0 });
    const unarmed = oddsIn(position.replace('2 ?', '4 ?'), { dial: 3 });
    expect(unarmed.turns.map(({ by }) => by)).not.toContain('defense');
    expect(high.assumes[0]).toContain('unknown to you: 2 of 2');
  });

  test('are refused for an illegal plan, and for another seat’s', () => {
    expect(() => oddsIn(BATTLE, { dial: 9 })).toThrow(/^action: /);
    const game = createGame({ position: BATTLE });
    expect(() => battleOdds(view(game, 'fremen'), planned(game, { dial: 1 }))).toThrow();
  });
});

test('suggestions are legal, differ, come best first, and find a win', () => {
  const game = createGame({ seed: 1, position: `${SHIPMENT}; done: Harkonnen, Fremen` });
  const suggestions = suggest(view(game, 'guild'), due(game), { count: 4 });
  const chances = suggestions.map(({ chance }) => chance);
  expect(suggestions.map(({ action }) => play(game, action).ok)).toEqual(suggestions.map(() => true));
  expect(new Set(suggestions.map(({ action }) => JSON.stringify(action))).size).toBe(suggestions.length);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect([suggestions.length > 1, chances[0] > 0.9, suggestions[0].action.answer.to]).toEqual([
    true,
    true,
    'arrakeen:10',
  ]);
  expect(() => suggest(view(game, 'guild'), due(game), { count: 0 })).toThrow('count');
});

test.each([BATTLE, SHIPMENT])(
  'twin games give a seat the same odds and suggestions, even with open hands: game %#',
  (position) => {
    const twins = ['Lasgun, Snooper; Harkonnen traitors: Staban Tuek', 'Kulon, Baliset; Harkonnen traitors: Jamis'].map(
      (secrets, seed) =>
        createGame({ seed, position: `${position}; Guild hand: Shield, Chaumas; Harkonnen hand: ${secrets}` }),
    );
    const analysed = (game, seen) => [
      suggest(seen, due(game)),
      position === BATTLE && battleOdds(seen, planned(game, { dial: 3, defense: 'shield' })),
    ];
    const [first, ...others] = twins.flatMap((game) =>
      [view(game, 'guild'), openView(game, 'guild')].map((seen) => analysed(game, seen)),
    );
    expect(first[0].length).toBeGreaterThan(1);
    expect(others).toEqual([first, first, first]);
  },
);
