// The odds of a plan, worked out on the seat's own side of the connection.
import { inSlices } from '../bots/slices.js';
import { type BattleOdds, oddsOf, planIn, type Solved, solvedFor } from '../bots/study/odds.js';
import type { Action } from '../engine/game.js';
import type { View } from '../engine/view.js';
import type { Sentence } from '../engine/words/facts.js';

export type Odds = BattleOdds<Sentence>;

const solved = new WeakMap<View, Promise<Solved>>();

/** The action must be a legal plan. After the first, each further plan in one view is answered at once. */
export async function oddsOn(view: View, action: Action): Promise<Odds> {
  if (!solved.has(view)) solved.set(view, inSlices(solvedFor(view, action.seat)));
  return oddsOf(await solved.get(view)!, planIn(view, action));
}
