// Looking back through a game, taking back, and branching.
import type { Game, History } from '../../engine/game.js';
import type { FactionId } from '../../engine/ids.js';
import { isShownTo } from '../../engine/view.js';
import { gameAt } from '../../storage/line.js';
import { newToken } from '../../storage/records.js';
import { keep, seated } from './keeping.js';
import { isPersonPlaying } from './moves.js';
import { type Change, type Desk, NOT_POSSIBLE, type Sitting } from './sitting.js';

export interface Past {
  seat: FactionId | null;
  /** Where each step ends, the earliest first. */
  stops: History[];
  step: number;
  game: Game;
}

/** A step is a move that the seat saw, with all the unseen ones after it: those may have closed a window. */
export function pastOf(game: Game, seat: FactionId | null): Past {
  const stops = [game.history];
  for (let link = game.history; link.earlier; link = link.earlier) {
    if (isShownTo(link.move, seat)) stops.push(link.earlier);
  }
  return { seat, stops: stops.reverse(), step: stops.length - 1, game };
}

export function pastAt(past: Past, wanted: number): Past {
  const step = Math.max(0, Math.min(past.stops.length - 1, Math.round(wanted)));
  const stop = past.stops[step];
  return stop && step !== past.step ? { ...past, step, game: gameAt(past.game, stop) } : past;
}

/** The link before a person's last move. */
export function beforeLastMove({ game, label }: Sitting, seat: FactionId): History | null {
  if (!isPersonPlaying(label, seat)) return null;
  let link: History | null = game.history;
  while (link && link.move.action?.seat !== seat) link = link.earlier;
  return link?.earlier ?? null;
}

export const mayBranch = (desk: Desk, { game }: Sitting): boolean =>
  !desk.settings.forbidTakeBack || game.position.state.result !== null;

const FORBIDDEN: Change = { failure: { code: 'take-back-forbidden' } };

export async function takeBack(desk: Desk, sitting: Sitting | null, seat: FactionId): Promise<Change> {
  if (desk.settings.forbidTakeBack) return FORBIDDEN;
  const link = sitting && beforeLastMove(sitting, seat);
  return link ? keep(desk, sitting, (latest) => ({ ...latest, game: gameAt(sitting.game, link) })) : NOT_POSSIBLE;
}

export async function branch(desk: Desk, sitting: Sitting | null, from?: Game, name?: string): Promise<Change> {
  if (!sitting) return NOT_POSSIBLE;
  if (!mayBranch(desk, sitting)) return FORBIDDEN;
  const label = { ...sitting.label, name: String(name ?? sitting.label.name) };
  const id = newToken();
  return { sitting: await seated(desk, { id, label, game: from ?? sitting.game }), reply: { id } };
}
