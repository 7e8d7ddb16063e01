// An answer to Prescience is not a secret part of a plan: the other side will make its own plan to beat it.
import { battleOf, elementOf, type PlanElement } from '../../../engine/battle/battle.js';
import { elementAsked } from '../../../engine/factions/atreides/prescience.js';
import { distinct } from '../../../engine/lists.js';
import { best, type Tactic } from '../../tactic.js';
import { diceFrom } from '../curves.js';
import { type Belief, valuesOf } from './duel.js';
import type { Reading } from './reading.js';
import { secondGuess } from './second-guess.js';

type Value = string | number | null;

/** How many of the answers that would be best in secret are tried in the open. */
const ANSWERS_TRIED = 3;

/** For each answer, what the best plan that keeps it can expect. */
function worthsOf({ ours, theirs, choices }: Reading, element: PlanElement, belief: Belief): Map<Value, number> {
  const worths = new Map<Value, number>();
  for (const posture of choices[0]!) {
    for (const [at, worth] of valuesOf(ours, theirs, posture, belief).entries()) {
      const answer = elementOf({ ...posture.lineup, dial: posture.options[at]!.dial }, element);
      worths.set(answer, Math.max(worth, worths.get(answer) ?? -Infinity));
    }
  }
  return worths;
}

export const answerPrescience: Tactic = function* (view, seat, _, chance) {
  const [{ voice }, element] = [battleOf(view), elementAsked(view)];
  const reading = yield* secondGuess(view, seat, seat, diceFrom(chance));
  const inSecret = worthsOf(reading, element, yield* reading.expect());
  const ranked = [...inSecret.keys()].sort((a, b) => inSecret.get(b)! - inSecret.get(a)!);
  const dials = element === 'dial' ? (ranked as number[]).toSorted((a, b) => a - b) : [];
  const extremes = dials.filter((_, at) => [0, dials.length >> 1, dials.length - 2, dials.length - 1].includes(at));
  const inTheOpen = new Map<Value, number>();
  for (const answer of distinct([...ranked.slice(0, ANSWERS_TRIED), ...extremes])) {
    const belief = yield* reading.expect(voice, { [element]: answer });
    inTheOpen.set(answer, worthsOf(reading, element, belief).get(answer)!);
  }
  return { value: best(inTheOpen.keys(), (answer) => inTheOpen.get(answer)!) };
};
