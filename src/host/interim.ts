// What the people have asked for lasts until the game changes in everyone's sight.
import { isNoticedBy } from './happenings.js';
import { isReseated } from './seating.js';
import type { HostedGame, Interim } from './surroundings.js';

export const withoutProposal = (interim: Interim): Interim =>
  interim.proposal ? { ...interim, vote: null, proposal: null } : interim;

/** A change that all can see withdraws the open question, since an answer would now be to something else. */
export function withInterim(before: Required<HostedGame>, next: HostedGame): Required<HostedGame> {
  const isChanged = isReseated(before, next) || isNoticedBy(null, before.game, next.game);
  return { ...next, interim: next.interim ?? (isChanged ? withoutProposal(before.interim) : before.interim) };
}
