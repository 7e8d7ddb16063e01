// Any prompt, by the real rules: each answer is played in guessed positions, and the position that it leads to is judged.
import { foeOf } from '../../../engine/battle/helping.js';
import { isPresent } from '../../../engine/board/presence.js';
import { seeded } from '../../../engine/chance.js';
import type { FactionId } from '../../../engine/ids.js';
import { distinct } from '../../../engine/lists.js';
import type { Accepted } from '../../../engine/prompts/answer.js';
import type { Answer } from '../../../engine/prompts/fields.js';
import type { Prompt } from '../../../engine/prompts/prompt.js';
import { withAlly } from '../../../engine/seating.js';
import { extraStrongholdsOf, goalsOn, strongholdsNeeded } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import type { Sentence } from '../../../engine/words/facts.js';
import { isNearWin } from '../../medium/tools.js';
import { type Thought, thoughtOut } from '../../tactic.js';
import { meanOf } from '../curves.js';
import { diceFrom } from '../dice.js';
import { duelOf } from '../duel/duel.js';
import { quickly, solve } from '../duel/solve.js';
import { type Board, campOf } from '../forecast/board.js';
import { boardOf } from '../forecast/reading.js';
import { pointOn, shareOf } from '../forecast/share.js';
import { chanceIn100, choicesAmong, type Course, evenAt } from '../reasons/explain.js';
import { gainsOf, type Outlook, outlookOf } from '../reasons/outlook.js';
import { oddsReason, words } from '../reasons/words.js';
import { type Adviser, bestFirst, type Choice, type Search, searchFrom } from '../search.js';
import { finishTurn } from '../turns/quick.js';
import { Steps } from '../turns/steps.js';
import { answersToTry, distinctAnswers } from './answers.js';
import { accept, playOn, startOfTrial, usualAnswer, viewIn } from './play-on.js';

/** In points: by how much an answer must beat the usual one, and how much of a gain shows that the search sees its point. */
const MARGIN = { toDiffer: 0.2, toPlay: 0.7 };
const VISIBLE = 0.15;
/** How often a rival overlooks the move that the search finds for it. */
const OVERLOOKS = 0.15;
/** How many of the best answers are tried in further guesses. */
const FINALISTS = 2;

/** One position that an answer has led to. */
interface Verdict {
  share: number;
  /** The chance to win the battle that is about to be planned, if the seat's side has one. */
  battle?: number;
  addTo(outlook: Outlook, weight: number): void;
}

function* judge(search: Search, view: View, seed: number): Thought<Verdict> {
  const { seat, effort } = search;
  const board = boardOf(search, view);
  const { asked, shipping, stack } = view;
  const question = stack.length === 0 ? asked?.question : undefined;
  const isUnderWay =
    shipping?.seat === seat
      ? question === 'ship' || question === 'move'
      : question === 'move' && isNearWin(view, seat, shipping!.seat);
  yield;
  const before = isUnderWay && shipping!.seat !== seat ? shareOf(board) : undefined;
  if (isUnderWay) finishTurn(new Steps(board), campOf(board, shipping!.seat), question === 'ship');
  const addTo: Verdict['addTo'] = (outlook, weight) => outlookOf(board, outlook, weight);
  const share = shareOf(board);
  if (before !== undefined) return { share: share + (before - share) * OVERLOOKS, addTo };
  if (question !== 'battle-plan' || !foeOf(view, seat)) return { share, addTo };
  const duel = yield* duelOf(searchFrom(view, seat, { ...effort, hands: effort.hands / 2 }, seeded(seed)));
  const solution = yield* solve(duel, quickly(effort));
  return { share: solution.share, battle: solution.wins, addTo };
}

interface Trial extends Course {
  accepted: Accepted | null;
  verdicts: Verdict[];
}

function trialOf({ view }: Search, prompt: Prompt, answer: Answer | null): Trial | [] {
  const accepted = answer && accept(view, prompt, answer);
  // The rules warn of harm to the seat that a trial can end too soon to see, such as standing with an ally.
  if (answer && (!accepted || (answer.to && accepted.terms.warnings?.length))) return [];
  const verdicts: Verdict[] = [];
  const outlook = (): Outlook => {
    const total: Outlook = new Map();
    for (const verdict of verdicts) verdict.addTo(total, 1 / verdicts.length);
    return total;
  };
  return { answer, accepted, verdicts, share: 0, outlook };
}

/** Tries the answers in one more guess, with the same luck for each. It says whether the guess could be played. */
function* tryOnce(search: Search, trials: Trial[]): Thought<boolean> {
  const [start, seed] = [startOfTrial(search), Math.floor(search.dice() * 1e6)];
  const verdicts: Verdict[] = [];
  for (const { accepted } of trials) {
    const position = yield* playOn(start, accepted, diceFrom(seeded(seed)));
    if (!position) return false;
    verdicts.push(yield* judge(search, viewIn(position, search.seat), seed));
  }
  for (const [at, trial] of trials.entries()) {
    trial.verdicts.push(verdicts[at]!);
    trial.share = meanOf(trial.verdicts.map(({ share }) => share));
  }
  return true;
}

const battleChanceOf = ({ verdicts }: Trial): number | undefined =>
  verdicts[0]?.battle === undefined ? undefined : meanOf(verdicts.map(({ battle = 0 }) => battle));

/** Whether the trials show anything at all in favour of one answer against another. */
const showsGain = (board: Board, trial: Trial, other: Trial): boolean =>
  (battleChanceOf(trial) ?? 0) > (battleChanceOf(other) ?? 0) + 0.01 ||
  gainsOf(board, trial.outlook(), other.outlook()).some(({ points }) => points > VISIBLE);

function choicesOf(board: Board, ranked: Trial[], idle: Trial): Choice[] {
  return choicesAmong(board, ranked, idle).map((choice, at) => {
    const trial = ranked[at]!;
    const other = trial === idle ? (ranked.find((each) => each !== idle) ?? idle) : idle;
    const [chance, otherwise] = [trial, other].map(battleChanceOf);
    const loss = chanceIn100(board, other.share - trial.share);
    const reason = (): Sentence | Thought<Sentence> => {
      if (chance !== undefined && otherwise !== undefined && chance > otherwise + 0.05)
        return oddsReason(chance, otherwise);
      const isBlind = trial !== idle && !showsGain(board, trial, idle);
      return isBlind && loss > 0 ? words.say('unseen', { count: loss }) : choice.reason();
    };
    return { ...choice, reason };
  });
}

/** `usual` stands unless another answer does better, and where the trials cannot see what it gains. */
function* weigh(
  search: Search,
  prompt: Prompt,
  usual: Answer | null,
  others: Answer[],
  isSettled = false,
): Thought<Choice[]> {
  const answers = distinctAnswers([usual, prompt.default, ...others]);
  const trials = answers.flatMap((answer) => trialOf(search, prompt, answer));
  const board = boardOf(search);
  const [first] = trials as [Trial];
  const idle = trials.find(({ answer }) => JSON.stringify(answer) === JSON.stringify(prompt.default)) ?? first;
  if (!(yield* tryOnce(search, trials))) {
    const share = shareOf(board);
    return [{ answer: usual, share, reason: () => evenAt(board, share) }];
  }
  const margin = (prompt.secret || !prompt.required ? MARGIN.toPlay : MARGIN.toDiffer) * pointOn(board);
  const isBetter = (trial: Trial): boolean => trial.share > first.share + margin;
  let finalists = bestFirst(trials.filter(isBetter)).slice(0, FINALISTS);
  for (let guesses = 1; guesses < search.effort.guesses && finalists.length > 0 && !isSettled; guesses++) {
    const before = finalists[0]!.share;
    if (!(yield* tryOnce(search, [first, ...finalists]))) break;
    // An answer that does the same in two guesses turns on nothing hidden.
    if (Math.abs(finalists[0]!.share - before) < margin / 10) break;
  }
  finalists = bestFirst(finalists.filter(isBetter));
  const isKept = isSettled || finalists.length === 0 || (finalists[0] === idle && !showsGain(board, first, idle));
  const chosen = isKept ? first : finalists[0]!;
  return choicesOf(board, distinct([chosen, ...bestFirst([...trials])]), idle);
}

/** Whether a side has forces in enough strongholds to win. */
export function isTense(view: View): boolean {
  const reachOf = (side: FactionId[]): number =>
    goalsOn(view).filter((goal) => side.some((each) => isPresent(view, each, goal))).length +
    extraStrongholdsOf(view, side);
  return view.options.factions.some(
    (each) =>
      reachOf(withAlly(view, each)) + Number(each === view.shipping?.seat && each === view.seat) >=
      strongholdsNeeded(view, each),
  );
}

/** Tries what `medium` would do against the other answers. `trusts` is false where its play needs a gain that shows. */
export const byTrial = (trusts = true): Adviser =>
  function* (search, prompt) {
    const usual = trusts ? yield* usualAnswer(search.view, prompt, search.dice) : prompt.default;
    const isPlain = JSON.stringify(usual) === JSON.stringify(prompt.default);
    if (trusts && !search.effort.isThorough && (isPlain || prompt.required) && !isTense(search.view))
      return yield* byHabit(search, prompt, usual);
    const others = yield* answersToTry(search, prompt);
    if (distinctAnswers([usual, prompt.default, ...others]).length === 1) return yield* byHabit(search, prompt, usual);
    return yield* weigh(search, prompt, usual, others);
  };

/** Answers as `medium` would. The trial is made only if someone asks why. */
export function* byHabit(search: Search, prompt: Prompt, given?: Answer | null): Thought<Choice[]> {
  const answer = given === undefined ? yield* usualAnswer(search.view, prompt, search.dice) : given;
  function* reason(): Thought<Sentence> {
    const [choice] = yield* weigh(search, prompt, answer, yield* answersToTry(search, prompt), true);
    return yield* thoughtOut(choice!.reason());
  }
  return [{ answer, share: NaN, reason }];
}
