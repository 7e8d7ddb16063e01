// Looking back through a game, taking back, and branching.
import type { Game, History } from '../../engine/game.js';
import type { FactionId } from '../../engine/ids.js';
import { gameAt } from '../../engine/line.js';
import type { Viewer } from '../../engine/view.js';
import type { Recording } from '../../lessons/recording.js';
import { fetched } from '../../packs/fetching.js';
import { newToken } from '../../storage/records.js';
import type { Direction, Stride } from '../stepping/points.js';
import type { Timeline } from '../stepping/timeline.js';
import { keep, seated } from './keeping.js';
import { keepBotMove, mayActFor, propose } from './moves.js';
import { type Change, type Desk, faulted, NOT_POSSIBLE, type Past, type Sitting } from './sitting.js';
import { inSlices } from './slices.js';

export async function timelineOf(game: Game, viewer: Viewer): Promise<Timeline> {
  return new (await fetched(import('../stepping/timeline.js'))).Timeline(game, viewer);
}

export async function pastOf(game: Game, viewer: Viewer): Promise<Past> {
  const timeline = await timelineOf(game, viewer);
  return { timeline, point: timeline.end };
}

export function pastAt(past: Past, wanted: number): Past {
  const { stops } = past.timeline;
  const point = stops[Math.max(0, Math.min(stops.length - 1, Math.round(wanted)))];
  return point && point !== past.point ? { ...past, point } : past;
}

/** Past the latest move, the bots play on. Where they cannot, the table is back at the game, whose turn it is. */
export async function strideOn(desk: Desk, sitting: Sitting, { timeline, point }: Past, by: Stride): Promise<Change> {
  if (!(await timelineOf(sitting.game, null)).has(point)) return { past: null };
  let { game } = sitting;
  for (let from = point; ;) {
    timeline = await timelineOf(game, timeline.viewer);
    const next = timeline.from(from, by, 1);
    const proposal = next || desk.settings.spectator ? {} : await inSlices(propose(desk, { ...sitting, game }));
    if (proposal.fault) return faulted(proposal.fault);
    if (!proposal.game) {
      const kept = game === sitting.game ? { sitting } : await keepBotMove(desk, sitting, game);
      return { ...kept, past: next && kept.sitting?.game === game ? { timeline, point: next } : null };
    }
    [game, from] = [proposal.game, timeline.end];
  }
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

const FORBIDDEN: Change = { failure: { code: 'take-back-forbidden' } };

export async function takeBack(desk: Desk, sitting: Sitting | null, seat: FactionId): Promise<Change> {
  if (desk.settings.forbidTakeBack) return FORBIDDEN;
  const link = sitting && beforeLastMove(desk, sitting, seat);
  return link ? keep(desk, sitting, (latest) => ({ ...latest, game: gameAt(sitting.game, link) })) : NOT_POSSIBLE;
}

/** The game after the move on show. */
const playableAt = ({ game }: Sitting, past: Past | null): Game =>
  past ? past.timeline.gameAt(past.timeline.stops[past.timeline.stopOf(past.point)]!) : game;

export async function branch(desk: Desk, sitting: Sitting | null, past: Past | null, name?: string): Promise<Change> {
  if (!sitting) return NOT_POSSIBLE;
  if (!mayBranch(desk, sitting)) return FORBIDDEN;
  const label = { ...sitting.label, name: String(name ?? sitting.label.name) };
  const id = newToken();
  return { sitting: await seated(desk, { id, label, game: playableAt(sitting, past) }), reply: { id } };
}

export async function asScenario(
  desk: Desk,
  sitting: Sitting | null,
  past: Past | null,
  recording: Recording,
): Promise<Change> {
  if (!sitting) return NOT_POSSIBLE;
  if (!mayBranch(desk, sitting)) return FORBIDDEN;
  const { recorded } = await fetched(import('../../lessons/recording.js'));
  return { reply: { text: recorded(sitting.game, playableAt(sitting, past).history, recording) } };
}
