// Moving about in a history that is open.
import type { Direction, Stride } from '../stepping/points.js';
import type { Change, Desk, Past, Sitting } from './sitting.js';

export function pastAt(past: Past, wanted: number): Past {
  const { stops } = past.timeline;
  const point = stops[Math.max(0, Math.min(stops.length - 1, Math.round(wanted)))];
  return point && point !== past.point ? { ...past, point } : past;
}

/** A stride that needs no new move. `null` if it would go past the latest one. */
export function strideWithin(past: Past, by: Stride, direction: Direction): Past | null {
  const { timeline } = past;
  const point = timeline.from(past.point, by, direction) ?? (direction < 0 ? timeline.start : null);
  return point && { ...past, point };
}

export const mayBranch = ({ settings }: Desk, { game }: Sitting): boolean =>
  !settings.spectator && (!settings.forbidTakeBack || game.position.state.result !== null);

export const FORBIDDEN: Change = { failure: { code: 'take-back-forbidden' } };
