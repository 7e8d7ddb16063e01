import { expect, test } from 'vitest';
import { hintFor } from '../../src/bots/hints/hint.js';
import { finished } from '../../src/bots/tactic.js';
import { format } from '../../src/engine/words/format.js';
import { createGame, play, prompts, view } from '../../src/headless.js';
import { at, atPhase } from '../table.js';
import { BATTLES } from './staged/battles.js';
import { POWERS } from './staged/powers.js';
import { TURNS } from './staged/turns.js';

test('a game played by hints alone has a legal answer and a whole sentence at every step', () => {
  const options = { rules: 'advanced', modules: ['leader-skills', 'homeworlds'], seed: 2, lastTurn: 2 } as const;
  let game = createGame({ seed: 1, factions: ['atreides', 'fremen', 'bene-gesserit'], ...options });
  const codes = new Set<string>();
  for (let prompt; (prompt = prompts(game).find(({ required }) => required));) {
    const { answer, reason } = finished(hintFor(view(game, prompt.seat), prompt, 1));
    expect(format(reason.code, reason.facts)).toMatch(/^[^{}/]+\.$/);
    expect(prompt.form(answer!).answer).toEqual(answer);
    const outcome = play(game, { seat: prompt.seat, prompt: prompt.id, answer: answer! });
    expect(outcome.refusal).toBeUndefined();
    game = outcome.game;
    codes.add(reason.code);
  }
  expect(codes.size).toBeGreaterThan(8);
});

const reasonFor = (table, seat, kind) => {
  const { reason } = finished(hintFor(table.view(seat), table.prompt(seat, kind), 1));
  return format(reason.code, reason.facts);
};

test('a hint names the rival that it would stop, and the odds', () => {
  const forces = { ...at('carthag:11', 9), ...at('arrakeen:10', 9), ...at('sietch-tabr:14', 2) };
  const table = atPhase('shipment', {
    done: ['harkonnen'],
    factions: { emperor: {}, harkonnen: { forces }, guild: {} },
  });
  const { answer } = finished(hintFor(table.view('emperor'), table.prompt('emperor', 'ship'), 1));
  expect(answer).toMatchObject({ from: 'reserves', to: 'sietch-tabr:14' });
  expect(reasonFor(table, 'emperor', 'ship')).toMatch(
    /^Stops Harkonnen from winning with Sietch Tabr; wins that battle/,
  );
});

test.each([
  ['the Guild blows up', 'battle-plan', /^Blows up Tuek's Sietch \d times in 10, so that Harkonnen cannot/],
  ['the Emperor leads with Fenring', 'battle-plan', /^Beats every plan that Guild could make, unless Hasimir Fenring/],
  ['the Fremen keep Otheym', 'battle-plan', /^Your best try would win/],
  ['the Fremen land at a distance', 'ship', /^Goes for the win with Habbanya Sietch/],
  ['the Guild, with two spice', 'ship', /^Collects about 4 spice in The Minor Erg/],
  ['Moritani step out', 'move', /in Rock Outcroppings out of the way of the storm/],
  [
    'CHOAM sends the lone force',
    'trip-to-gamont',
    /^Cuts the chance of a win for Emperor this turn from 100 in 100 to 0/,
  ],
])('where %s, the hint gives what the search found', (title, kind, reason) => {
  const { table, seat } = [...BATTLES, ...TURNS, ...POWERS].find((each) => each.title.startsWith(title));
  expect(reasonFor(table().skipTo(seat, kind), seat, kind)).toMatch(reason);
});
