// Asking each person before something is done that could undo a move or show a secret.
import type { FactionId } from '../engine/ids.js';
import { without } from '../engine/lists.js';
import type { Vote } from './messages.js';

/** Those who have yet to answer. There are none once a vote has its outcome. */
export const votersAwaited = (vote: Vote<unknown> | null): FactionId[] =>
  vote && !vote.outcome ? without(vote.people, vote.agreed) : [];

/** Someone who has agreed, as the asker has, can still refuse until all have. Any other answer changes nothing. */
export function withVote<Deed>(vote: Vote<Deed>, seat: FactionId, agrees: boolean): Vote<Deed> {
  if (vote.outcome || !(agrees ? votersAwaited(vote) : vote.people).includes(seat)) return vote;
  return agrees ? { ...vote, agreed: [...vote.agreed, seat] } : { ...vote, outcome: { refusedBy: seat } };
}

export const isCarried = (vote: Vote<unknown>): boolean => vote.agreed.length === vote.people.length;
