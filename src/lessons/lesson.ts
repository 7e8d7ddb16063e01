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
import type { Scenario } from './scenario.js';
import {
  actionFor,
  answered,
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
  /** The game as the page opened, before any answer or free play. */
  opening: Game;
}

/** How far a lesson has come, as plain data: what was played on each page, and the place on show. */
export interface Progress {
  pages: { actions: Action[]; verdict?: Reached['verdict'] }[];
  at: number;
  /** `null` for the end of that step. */
  point: Point | null;
}

/** It throws a `Mistake` where the scenario cannot be played: at once, unless that depends on the learner's free play. */
export class Lesson {
  #at = 0;
  readonly #pages: Reached[] = [];
  #point: Point;
  #timeline: Timeline;

  constructor(readonly scenario: Scenario) {
    const start = firstPage(scenario.game);
    rehearse(start, scenario.steps, 0);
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
    return ask ? [promptFor(this.#page.game, ask)!] : prompts(this.#page.game, this.scenario.learner!);
  }

  get progress(): Progress {
    const pages = this.#pages.map(({ game, opening, verdict }) => ({
      actions: movesSince(game.history, opening.history).map(({ action }) => action!),
      verdict,
    }));
    // JSON has no Infinity.
    const point = { ...this.#point, step: Math.min(this.#point.step, Number.MAX_SAFE_INTEGER) };
    return { pages, at: this.#at, point: this.#isCaughtUp ? null : point };
  }

  /** Brings a new lesson to where an earlier one stood. It throws if the scenario no longer plays that way. */
  resume({ pages, at, point }: Progress): void {
    for (const [index, { actions, verdict }] of pages.entries()) {
      if (index > this.#at) this.#turnPage({ ...this.#page, point: this.#endOf(this.#at) });
      const game = actions.reduce((before, action) => played(before, action, ''), this.#pages[index]!.game);
      if (actions.length > 0 && this.step.ask) this.#close(game, verdict);
      else if (actions.length > 0) this.#playFreely(game);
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
    else if (this.#isRight(outcome.game)) this.#close(outcome.game, 'right');
    else this.#page.verdict = 'wrong';
    return null;
  }

  /** Plays the lesson's own answer, or in free play a bot's. */
  showMe(): void {
    if (!this.isOpen) return;
    if (this.step.ask) return this.#close(this.#expected().game, 'shown');
    this.#botMoves([this.scenario.learner!]);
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
    if (!step.playUntil) return;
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

  #expected(): { game: Game; given: string[] } {
    const path = pathTo(pathTo('steps', this.#at), 'ask');
    const { action, given } = actionFor(this.#page.game, this.step.ask!, path);
    return { game: played(this.#page.game, action, path), given };
  }

  /** It must agree in the fields that the teacher wrote, and leave the rest of the lesson playable. */
  #isRight(game: Game): boolean {
    const expected = this.#expected();
    if (!agrees(game.history.move.action!.answer, expected.game.history.move.action!.answer, expected.given))
      return false;
    try {
      rehearse(answered(game), this.scenario.steps, this.#at + 1);
      return true;
    } catch (error) {
      if (error instanceof Mistake) return false;
      throw error;
    }
  }

  #close(game: Game, verdict: Reached['verdict']): void {
    this.#write({ ...answered(game), isOpen: false, verdict });
  }

  #playFreely(game: Game): void {
    const stop = entering({ game, point: this.#page.point }, this.step.playUntil!);
    const isOpen = !stop && !game.position.state.result;
    this.#write({ game, point: stop ?? atEnd(game).point, isOpen });
  }

  #botMoves(seats: FactionId[]): boolean {
    const { game } = this.#page;
    const bot = createBot({ level: this.scenario.bots });
    const action = nextMove(game, Object.fromEntries(seats.map((seat) => [seat, bot])));
    if (action) this.#playFreely(played(game, action, ''));
    return action !== null;
  }
}
