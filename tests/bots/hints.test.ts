import { expect, test } from 'vitest';
import { hintFor } from '../../src/bots/hints/hint.js';
import { finished } from '../../src/bots/tactic.js';
import { format } from '../../src/engine/words/format.js';
import { createGame, play, prompts, view } from '../../src/headless.js';
import { at, atPhase } from '../table.js';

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

test('a hint names the rival that it would stop', () => {
  const forces = { ...at('carthag:11', 9), ...at('arrakeen:10', 9), ...at('sietch-tabr:14', 2) };
  const table = atPhase('shipment', {
    done: ['harkonnen'],
    factions: { emperor: {}, harkonnen: { forces }, guild: {} },
  });
  const { answer, reason } = finished(hintFor(table.view('emperor'), table.prompt('emperor', 'ship'), 1));
  expect(answer).toMatchObject({ from: 'reserves', to: 'sietch-tabr:14' });
  expect(format(reason.code, reason.facts)).toMatch(/Harkonnen could win this turn, unless Sietch Tabr is taken/);
});
