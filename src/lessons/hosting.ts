// A lesson as a host. Its element holds a client and gets updates, just as a table's does.
import { DONE, type Failure, type HostMessage, type Outcome, type Port } from '../host/messages.js';
import type { Shown, ViewerData, ViewerRequest, Wants } from '../host/messages.js';
import { Stream } from '../host/stream.js';
import type { FactionId } from '../engine/ids.js';
import { MARK_NAMES, type MarkTexts } from '../engine/notation/marks.js';
import type { Direction } from '../machines/stepping/points.js';
import type { Goal, Panel } from './format.js';
import { Lesson, type LessonStride, type Progress } from './lesson.js';
import type { Scenario } from './scenario.js';

export interface LessonData extends ViewerData {
  title: string;
  learner: FactionId | null;
  /** The index of the step on show, and how many there are. */
  at: number;
  steps: number;
  narration: string;
  marks: MarkTexts;
  verdict: Lesson['verdict'] | null;
  /** The teacher's words for that verdict. */
  feedback: string;
  /** The id of the one prompt that the step asks the learner to answer. */
  asked: string | null;
  isFreePlay: boolean;
  panels: readonly Panel[];
  /** Where the step on show is a puzzle's free play. */
  puzzle: { goal: Omit<Goal, 'right' | 'wrong'>; hints: string[]; hasSolution: boolean } | null;
  /** How often the learner has solved it. */
  solvings: number;
  isFirst: boolean;
  isOver: boolean;
}

export type LessonRequest =
  | ViewerRequest
  // Its reply has `hasStepped`.
  | { type: 'step'; direction: Direction; by: LessonStride }
  | { type: 'showMe' }
  | { type: 'retry' }
  | { type: 'letBotMove' };

function shownBy(lesson: Lesson, wants: Wants): Shown<LessonData> {
  const { scenario, step, at, isOpen, isFirst, isOver, verdict = null, feedback, puzzle, solvings } = lesson;
  const { right: _right, wrong: _wrong, ...goal } = puzzle?.goal ?? {};
  const { log: _, ...view } = lesson.view();
  const [log, prompts] = [lesson.log(), lesson.prompts()];
  const data: LessonData = {
    view,
    hasEarlier: log.length > wants.logLength,
    actsFor: prompts.slice(0, 1).map(({ seat }) => seat),
    flow: wants.flow ? lesson.flow() : null,
    title: scenario.title ?? '',
    learner: scenario.learner ?? null,
    at,
    steps: scenario.steps.length,
    narration: step.say ?? '',
    marks: Object.fromEntries(MARK_NAMES.flatMap((name) => (step[name] ? [[name, step[name]]] : []))),
    verdict,
    feedback,
    asked: (step.ask && prompts[0]?.id) ?? null,
    isFreePlay: isOpen && !step.ask,
    panels: scenario.panels,
    puzzle: puzzle && {
      goal: { ...goal, byTurn: puzzle.lastTurn },
      hints: puzzle.hints,
      hasSolution: puzzle.solution !== null,
    },
    solvings,
    isFirst,
    isOver,
  };
  return { data, log: log.slice(-wants.logLength) };
}

export class LessonHost {
  readonly #lesson: Lesson;

  /** It throws a `Mistake` if the scenario cannot be played. `progress` is passed over if it no longer fits. */
  constructor(
    readonly scenario: Scenario,
    progress?: Progress,
  ) {
    this.#lesson = new Lesson(scenario);
    try {
      if (progress) this.#lesson.resume(progress);
    } catch {
      this.#lesson = new Lesson(scenario);
    }
  }

  get progress(): Progress {
    return this.#lesson.progress;
  }

  readonly connect = (deliver: (message: HostMessage) => void): Port<LessonRequest> => {
    const stream = new Stream(deliver, (wants) => shownBy(this.#lesson, wants));
    stream.publish();
    return {
      send: ({ id, ...request }) => {
        let outcome: Outcome;
        try {
          if (request.type === 'want') stream.want(request);
          outcome = this.#handle(request);
          stream.publish();
        } catch (error) {
          // After free play, a scenario can still turn out to be unplayable.
          const notice: Failure = {
            code: 'not-possible',
            detail: error instanceof Error ? error.message : String(error),
          };
          outcome = { ok: false, notice };
        }
        deliver({ type: 'reply', id, outcome });
      },
      close() {},
    };
  };

  #handle(request: LessonRequest): Outcome<{ hasStepped?: boolean }> {
    const lesson = this.#lesson;
    if (request.type === 'step') return { ok: true, hasStepped: lesson.go(request.direction, request.by) };
    if (request.type === 'showMe') lesson.showMe();
    if (request.type === 'retry') lesson.retry();
    if (request.type === 'letBotMove') lesson.letBotMove();
    const refusal = request.type === 'act' && lesson.answer(request.action);
    return refusal ? { ok: false, refusal } : DONE;
  }
}
