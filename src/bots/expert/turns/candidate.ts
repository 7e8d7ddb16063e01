// A plan that is in the running, and what has been found out about it.
import { meanOf } from '../curves.js';
import type { PlannedTurn } from './plans.js';

/** How much of a plan's worth is taken from the replies, which are only guesses. */
const TRUST = 0.7;

export interface Candidate {
  plan: PlannedTurn;
  /** Its share after each guess at the replies. */
  results: number[];
  /** How much better the real rules leave the seat than the board supposed. */
  surprise?: number;
  share: number;
}

export function rate(candidate: Candidate): void {
  const { plan, results, surprise = 0 } = candidate;
  const replied = results.length > 0 ? meanOf(results) - plan.cost : plan.share;
  candidate.share = TRUST * replied + (1 - TRUST) * plan.share + surprise;
}
