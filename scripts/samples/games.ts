// Picks, from games between bots, a saved game for each state in which the chart waits.
import type { Game, History } from '../../src/engine/game.js';
import { chartOf } from '../../src/engine/interrupts/frames.js';
import { gameAt, linked, movesSince } from '../../src/engine/line.js';
import { packsOf } from '../../src/engine/packs/box.js';
import { createGame, type GameOptions, play, prompts, save } from '../../src/headless.js';
import { activeStates } from '../soak/chart-states.js';
import { soakGame } from '../soak/game.js';

const MOVES_KEPT = 3;

/** A worm waits only while the Fremen decide on their ally, which is too rare to leave to chance. */
const WORM_AND_ALLY: GameOptions = {
  factions: ['fremen', 'emperor', 'guild'],
  seed: 1,
  position: {
    turn: 2,
    phase: 'blow',
    alliances: [['fremen', 'emperor']],
    lastBlows: ['old-gap'],
    spiceDeck: ['worm', 'red-chasm'],
    factions: { emperor: { forces: { 'old-gap:10': { normal: 3 } } } },
  },
};

/** So is a shipment that the Guild may stop. */
function guildMayStop(): Game {
  let game = createGame({
    seed: 1,
    factions: ['emperor', 'guild'],
    rules: 'advanced',
    position: { turn: 2, phase: 'shipment', factions: { guild: { hand: ['karama'] } } },
  });
  for (const [seat, answer] of [
    ['guild', { when: 'wait' }],
    ['emperor', { forces: { reserves: { normal: 3 } }, to: 'arrakeen:10' }],
  ] as const) {
    const outcome = play(game, { seat, prompt: prompts(game, seat).find(({ required }) => required)!.id, answer });
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    game = outcome.game;
  }
  return game;
}

/** Without its early moves, which would make each file a hundred times as large. */
const shortened = ({ position, history }: Game): Game => ({
  position,
  history: linked(movesSince(history, null).slice(-MOVES_KEPT)),
});

/** Each file by its name: an interruption, a state of the chart, or a pack after its first turn, that no earlier file shows. */
export function sampleGames(games: number): Map<string, string> {
  const [files, shown] = [new Map<string, string>(), new Set<string>()];
  const played = Array.from({ length: games }, (_, at) => soakGame(at + 1).game);
  for (let game of [createGame(WORM_AND_ALLY), guildMayStop(), ...played]) {
    for (let link: History | null = game.history; link; link = link.earlier) {
      game = gameAt(game, link);
      const { chart, state } = game.position;
      const packs = state.turn > 1 && !state.result ? packsOf(state.options).map(({ id }) => `pack.${id}`) : [];
      const interruptions = state.stack.map((frame) => `interruption.${chartOf(frame)}.${frame.step}`);
      const names = [...interruptions, ...activeStates(chart), ...packs];
      const fresh = names.find((name) => !shown.has(name));
      if (!fresh) continue;
      for (const name of names) shown.add(name);
      files.set(fresh, save(shortened(game)));
    }
  }
  return files;
}
