import '../../src/packs/at-hand.js';
import { decide } from '../../src/bots/bot.js';
import { finished } from '../../src/bots/tactic.js';
import { type BotLevel, type FactionId, nextMove, play } from '../../src/headless.js';
import type { Table } from '../table.js';

/** It fails where a bot in play would fall back on the default. */
export const botAt = (level: BotLevel, seed = 1) => ({
  choose(view, prompt) {
    const { action, fault } = finished(decide(level, seed, view, prompt));
    if (fault) throw fault;
    return action;
  },
});

export const answerOf = (level: BotLevel, table: Table, seat: FactionId, kind: string, seed = 1) =>
  botAt(level, seed).choose(table.view(seat), table.prompt(seat, kind))?.answer;

/** Bots play these seats until the game waits for another. */
export function letPlay(level: BotLevel, table: Table, seats: FactionId[]) {
  const bots = Object.fromEntries(seats.map((seat) => [seat, botAt(level)]));
  for (let action; !table.waiting.some((each) => each.endsWith(' pause')) && (action = nextMove(table.game, bots));)
    table.game = play(table.game, action).game;
  return table;
}
