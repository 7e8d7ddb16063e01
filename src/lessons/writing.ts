// A lesson as it is being written: by playing its moves, with no JSON in sight.
import type { Action, Game, Move } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import type { MarkTexts } from '../engine/notation/marks.js';
import type { Refusal } from '../engine/prompts/check.js';
import { play } from '../machines/play.js';
import type { Step } from './format.js';
import { fileOf, savedAt, scriptOf } from './recording.js';
import { readScenario } from './scenario.js';

/** A position in the notation, or a game at one of its moves. */
export type Start = { position: string } | { game: Game };

/** Its moves are played first. Then its narration is read, and any question asked. */
export interface Draft {
  moves: Action[];
  say: string;
  marks: MarkTexts;
  ask?: { action: Action; right: string; wrong: string };
}

/** All that the writer has done, as plain data. */
export interface Work {
  title: string;
  learner: FactionId | null;
  steps: Draft[];
}

const blank = (): Draft => ({ moves: [], say: '', marks: {} });

const actionsOf = ({ moves, ask }: Draft): Action[] => (ask ? [...moves, ask.action] : moves);

export class Writing {
  work: Work = { title: '', learner: null, steps: [blank()] };
  /** The game at the start, and after each move. */
  #games: Game[];
  /** What was typed for a question that has been undone. The next question starts with it. */
  #feedback = { right: '', wrong: '' };

  private constructor(
    game: Game,
    /** The fields of the file that say where it starts. */
    readonly opening: Record<string, string>,
  ) {
    this.#games = [game];
  }

  /** Its game is the one that the saved file will deal, unknown cards and all. */
  static async from(start: Start): Promise<Writing> {
    const opening: Record<string, string> =
      'game' in start ? { saved: savedAt(start.game) } : { position: JSON.stringify(start.position) };
    return new Writing((await readScenario(fileOf(opening, []))).game, opening);
  }

  /** After every move so far. */
  get game(): Game {
    return this.#games.at(-1)!;
  }

  /** The step that is being written. */
  get step(): Draft {
    return this.work.steps.at(-1)!;
  }

  /** The step's moves as the game recorded them, with its question last. */
  get played(): Move[] {
    return this.#games.slice(this.#games.length - actionsOf(this.step).length).map(({ history }) => history.move);
  }

  /** The game of which the step's narration speaks. */
  get narrated(): Game {
    return this.#games.at(this.step.ask ? -2 : -1)!;
  }

  /** Throws if the work does not fit this start. */
  resume(work: Work): void {
    const games = this.#games.slice(0, 1);
    for (const action of work.steps.flatMap(actionsOf)) {
      const outcome = play(games.at(-1)!, action);
      if (!outcome.ok) throw new Error(outcome.refusal.message);
      games.push(outcome.game);
    }
    [this.#games, this.work] = [games, work];
  }

  play(action: Action): Refusal | null {
    const outcome = play(this.game, action);
    if (!outcome.ok) return outcome.refusal;
    this.#games.push(outcome.game);
    this.step.moves.push(outcome.game.history.move.action!);
    return null;
  }

  /** The last move becomes the one that the learner is asked to make. */
  ask(): void {
    const { step } = this;
    if (!step.ask && step.moves.length > 0) {
      step.ask = { action: step.moves.pop()!, ...this.#feedback };
      this.#feedback = { right: '', wrong: '' };
    }
    if (step.ask && step.ask.action.seat !== this.work.learner) this.work.learner = null;
  }

  nextStep(): void {
    this.work.steps.push(blank());
  }

  get canUndo(): boolean {
    return this.work.steps.length > 1 || actionsOf(this.step).length > 0;
  }

  /** Takes back the question, a move, or the turn to a new step. Words that were typed there join the step before. */
  undo(): void {
    const [{ step }, { steps }] = [this, this.work];
    if (step.ask) {
      const { action, ...feedback } = step.ask;
      step.moves.push(action);
      this.#feedback = feedback;
      delete step.ask;
    } else if (step.moves.pop()) this.#games.pop();
    else if (steps.length > 1) {
      steps.pop();
      this.step.say = [this.step.say, step.say].filter(Boolean).join('\n');
    }
  }

  /** The text of the scenario's file. A last step with nothing in it is left out. */
  file(): string {
    const { title, learner, steps } = this.work;
    const isEmpty = (step: Draft): boolean =>
      !step.say && actionsOf(step).length === 0 && Object.keys(step.marks).length === 0;
    const written = steps
      .filter((step) => step !== this.step || !isEmpty(step))
      .map(({ moves, say, marks, ask }): Step => ({
        moves: moves.length > 0 ? moves.map(scriptOf) : undefined,
        say,
        ...marks,
        ask: ask && { ...scriptOf(ask.action), right: ask.right || undefined, wrong: ask.wrong || undefined },
      }));
    const fields = {
      title: JSON.stringify(title),
      ...(learner && { learner: JSON.stringify(learner) }),
      ...this.opening,
    };
    return fileOf(fields, written);
  }
}
