// A decision that was made, beside the best that the seat could have found with what it then knew.
import type { Plan } from '../../engine/battle/battle.js';
import { countOf, type Forces, placesOf } from '../../engine/board/groups.js';
import type { Place } from '../../engine/ids.js';
import { range } from '../../engine/lists.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { View } from '../../engine/view.js';
import type { Sentence } from '../../engine/words/facts.js';
import { plansAmong } from '../expert/duel/plan.js';
import { shareAfter } from '../expert/forecast/share.js';
import { weighTurns } from '../expert/turns/adviser.js';
import { type Candidate, rate } from '../expert/turns/candidate.js';
import { answerFor } from '../expert/turns/check.js';
import { reasonForTurn } from '../expert/turns/reasons.js';
import { makeAll, type Step, type Steps } from '../expert/turns/steps.js';
import { type Thought, thoughtOut } from '../tactic.js';
import { chanceFrom } from './chances.js';
import { solvedFor } from './odds.js';
import { studyOf } from './study.js';

/** How many fresh guesses at the replies both turns meet. Those by which the best was chosen would flatter it. */
const GUESSES = 8;

export interface Judgement {
  /** The seat's chance to win the game after what it did, and after the better answers. */
  played: number;
  better: number;
  /** A shipment and then the moves, of which an empty one is a pass; or one battle plan. */
  answers: Answer[];
  reason: Sentence;
}

/** `null` for a pass, and `undefined` for what the search cannot picture. */
function stepFor(steps: Steps, { forces, to }: Answer, isShipment: boolean): Step | null | undefined {
  const { board } = steps;
  const count = countOf((forces ?? {}) as Forces);
  if (!to || count === 0) return null;
  const origins = placesOf(forces as Forces).map((place) => board.stackAt(board.me, place));
  const targets = [board.stackAt(board.me, to as Place)];
  const sizes = (most: number): number[] => (count <= most ? [count] : []);
  const found = isShipment ? steps.shipments(board.me, targets, sizes) : steps.moves(origins, targets, sizes);
  return found.find(({ from }) => origins.includes(from) || (from.isHome && origins.some(({ isHome }) => isHome)));
}

/** Forces that have yet to get where the move starts are not in the view, and are counted as ordinary ones. */
function moveFor(view: View, step: Step | null): Answer {
  const answer = answerFor(view, step);
  const isWhole = !step || countOf(answer.forces as Forces) === step.count;
  return isWhole ? answer : { ...answer, forces: { [step.from.place]: { normal: step.count } } };
}

/** `answers` are the shipment and the moves that followed it. `null` where they cannot be judged. */
export function* judgeTurn(view: View, prompt: Prompt, answers: Answer[]): Thought<Judgement | null> {
  const { seat } = prompt;
  const { steps, candidates, guesses, sample } = yield* weighTurns(studyOf(view, seat), prompt);
  const { board } = steps;
  const made: (Step | null)[] = [];
  for (const answer of answers) {
    const undo = makeAll(board, made);
    const step = stepFor(steps, answer, made.length === 0);
    undo();
    if (step === undefined) return null;
    made.push(step);
  }
  const { plan: best } = candidates[0]!;
  const fresh = range(1, board.camps.some(({ isWaiting }) => isWaiting) ? GUESSES : 0).map(sample);
  const shares: number[] = [];
  for (const turn of [made, best.steps]) {
    const plan = { ...best, steps: turn, cost: 0, share: shareAfter(board, () => makeAll(board, turn)) };
    const undo = makeAll(board, turn);
    const candidate: Candidate = { plan, results: fresh.map((replies) => replies.share()), share: 0 };
    undo();
    rate(candidate);
    shares.push(candidate.share);
    yield;
  }
  const [played, better] = shares.map((share) => chanceFrom(view, seat, share)) as [number, number];
  const open = candidates.filter(({ share }) => share > -Infinity).map(({ plan }) => plan);
  const [shipment, ...moves] = best.steps;
  const told = !shipment && moves[0] ? { kind: 'move' } : prompt;
  const reason = yield* thoughtOut(reasonForTurn({ board, prompt: told, guesses }, best, open));
  return { played, better, reason, answers: [answerFor(view, shipment), ...moves.map((step) => moveFor(view, step))] };
}

export function* judgePlan(view: View, { seat }: Prompt, plan: Plan): Thought<Judgement | null> {
  const { duel, solution } = yield* solvedFor(view, seat);
  const arms = duel.clashes.armsOf(seat, plan);
  const made = solution.open.find(
    ({ posture: { lineup, arms: own }, bet }) =>
      own === arms &&
      lineup.leader === plan.leader &&
      lineup.companion === plan.companion &&
      bet.dial === plan.dial &&
      bet.spice === plan.spice,
  );
  if (!made) return null;
  const [best] = yield* plansAmong(duel, solution);
  const [played, better] = [solution.shareBy(made), best!.share].map((share) => chanceFrom(view, seat, share)) as [
    number,
    number,
  ];
  return { played, better, answers: [best!.answer], reason: yield* thoughtOut(best!.reason()) };
}
