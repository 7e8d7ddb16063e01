// Shipment and move. The best plans meet the later players' replies, and the very best are played by the real rules.
import { distinct, range, sum } from '../../../engine/lists.js';
import type { Prompt } from '../../../engine/prompts/prompt.js';
import type { Thought } from '../../tactic.js';
import type { Board, Camp } from '../forecast/board.js';
import { boardOf } from '../forecast/reading.js';
import { shareAfter } from '../forecast/share.js';
import { type Adviser, bestFirst, type Effort, type Search } from '../search.js';
import { type Candidate, rate } from './candidate.js';
import { answerTo, check } from './check.js';
import { bestOfEach, type PlannedTurn, plansOf, stepsFrom } from './plans.js';
import type { Turn } from './quick.js';
import { reasonForTurn } from './reasons.js';
import { type Replies, repliesSampler, supposePledges } from './replies.js';
import { makeAll, Steps } from './steps.js';

/** How many plans are judged again with one guess at the replies already on the board, and against how many guesses. */
const RECONSIDERED = 150;
const PREVIEWS = 2;

type Rounds = Effort['rounds'];

/** With the shipment made, there are fewer good plans to tell apart. */
const roundsFor = ({ rounds }: Effort, { kind }: Prompt): Rounds =>
  rounds.map(([plans, playouts]) => [kind === 'ship' ? plans : Math.max(2, Math.ceil(plans * 0.55)), playouts]);

/** Many of the best plans differ only in a step that hardly matters. */
function varied<Item extends Turn>(plans: Item[]): Item[] {
  const seen = new Map<unknown, number>();
  const count = (key: unknown): number => seen.set(key, (seen.get(key) ?? 0) + 1).get(key)!;
  const distinctly = bestOfEach(plans, ({ steps }) =>
    steps.map((step) => step && `${step.from.place} ${step.to.place} ${Math.ceil(step.count / 4)}`).join(),
  );
  return distinctly.filter(({ steps: [shipment, move] }) => count((shipment ?? move)?.to) <= 2);
}

/** The best plans as things stand, and the best against what the others would do if the seat did nothing. */
function* shortlist(rounds: Rounds, board: Board, plans: PlannedTurn[], sample: () => Replies): Thought<PlannedTurn[]> {
  const [count] = rounds[0]!;
  const lists: PlannedTurn[][] = [varied(plans)];
  const some = distinct([...varied(plans), ...plans.slice(0, RECONSIDERED)]);
  for (const replies of range(1, rounds.length > 1 ? PREVIEWS : 1).map(sample)) {
    yield;
    const undo = replies.make();
    const rated = some.map((plan) => ({
      ...plan,
      plan,
      share: shareAfter(board, () => makeAll(board, plan.steps)) - plan.cost,
    }));
    undo();
    lists.push(varied(rated).map(({ plan }) => plan));
  }
  const inTurns = range(0, count).flatMap((at) => lists.flatMap((list) => list[at] ?? []));
  return distinct(inTurns).slice(0, count);
}

/** Every plan meets the same guesses, so that luck does not choose between them. */
function* againstReplies(rounds: Rounds, board: Board, candidates: Candidate[], guesses: Replies[]): Thought<void> {
  let used = 0;
  for (const [plans, playouts] of rounds) {
    for (const candidate of candidates.slice(0, plans)) {
      const undo = makeAll(board, candidate.plan.steps);
      for (const replies of guesses.slice(used, used + playouts)) {
        candidate.results.push(replies.share());
        yield;
      }
      undo();
      rate(candidate);
    }
    candidates.splice(0, plans, ...bestFirst(candidates.slice(0, plans)));
    used += playouts;
  }
}

/** Whether a player who has yet to move needs just one more stronghold. */
const isOneShort = ({ isWaiting, needed, tally, ally }: Camp): boolean =>
  isWaiting && tally.strongholds + (ally?.tally.strongholds ?? 0) > needed - 1.5;

function foreseesReplies({ isThorough }: Effort, { temper, camps }: Board): boolean {
  const isWary = isThorough || temper.caution > 0 || (!temper.isRash && camps.some(isOneShort));
  return isWary && camps.some(({ isWaiting }) => isWaiting);
}

/** With the plans that were kept: doing nothing, and the best that answers the prompt the other way, for a hint to compare. */
function candidatesFor(prompt: Prompt, kept: PlannedTurn[], [idle, ...plans]: PlannedTurn[]): Candidate[] {
  const isStill = (plan: PlannedTurn): boolean => !stepsFrom(prompt, plan)[0];
  const otherWay = plans.find((plan) => isStill(plan) !== isStill(kept[0]!)) ?? idle!;
  return distinct([...kept, idle!, otherWay]).map((plan) => ({ plan, results: [], share: plan.share }));
}

export interface Weighed {
  steps: Steps;
  /** The best first. */
  candidates: Candidate[];
  /** The guesses at the replies that they have met, and a way to draw more. */
  guesses: Replies[];
  sample(): Replies;
}

export function* weighTurns(search: Search, prompt: Prompt): Thought<Weighed> {
  const { effort, dice } = search;
  const board = boardOf(search);
  const steps = new Steps(board);
  supposePledges(board);
  yield;
  const plans = yield* plansOf(steps, prompt.kind === 'ship');
  const sample = repliesSampler(steps, dice);
  const rounds = foreseesReplies(effort, board) ? roundsFor(effort, prompt) : [];
  const guesses = range(1, sum(rounds.map(([, playouts]) => playouts))).map(sample);
  const kept = rounds.length > 0 ? yield* shortlist(rounds, board, plans, sample) : varied(plans);
  const candidates = candidatesFor(prompt, kept, plans);
  yield* againstReplies(rounds, board, candidates, guesses);
  yield* check(search, prompt, board, candidates);
  return { steps, candidates, guesses, sample };
}

export const adviseTurn: Adviser = function* (search, prompt) {
  const { steps, candidates, guesses } = yield* weighTurns(search, prompt);
  const [{ view }, { board }] = [search, steps];
  const open = candidates.filter(({ share }) => share > -Infinity).map(({ plan }) => plan);
  return candidates.map(({ plan, share }) => ({
    answer: answerTo(view, prompt, plan),
    share,
    reason: () => reasonForTurn({ board, prompt, guesses }, plan, open),
  }));
};
