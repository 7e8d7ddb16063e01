import { expect } from 'vitest';
import { readNotation } from '../../src/engine/notation/read.js';
import { situationOf, withoutSecrets } from '../../src/engine/notation/seen.js';
import { writeNotation } from '../../src/engine/notation/write.js';
import { openView, view } from '../../src/engine/view.js';
import { stagedTable } from '../../src/machines/create.js';
import { positionsOf } from './positions.js';

const onTable = ({ turn, storm, spice, shieldWallDestroyed, players, options }) => ({
  ...{ turn, storm, spice, shieldWallDestroyed, rules: options.rules, modules: options.modules.toSorted() },
  players: options.factions.toSorted().map((seat) => {
    const { circle, ally, spiceInFront, forces } = players[seat];
    return { seat, circle, ally, spiceInFront, forces };
  }),
});

const behindShields = ({ secrets, options }) =>
  options.factions.toSorted().map((seat) => [secrets[seat].spice, secrets[seat].hand]);

/** Takes the positions of one game through the notation and back, from each kind of view. It gives how many there were. */
export function checkRoundTrips(seed: number, every: number): number {
  let count = 0;
  for (const game of positionsOf(seed, every)) {
    const { state } = game.position;
    const seat = state.options.factions[count++ % state.options.factions.length];
    const views = { spectator: view(game), seat: view(game, seat), teacher: openView(game, seat) };
    const open = writeNotation(situationOf(views.spectator));
    for (const [whose, seen] of Object.entries(views)) {
      const situation = situationOf(seen);
      const text = writeNotation(situation);
      const about = `seed ${seed}, ${whose}: ${text}`;
      expect(readNotation(text), about).toEqual(situation);
      expect(writeNotation(withoutSecrets(situation, seen)), about).toBe(open);
      let staged;
      expect(() => (staged = stagedTable({ position: text, seed })), about).not.toThrow();
      expect(onTable(staged), about).toEqual(onTable(state));
      if (whose === 'teacher') expect(behindShields(staged), about).toEqual(behindShields(state));
    }
  }
  return count;
}
