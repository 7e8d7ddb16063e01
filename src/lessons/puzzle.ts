// A puzzle: its goal, which is judged by what comes of the learner's play, and the moves of the others.
import { createBot } from '../bots/create.js';
import type { BotLevel } from '../bots/levels.js';
import { fightersOf } from '../engine/battle/battle.js';
import { occupantsOf } from '../engine/board/presence.js';
import type { Action, Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { movesSince } from '../engine/line.js';
import { without } from '../engine/lists.js';
import { Mistake, pathTo } from '../engine/notation/mistake.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { withAlly } from '../engine/seating.js';
import { prompts, type View } from '../engine/view.js';
import { nextMove } from '../machines/next-move.js';
import { play } from '../machines/play.js';
import { afterMove } from '../machines/stepping/points.js';
import { Timeline } from '../machines/stepping/timeline.js';
import { scripted } from './answers.js';
import type { Goal, ScriptedMove } from './format.js';
import { atEnd, entering, type Page, played } from './script.js';

export const CONDITIONS = ['win', 'stopWin', 'hold', 'winBattle', 'spice'] as const;

/** No solution takes more, and a script that goes round in circles must end. */
const MOST_MOVES = 3000;

export interface Puzzle {
  learner: FactionId;
  goal: Goal;
  hints: string[];
  replies: ScriptedMove[];
  solution: ScriptedMove[] | null;
  bots: BotLevel;
}

/** A puzzle is solved on the board, and not by buying the bots off. */
export const isTalk = ({ kind }: Pick<Prompt, 'kind'>): boolean =>
  ['offer-deal', 'bribe', 'mute-offers'].includes(kind);

export const lastTurnOf = ({ goal }: Puzzle, opening: Game): number => goal.byTurn ?? opening.position.state.turn;

/** `null` while it is still open. A learner who has lost the game has solved nothing. */
export function judged(puzzle: Puzzle, opening: Game, game: Game): (Page & { isSolved: boolean }) | null {
  const { learner, goal } = puzzle;
  const { turn, result } = game.position.state;
  const isTimeUp = turn > lastTurnOf(puzzle, opening);
  const log = goal.winBattle ? movesSince(game.history, opening.history).flatMap((move) => move.log) : [];
  const report = log.map(({ facts }) => facts.report).find((each) => each && fightersOf(each).includes(learner));
  const hasWonBattle = report?.sides.some(
    ({ seat, partner }) => seat === report.winner && [seat, partner?.seat].includes(learner),
  );
  const isOnlyBattle = CONDITIONS.every((name) => name === 'winBattle' || !goal[name]);
  if (!result && !isTimeUp && !(report && (isOnlyBattle || !hasWonBattle))) return null;

  // The next turn's storm may have moved by itself, and is not to count.
  const before = { game, point: afterMove(game.history.move.number - 1) };
  const end = isTimeUp && (entering(before, 'mentat.closing') ?? entering(before, 'storm.opening'));
  const page = end ? { game, point: end } : atEnd(game);
  const { state } = new Timeline(game, 'teacher').gameAt(page.point).position;
  const hasWon = state.result?.winners.includes(learner);
  const occupants = goal.hold ? occupantsOf(state, goal.hold) : [learner];
  const isSolved =
    hasWon !== false &&
    (!goal.win || hasWon === true) &&
    (!goal.winBattle || hasWonBattle === true) &&
    state.secrets[learner].spice >= (goal.spice ?? 0) &&
    occupants.includes(learner) &&
    without(occupants, withAlly(state, learner)).length === 0;
  return { ...page, isSolved };
}

/** Each of a script's moves answers one prompt of its seat and kind, in their order. One that is illegal by then is passed over. */
function nextOf(script: ScriptedMove[], path: string, opening: Game, game: Game): Action | undefined {
  const made = movesSince(game.history, opening.history).map(({ action }) => action!);
  for (const prompt of prompts(game)) {
    const used = made.filter(({ seat, prompt: id }) => seat === prompt.seat && id.split('/')[1] === prompt.kind).length;
    const move = script.filter(({ seat, prompt: kind }) => seat === prompt.seat && kind === prompt.kind)[used];
    if (!move) continue;
    try {
      const { action } = scripted(prompt, move.answer, pathTo(pathTo(path, script.indexOf(move)), 'answer'));
      if (play(game, action).ok) return action;
    } catch (error) {
      // It names forces that are no longer there.
      if (!(error instanceof Mistake && /^It asks for/.test(error.detail))) throw error;
    }
  }
  return undefined;
}

/** `null` if only the learner is awaited. */
export function nextReply({ learner, replies, bots }: Puzzle, opening: Game, game: Game): Action | null {
  const bot = createBot({ level: bots });
  const quiet = { choose: (view: View, prompt: Prompt) => (isTalk(prompt) ? null : bot.choose(view, prompt)) };
  const others = without(game.position.state.options.factions, [learner]);
  return (
    nextOf(replies, 'replies', opening, game) ?? nextMove(game, Object.fromEntries(others.map((seat) => [seat, quiet])))
  );
}

/** The solution's next move, or else the learner's default answer to what the game waits for. */
export function nextOfSolution({ learner, solution }: Puzzle, opening: Game, game: Game): Action | undefined {
  const due = prompts(game, learner).find(({ required }) => required);
  return (
    nextOf(solution ?? [], 'solution', opening, game) ??
    (due && { seat: learner, prompt: due.id, answer: due.default! })
  );
}

/** The game after the solution and the replies to it. */
export function solved(puzzle: Puzzle, opening: Game): Game {
  let game = opening;
  for (let moves = 0; !judged(puzzle, opening, game); moves++) {
    if (moves > MOST_MOVES) throw new Mistake('solution', 'It comes to no end.');
    game = played(game, nextReply(puzzle, opening, game) ?? nextOfSolution(puzzle, opening, game)!, 'solution');
  }
  return game;
}
