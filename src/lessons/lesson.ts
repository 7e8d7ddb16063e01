// A scenario as it is being gone through: the pages so far, the place among them, and the learner's answers.
import { createBot } from '../bots/create.js';
import type { Action, Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { movesSince } from '../engine/line.js';
import type { Refusal } from '../engine/prompts/check.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { stormOrder } from '../engine/seating.js';
import { awaited, logOf, openView, prompts, type View, view } from '../engine/view.js';
import type { LogEntry } from '../engine/words/facts.js';
import { nextMove } from '../machines/next-move.js';
import { play } from '../machines/play.js';
import type { Flow } from '../machines/stepping/flow.js';
import { Timeline } from '../machines/stepping/timeline.js';
import type { Direction, Point } from '../machines/stepping/points.js';
import { agrees } from './answers.js';
import type { Step } from './format.js';
import { Mistake, pathTo } from '../engine/notation/mistake.js';
import { isTalk, judged, lastTurnOf, nextReply, type Puzzle, solved } from './puzzle.js';
import type { Scenario } from './scenario.js';
import {
  actionFor,
  answered,
  answersOf,
  atEnd,
  entering,
  firstPage,
  type Page,
  pageAfter,
  played,
  promptFor,
  rehearse,
} from './script.js';

export const LESSON_STRIDES = ['narration', 'move', 'automatic'] as const;
export type LessonStride = (typeof LESSON_STRIDES)[number];

interface Reached extends Page {
  /** Until the learner has answered, or played, there is no next page. */
  isOpen: boolean;
  verdict?: 'right' | 'wrong' | 'shown';
  /** The teacher's words for it. */
  feedback?: string;
  /** The game as the page opened, before any answer or free play. */
  opening: Game;
}

/** How far a lesson has come, as plain data: what was played on each page, and the place on show. */
export interface Progress {
  pages: { actions: Action[]; verdict?: Reached['verdict']; feedback?: string }[];
  at: number;
  /** `null` for the end of that step. */
  point: Point | null;
}

/** It throws a `Mistake` where the scenario cannot be played: at once, unless that depends on the learner's free play. */
export class Lesson {
  /** How often the learner has solved the puzzle unaided. */
  solvings = 0;
  #at = 0;
  readonly #pages: Reached[] = [];
  #point: Point;
  #timeline: Timeline;

  constructor(readonly scenario: Scenario) {
    const start = firstPage(scenario.game);
    const [last, { puzzle }] = [rehearse(start, scenario.steps, 0, true), scenario];
    if (last && puzzle?.solution && !judged(puzzle, last.game, solved(puzzle, last.game))!.isSolved)
      throw new Mistake('solution', 'It does not reach the goal.');
    this.#point = start.point;
    this.#timeline = new Timeline(start.game, 'teacher');
    this.#turnPage(start);
  }

  /** The index of the step on show. */
  get at(): number {
    return this.#at;
  }

  get step(): Step {
    return this.scenario.steps[this.#at]!;
  }

  get verdict(): Reached['verdict'] {
    return this.#isCaughtUp ? this.#page.verdict : undefined;
  }

  get feedback(): string {
    return (this.verdict && this.#page.feedback) ?? '';
  }

  /** The puzzle, where the step on show is its free play, with the last turn that counts. */
  get puzzle(): (Puzzle & { lastTurn: number }) | null {
    const { puzzle, steps } = this.scenario;
    return puzzle && this.#at === steps.length - 1
      ? { ...puzzle, lastTurn: lastTurnOf(puzzle, this.#page.opening) }
      : null;
  }

  /** Whether the lesson waits here for an answer or for free play. */
  get isOpen(): boolean {
    return this.#page.isOpen && this.#isCaughtUp;
  }

  get isFirst(): boolean {
    return this.#at === 0 && this.#timeline.from(this.#point, 'automatic', -1) === null;
  }

  get isOver(): boolean {
    const isLast = this.#at === this.scenario.steps.length - 1;
    return isLast && this.#isCaughtUp && !this.#page.isOpen;
  }

  /** The game on show. Between two automatic steps it is to be looked at only. */
  get #shown(): Game {
    return this.#timeline.gameAt(this.#point);
  }

  /** The learner's, or with open hands that of whoever is asked. */
  view(): View {
    const { learner } = this.scenario;
    const game = this.#shown;
    if (learner) return view(game, learner);
    const { state } = game.position;
    return openView(game, this.step.ask?.seat ?? awaited(state)[0] ?? stormOrder(state)[0]!);
  }

  /** All of it, where a view holds only the latest entries. */
  log(): LogEntry[] {
    return logOf(this.#shown, this.#timeline.viewer);
  }

  flow(): Flow {
    return this.#timeline.flowAt(this.#point);
  }

  /** What the learner may answer now. */
  prompts(): Prompt[] {
    const { ask } = this.step;
    if (!this.isOpen) return [];
    return ask
      ? [promptFor(this.#page.game, ask)!]
      : prompts(this.#page.game, this.scenario.learner!).filter((prompt) => !this.puzzle || !isTalk(prompt));
  }

  get progress(): Progress {
    const pages = this.#pages.map(({ game, opening, verdict, feedback }) => ({
      actions: movesSince(game.history, opening.history).map(({ action }) => action!),
      verdict,
      feedback,
    }));
    // JSON has no Infinity.
    const point = { ...this.#point, step: Math.min(this.#point.step, Number.MAX_SAFE_INTEGER) };
    return { pages, at: this.#at, point: this.#isCaughtUp ? null : point };
  }

  /** Brings a new lesson to where an earlier one stood. It throws if the scenario no longer plays that way. */
  resume({ pages, at, point }: Progress): void {
    for (const [index, { actions, verdict, feedback }] of pages.entries()) {
      if (index > this.#at) this.#turnPage({ ...this.#page, point: this.#endOf(this.#at) });
      const game = actions.reduce((before, action) => played(before, action, ''), this.#pages[index]!.game);
      if (actions.length > 0 && this.step.ask) this.#close(game, verdict, feedback);
      else if (actions.length > 0) this.#playFreely(game, verdict === 'shown');
    }
    this.#at = at;
    this.#point = point && this.#timeline.has(point) ? point : this.#endOf(at);
  }

  /** Says whether it went anywhere. No stride passes over a narration. */
  go(direction: Direction, by: LessonStride): boolean {
    return direction > 0 ? this.#forward(by) : this.#back(by);
  }

  /** A legal answer that is not the lesson's is not played: it only brings the verdict `wrong`. */
  answer(action: Action): Refusal | null {
    if (!this.isOpen) return null;
    const outcome = play(this.#page.game, action);
    if (!outcome.ok) return outcome.refusal;
    if (!this.step.ask) this.#playFreely(outcome.game);
    else this.#judgeAnswer(outcome.game);
    return null;
  }

  /** Plays the lesson's own answer, a puzzle's whole solution, or in other free play a bot's move. */
  showMe(): void {
    const { puzzle, step } = this;
    if (puzzle?.solution) return this.#playFreely(solved(puzzle, this.#page.opening), true);
    if (!this.isOpen) return;
    const path = pathTo(pathTo('steps', this.#at), 'ask');
    const { game } = this.#page;
    if (step.ask)
      return this.#close(played(game, actionFor(game, step.ask, path).action, path), 'shown', step.ask.right);
    this.#botMoves([this.scenario.learner!]);
  }

  /** Takes a puzzle back to its start. */
  retry(): void {
    if (this.puzzle) this.#playFreely(this.#page.opening);
  }

  /** In free play, lets the next bot move. Says whether one did. */
  letBotMove(): boolean {
    const { game, learner } = this.scenario;
    const others = game.position.state.options.factions.filter((seat) => seat !== learner);
    return this.isOpen && !this.step.ask && this.#botMoves(others);
  }

  get #page(): Reached {
    return this.#pages[this.#at]!;
  }

  get #isCaughtUp(): boolean {
    return this.#timeline.compare(this.#point, this.#endOf(this.#at)) >= 0;
  }

  /** After an answer, its automatic steps are shown too, unless the next step stops among them. */
  #endOf(at: number): Point {
    const { game, point, isOpen } = this.#pages[at]!;
    const { steps } = this.scenario;
    const stopsInside = steps[at + 1]?.until && !steps[at + 1]!.moves;
    return steps[at]!.ask && !isOpen && !stopsInside ? atEnd(game).point : point;
  }

  #turnPage(before: Page): void {
    const at = this.#pages.length;
    const step = this.scenario.steps[at]!;
    const page = pageAfter(before, step, pathTo('steps', at));
    this.#at = at;
    this.#write({ game: page.game, point: page.point, isOpen: step.ask !== undefined }, page.game);
    if (!step.playUntil && !this.puzzle) return;
    this.#playFreely(page.game);
    // A game that ended early leaves nothing to play in this step.
    if (page.game.position.state.result && at + 1 < this.scenario.steps.length) this.#turnPage(this.#page);
  }

  #write(page: Omit<Reached, 'opening'>, opening = this.#page.opening): void {
    this.#pages[this.#at] = { ...page, opening };
    this.#timeline = new Timeline(page.game, this.scenario.learner ?? 'teacher');
    this.#point = this.#endOf(this.#at);
  }

  #forward(by: LessonStride): boolean {
    const from = this.#point;
    if (this.#isCaughtUp) {
      if (this.#page.isOpen || this.isOver) return false;
      if (this.#pages[this.#at + 1]) this.#at++;
      else this.#turnPage({ ...this.#page, point: this.#endOf(this.#at) });
    }
    const end = this.#endOf(this.#at);
    const next = by === 'narration' ? null : this.#timeline.from(from, by, 1);
    this.#point = next && this.#timeline.compare(next, end) < 0 ? next : end;
    return true;
  }

  #back(by: LessonStride): boolean {
    if (this.isFirst) return false;
    const previous = by === 'narration' ? null : this.#timeline.from(this.#point, by, -1);
    const start = this.#at > 0 ? this.#endOf(this.#at - 1) : this.#timeline.start;
    const isWithin = previous !== null && this.#timeline.compare(previous, start) > 0;
    this.#point = isWithin ? previous : start;
    if (!isWithin && this.#at > 0) this.#at--;
    return true;
  }

  /** A right answer must agree in the fields that the teacher wrote, and leave the rest of the lesson playable. */
  #judgeAnswer(game: Game): void {
    const { ask } = this.step;
    const asked = this.#page.game;
    const match = answersOf(ask!, pathTo(pathTo('steps', this.#at), 'ask')).find((each) => {
      const { action, given } = actionFor(asked, each, each.path);
      const outcome = play(asked, action);
      return agrees(
        game.history.move.action!.answer,
        (outcome.ok ? outcome.game.history.move.action! : action).answer,
        given,
      );
    });
    if (match?.isRight && this.#goesOnFrom(game)) return this.#close(game, 'right', match.said);
    Object.assign(this.#page, { verdict: 'wrong', feedback: match && !match.isRight ? match.said : ask!.wrong });
  }

  #goesOnFrom(game: Game): boolean {
    try {
      rehearse(answered(game), this.scenario.steps, this.#at + 1);
      return true;
    } catch (error) {
      if (error instanceof Mistake) return false;
      throw error;
    }
  }

  #close(game: Game, verdict: Reached['verdict'], feedback?: string): void {
    this.#write({ ...answered(game), isOpen: false, verdict, feedback });
  }

  /** `isShown` if the play was the puzzle's own solution. */
  #playFreely(game: Game, isShown = false): void {
    const { puzzle } = this;
    if (puzzle) return this.#playPuzzle(puzzle, game, isShown);
    const stop = entering({ game, point: this.#page.point }, this.step.playUntil!);
    const isOpen = !stop && !game.position.state.result;
    this.#write({ game, point: stop ?? atEnd(game).point, isOpen });
  }

  #playPuzzle(puzzle: Puzzle, game: Game, isShown: boolean): void {
    const end = judged(puzzle, this.#page.opening, game);
    if (!end) return this.#write({ ...atEnd(game), isOpen: true });
    const verdict = !end.isSolved ? 'wrong' : isShown ? 'shown' : 'right';
    if (verdict === 'right') this.solvings++;
    this.#write({
      game,
      point: end.point,
      isOpen: false,
      verdict,
      feedback: puzzle.goal[end.isSolved ? 'right' : 'wrong'],
    });
  }

  #botMoves(seats: FactionId[]): boolean {
    const [{ game, opening }, { puzzle }] = [this.#page, this];
    const bot = createBot({ level: this.scenario.bots });
    const action =
      puzzle && !seats.includes(puzzle.learner)
        ? nextReply(puzzle, opening, game)
        : nextMove(game, Object.fromEntries(seats.map((seat) => [seat, bot])));
    if (action) this.#playFreely(played(game, action, ''));
    return action !== null;
  }
}
