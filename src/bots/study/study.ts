// What every analysis starts from: one seat's knowledge, and dice that depend on nothing else.
import { seeded } from '../../engine/chance.js';
import type { FactionId } from '../../engine/ids.js';
import type { View } from '../../engine/view.js';
import { BRUTAL } from '../expert/index.js';
import { type Effort, type Search, searchFrom } from '../expert/search.js';

export const STUDY: Effort = { ...BRUTAL, isEven: true };

/** A view with open hands, or of a game that is over, holds more than its seat knew. */
export function ownView(view: View, seat: FactionId): View {
  const own = view.secrets[seat];
  if (!own) throw new Error(`view: It does not hold the secrets of ${seat}.`);
  return { ...view, seat, hidden: null, secrets: { [seat]: own } };
}

export const studyOf = (view: View, seat: FactionId): Search =>
  searchFrom(ownView(view, seat), seat, STUDY, seeded(view.serial));
