import type { FactionId } from '../../engine/ids.js';
import { promptsIn, view } from '../../engine/view.js';
import { fetched } from '../../packs/fetching.js';
import { mayActFor } from './moves.js';
import { type Change, type Desk, NOT_POSSIBLE, type Sitting } from './sitting.js';
import { inSlices } from './slices.js';

/** Even at a table with open hands, a hint comes from the seat's own view. */
export async function hint(desk: Desk, sitting: Sitting | null, seat: FactionId, id: string): Promise<Change> {
  if (!sitting || !mayActFor(desk, sitting.label, seat)) return NOT_POSSIBLE;
  const seen = view(sitting.game, seat);
  const prompt = promptsIn(seen, seat).find((each) => each.id === id);
  if (!prompt) return NOT_POSSIBLE;
  const { hintFor } = await fetched(import('../../bots/hints/hint.js'));
  return { reply: await inSlices(hintFor(seen, prompt, sitting.label.botSeed)) };
}
