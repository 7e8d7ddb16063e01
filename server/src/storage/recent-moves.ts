// How much of a game's history a node holds in memory, and in what form.
import type { History, Move } from '../../../src/engine/game.js';
import { withLazy } from '../../../src/engine/lazy.js';
import { RECENT_ENTRIES } from '../../../src/engine/view.js';
import type { Label } from '../../../src/storage/label.js';

/**
 * The earliest link that a new viewer needs, or `null` if the history does not reach back so far. A viewer is first
 * shown a page of the log and its own last move, and how many moves those take must not show.
 */
export function earliestNeeded(history: History, { people, bots }: Label): History | null {
  const unmoved = new Set(people.filter((seat) => !bots[seat]));
  let entries = 0;
  for (let link: History | null = history; link; link = link.earlier) {
    const { number, action, isAutomatic, log } = link.move;
    entries += log.filter(({ audience }) => !audience).length;
    if (number === 0 || (entries > RECENT_ENTRIES && unmoved.size === 0)) return link;
    if (!isAutomatic) unmoved.delete(action!.seat);
  }
  return null;
}

export function oldestLinkOf(history: History): History {
  let link = history;
  while (link.earlier) link = link.earlier;
  return link;
}

/**
 * Keeps a move's difference as text until a step back reads it. As objects those of all rooms would be most of what
 * the garbage collector has to walk.
 */
export function packed(move: Move): Move {
  const text = JSON.stringify(move.difference);
  return withLazy(move, 'difference', () => JSON.parse(text) as Move['difference']);
}
