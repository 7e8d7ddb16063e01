// A spectator's table shows what another window's table shows: the same game, at the same moment.
import type { Slide } from '../../storage/projector.js';
import type { Point } from '../stepping/points.js';
import { caughtUp } from './keeping.js';
import { completed, opened } from './opening.js';
import { Timeline } from '../stepping/timeline.js';
import type { Change, Desk, Sitting } from './sitting.js';

export async function followSlide(desk: Desk, shown: Sitting | null, { id, moment }: Slide<Point>): Promise<Change> {
  if (id === null) return { sitting: null };
  let change: Change = shown?.id === id ? { sitting: await caughtUp(desk, shown) } : await opened(desk, id);
  if (change.sitting?.isPartial) change = await completed(desk, change.sitting);
  const timeline = change.sitting && moment && new Timeline(change.sitting.game, null);
  return { ...change, past: moment && timeline?.has(moment) ? { timeline, point: moment } : null };
}
