// Opening a game's history, and playing on from it. A table fetches this when it first looks back.
import type { Game } from '../../engine/game.js';
import type { Viewer } from '../../engine/view.js';
import type { Recording } from '../../lessons/recording.js';
import { fetched } from '../../packs/fetching.js';
import { named } from '../../storage/label.js';
import { newToken } from '../../storage/records.js';
import type { Stride } from '../stepping/points.js';
import { Timeline } from '../stepping/timeline.js';
import { seated } from './keeping.js';
import { keepBotMove, propose } from './moves.js';
import { FORBIDDEN, mayBranch } from './past.js';
import { type Change, type Desk, faulted, NOT_POSSIBLE, type Past, type Sitting } from './sitting.js';
import { inSlices } from './slices.js';

export function pastOf(game: Game, viewer: Viewer): Past {
  const timeline = new Timeline(game, viewer);
  return { timeline, point: timeline.end, latest: game.history };
}

/** Past the latest move, the bots play on. Where they cannot, the table is back at the game, whose turn it is. */
export async function strideOn(desk: Desk, sitting: Sitting, { timeline, point }: Past, by: Stride): Promise<Change> {
  if (!new Timeline(sitting.game, null).has(point)) return { past: null };
  let { game } = sitting;
  for (let from = point; ;) {
    timeline = new Timeline(game, timeline.viewer);
    const next = timeline.from(from, by, 1);
    const proposal = next || desk.settings.spectator ? {} : await inSlices(propose(desk, { ...sitting, game }));
    if (proposal.fault) return faulted(proposal.fault);
    if (!proposal.game) {
      const kept = game === sitting.game ? { sitting } : await keepBotMove(desk, sitting, game);
      return {
        ...kept,
        past: next && kept.sitting?.game === game ? { timeline, point: next, latest: game.history } : null,
      };
    }
    [game, from] = [proposal.game, timeline.end];
  }
}

/** The game after the move on show. */
const playableAt = ({ game }: Sitting, past: Past | null): Game =>
  past ? past.timeline.gameAt(past.timeline.stops[past.timeline.stopOf(past.point)]!) : game;

export async function branch(desk: Desk, sitting: Sitting | null, past: Past | null, name?: string): Promise<Change> {
  if (!sitting) return NOT_POSSIBLE;
  if (!mayBranch(desk, sitting)) return FORBIDDEN;
  const label = named(sitting.label, name);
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
