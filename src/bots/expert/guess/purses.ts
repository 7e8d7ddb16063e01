import type { FactionId } from '../../../engine/ids.js';
import { allyOf } from '../../../engine/seating.js';
import type { View } from '../../../engine/view.js';

/** Allies pay for each other unseen. */
export const isPurseInDoubt = (view: View, faction: FactionId): boolean =>
  allyOf(view, faction) !== null || !view.learned.isWhole;
