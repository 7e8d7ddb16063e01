// A game's history as a line of moves.
import { applied, reverted } from './difference.js';
import type { Game, History, Move } from './game.js';

/** Adds moves, the earliest first, to a history. There must be a move or a history. */
export const linked = (moves: Move[], base: History | null = null): History =>
  moves.reduce<History | null>((earlier, move) => ({ move, earlier }), base)!;

/** The moves of a history that another does not have, the earliest first. */
export function movesSince(history: History, base: History | null): Move[] {
  const moves: Move[] = [];
  for (let link: History | null = history; link; link = link.earlier) {
    while (base && base.move.number > link.move.number) base = base.earlier;
    if (base?.move === link.move) break;
    moves.push(link.move);
  }
  return moves.reverse();
}

/** The same game at an earlier or a later link of its line. No rule is run. */
export function gameAt({ position, history }: Game, link: History): Game {
  if (link.move === history.move) return { position, history: link };
  const isEarlier = link.move.number < history.move.number;
  const changes = (isEarlier ? movesSince(history, link) : movesSince(link, history)).flatMap(
    (move) => move.difference,
  );
  return { position: isEarlier ? reverted(position, changes.reverse()) : applied(position, changes), history: link };
}
