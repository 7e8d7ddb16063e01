// A thread in which bots think.
import { constants, setPriority } from 'node:os';
import '../../src/packs/at-hand.js';
// A search plays its answers out by the charts.
import '../../src/machines/play.js';
import { type BotLevel, decide } from '../../src/bots/bot.js';
import { finished } from '../../src/bots/tactic.js';
import type { Action } from '../../src/engine/game.js';
import { promptsOf, type View } from '../../src/engine/view.js';

export interface Question {
  level: BotLevel;
  seed: number;
  view: View;
  /** The prompt's id. */
  prompt: string;
}

// Moves come before thoughts. Only Linux gives a thread a priority of its own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

export default ({ level, seed, view, prompt }: Question): Action | null =>
  finished(
    decide(
      level,
      seed,
      view,
      promptsOf(view).find(({ id }) => id === prompt)!,
    ),
  ).action;
