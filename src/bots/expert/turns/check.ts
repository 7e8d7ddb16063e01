// The best plans, played by the real rules.
import type { Position } from '../../../engine/game.js';
import type { Answer } from '../../../engine/prompts/fields.js';
import type { Prompt } from '../../../engine/prompts/prompt.js';
import { secretsOf } from '../../../engine/state.js';
import { promptsIn, type View } from '../../../engine/view.js';
import type { Thought } from '../../tactic.js';
import { meanOf } from '../curves.js';
import type { Board } from '../forecast/board.js';
import { boardOf } from '../forecast/reading.js';
import { pointOn, shareAfter, shareOf } from '../forecast/share.js';
import { memoised } from '../memoised.js';
import { bestFirst, type Search } from '../search.js';
import { isTense } from '../trials/adviser.js';
import { accept, playOn, startOfTrial, viewIn } from '../trials/play-on.js';
import { type Candidate, rate } from './candidate.js';
import { type PlannedTurn, stepsFrom } from './plans.js';
import { makeAll, type Step, Steps } from './steps.js';

/** The most plans that are played by the real rules. */
const MOST_CHECKED = 4;

export function answerFor(view: View, step: Step | null | undefined): Answer {
  if (!step) return {};
  const allyPays = Math.min(step.price, secretsOf(view, step.from.camp.faction).allyPledge);
  return { ...Steps.orderFor(view, step), ...(allyPays > 0 && { allyPays }) };
}

export const answerTo = (view: View, prompt: Prompt, plan: PlannedTurn): Answer =>
  answerFor(view, stepsFrom(prompt, plan)[0]);

/** Plays a plan's shipment and first move in a guessed position. `null` if the guess cannot be played on. */
function* viewAfter(
  { seat, dice }: Search,
  start: Position,
  [shipment, move]: PlannedTurn['steps'],
): Thought<View | 'refused' | null> {
  let position: Position | null = start;
  for (const [kind, step] of [
    ['ship', shipment],
    ['move', move],
  ] as const) {
    const seen = viewIn(position, seat);
    const prompt = promptsIn(seen, seat).find((each) => each.kind === kind);
    const accepted = prompt && accept(seen, prompt, answerFor(seen, step));
    if (step && prompt && !accepted) return 'refused';
    if (accepted) position = yield* playOn(position, accepted, dice);
    if (!position) return null;
  }
  return viewIn(position, seat);
}

/** What the board cannot know: a token that is set off, a power that answers, a rule that refuses. */
function* surpriseOf(
  search: Search,
  board: Board,
  plan: PlannedTurn,
  guesses: (at: number) => Position,
): Thought<number> {
  const steps = plan.steps.slice(0, 2);
  const supposed = shareAfter(board, () => makeAll(board, steps));
  const surprises: number[] = [];
  for (let at = 0; at < search.effort.guesses; at++) {
    const view = yield* viewAfter(search, guesses(at), steps);
    if (view === 'refused') return -Infinity;
    surprises.push(view ? shareOf(boardOf(search, view)) - supposed : 0);
    if (Math.abs(surprises[0]!) < pointOn(board)) break;
  }
  return meanOf(surprises);
}

/** Plays the best plan by the real rules, until the best is one that has been played. */
export function* check(search: Search, prompt: Prompt, board: Board, candidates: Candidate[]): Thought<void> {
  const { view, effort } = search;
  const isPlayed = effort.isThorough || isTense(view);
  const isLegal = (plan: PlannedTurn): boolean => accept(view, prompt, answerTo(view, prompt, plan)) !== null;
  const guesses = memoised((_: number) => startOfTrial(search));
  const checked: Candidate[] = [];
  const isGood = ({ surprise }: Candidate): boolean => surprise! > -Infinity;
  for (const candidate of candidates) {
    const top = Math.max(...checked.map(({ share }) => share));
    if (top >= candidate.share - pointOn(board) / 2 || checked.filter(isGood).length === MOST_CHECKED) break;
    candidate.surprise = isPlayed
      ? yield* surpriseOf(search, board, candidate.plan, guesses)
      : isLegal(candidate.plan)
        ? 0
        : -Infinity;
    rate(candidate);
    checked.push(candidate);
  }
  candidates.splice(0, checked.length, ...bestFirst(checked));
}
