import type { Difference } from './difference.js';
import type { FactionId } from './ids.js';
import type { Answer } from './prompts/fields.js';
import type { Known, StoredState } from './state.js';
import type { LogEntry } from './words/facts.js';

/** A seat's answer to one prompt, which it names by id. */
export interface Action {
  seat: FactionId;
  prompt: string;
  answer: Answer;
}

/** The active states of the chart, nested by name. */
export type ChartValue = string | { [state: string]: ChartValue | undefined };

/** All that is needed to play on. */
export interface Position {
  chart: ChartValue;
  state: StoredState;
}

/** What one seat knows of a position. */
export interface KnownPosition extends Known {
  /** @internal */
  chart: ChartValue;
}

export interface Move {
  /** Move 0 is the deal, and has no action. */
  number: number;
  action: Action | null;
  /** Who may know that the move was made. Everyone, when it is left out. */
  audience?: FactionId[];
  /** A host made it for a person: by a standing order, because a secret window was skipped, or because time ran out. */
  isAutomatic?: true;
  log: LogEntry[];
  /** From the position before to the one after. Empty for the deal. */
  difference: Difference;
}

/** The latest move first. Games that branch from one another share their past. */
export interface History {
  move: Move;
  /** `null` before the deal, or until earlier moves have been read from storage. Nothing else ever changes it. */
  earlier: History | null;
}

declare const OPAQUE: unique symbol;

/** An immutable value: `play` gives a new game and leaves this one as it is. */
export interface Game {
  /** @internal */
  readonly position: Position;
  /** @internal */
  readonly history: History;
  /** Never there. It keeps other values from passing for a game, whose contents are not public. */
  readonly [OPAQUE]?: never;
}

/** The moves in memory, the earliest first. */
export function movesOf(game: Game): Move[] {
  const moves: Move[] = [];
  for (let link: History | null = game.history; link; link = link.earlier) moves.push(link.move);
  return moves.reverse();
}
