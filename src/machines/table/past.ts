// Moving about in a history that is open, and taking a move back.
import type { History } from '../../engine/game.js';
import type { FactionId } from '../../engine/ids.js';
import { gameAt } from '../../engine/line.js';
import type { Direction, Stride } from '../stepping/points.js';
import { keep } from './keeping.js';
import { mayActFor } from './moves.js';
import { type Change, type Desk, NOT_POSSIBLE, type Past, type Sitting } from './sitting.js';

export function pastAt(past: Past, wanted: number): Past {
  const { stops } = past.timeline;
  const point = stops[Math.max(0, Math.min(stops.length - 1, Math.round(wanted)))];
  return point && point !== past.point ? { ...past, point } : past;
}

/** A stride that needs no new move. `null` if it would go past the latest one. */
export function strideWithin(past: Past, by: Stride, direction: Direction): Past | null {
  const { timeline } = past;
  const point = timeline.from(past.point, by, direction) ?? (direction < 0 ? timeline.start : null);
  return point && { timeline, point };
}

/** The link before a person's last move. */
export function beforeLastMove(desk: Desk, { game, label }: Sitting, seat: FactionId): History | null {
  if (!mayActFor(desk, label, seat)) return null;
  let link: History | null = game.history;
  while (link && link.move.action?.seat !== seat) link = link.earlier;
  return link?.earlier ?? null;
}

export const mayBranch = ({ settings }: Desk, { game }: Sitting): boolean =>
  !settings.spectator && (!settings.forbidTakeBack || game.position.state.result !== null);

export const FORBIDDEN: Change = { failure: { code: 'take-back-forbidden' } };

export async function takeBack(desk: Desk, sitting: Sitting | null, seat: FactionId): Promise<Change> {
  if (desk.settings.forbidTakeBack) return FORBIDDEN;
  const link = sitting && beforeLastMove(desk, sitting, seat);
  return link ? keep(desk, sitting, (latest) => ({ ...latest, game: gameAt(sitting.game, link) })) : NOT_POSSIBLE;
}
