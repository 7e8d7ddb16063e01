// A game from its options, at its start or at a staged position. A table fetches this only for the latter.
import type { Game } from '../engine/game.js';
import { withPosition } from '../engine/notation/options.js';
import { checkOptions } from '../engine/setup/options.js';
import type { WrittenOptions } from '../engine/setup/game-options.js';
import { gameOptions } from '../engine/setup/position.js';
import { stage } from '../engine/setup/stage.js';
import { newTable } from '../engine/setup/table.js';
import type { StoredState } from '../engine/state.js';
import { begin } from './play.js';
import { watchDeal } from './stepping/automatic.js';

/** Throws an error that names the field and the cause, if the options are not those of a legal game. */
export function createGame(options: WrittenOptions): Game {
  return begin(stagedTable(options));
}

export function stagedTable(options: WrittenOptions): StoredState {
  const checked = checkOptions(withPosition(options), gameOptions);
  const table = newTable(checked);
  if (checked.position) stage(table, checked.position);
  return table;
}

/** `createGame`, with its automatic steps noted. */
export const dealWatched = (options: WrittenOptions): Game => watchDeal(() => createGame(options));
