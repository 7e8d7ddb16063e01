import type { ReactiveControllerHost } from 'lit';
import { Client } from '../../client/client.js';
import type { BattleReport } from '../../engine/battle/battle.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { View } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Outcome } from '../../host/messages.js';
import type { LessonData, LessonHost, LessonRequest } from '../../lessons/hosting.js';
import type { LessonStride } from '../../lessons/lesson.js';
import { isTalk } from '../../lessons/puzzle.js';
import type { Direction } from '../../machines/stepping/points.js';
import type { Picking } from '../board/lights.js';
import { Answering } from '../forms/answering.js';
import type { Asking } from '../forms/asking.js';
import { pickingOf } from '../forms/picking.js';
import type { Scene } from '../scene.js';
import { SPEEDS, storedPreferences } from '../table/preferences.js';
import type { Words } from '../words/words.js';

/** One lesson as the room shows it: the scene, the learner's form, and the bots' pace in free play. */
export class LessonSession {
  readonly client: Client<LessonData, LessonRequest>;
  readonly answering: Answering;
  scene!: Scene;
  asking: Asking | null = null;
  picking: Picking | null = null;
  /** The battle that has just ended. In free play, the bots wait until it has been looked at. */
  report: BattleReport | null = null;
  /** How many of a puzzle's hints have been asked for. */
  hintsShown = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    connect: LessonHost['connect'],
    private readonly inspect: Scene['inspect'],
    /** After free play, a scenario can still turn out to be unplayable. */
    private readonly fail: (message: string) => void,
  ) {
    this.client = new Client(connect, () => host.requestUpdate());
    this.answering = new Answering(host, (action) => this.#ask({ type: 'act', action }));
  }

  get lesson(): LessonData {
    return this.client.data;
  }

  /** Whether the lesson waits here for an answer or for free play. */
  get isOpen(): boolean {
    return this.lesson.isFreePlay || this.lesson.asked !== null;
  }

  /** What the learner may answer now. */
  get prompts(): Prompt[] {
    const { actsFor, asked, puzzle } = this.lesson;
    const isOpen = (prompt: Prompt): boolean => (asked ? prompt.id === asked : !puzzle || !isTalk(prompt));
    return this.client.prompts(actsFor[0] ?? null).filter(isOpen);
  }

  /** Brings everything up to date with the lesson, before each drawing. */
  follow(words: Words): void {
    const { client, inspect, lesson } = this;
    const view = client.view();
    if (this.scene?.view !== view || this.scene.words !== words) {
      const news = this.#newsIn(view);
      const moment = news.findLast(({ facts }) => facts.report);
      this.report = moment?.facts.report ?? null;
      this.scene = { view, words, news, moment, inspect, flow: () => client.flow() };
    }
    const marks = Object.keys(lesson.marks).length > 0 ? lesson.marks : undefined;
    if (this.scene.marks !== marks) this.scene = { ...this.scene, marks };
    const prompts = lesson.isFreePlay && this.report ? [] : this.prompts;
    // A lesson may ask for a move that the game would not wait for.
    if (lesson.asked && prompts[0]) this.answering.opened = prompts[0].kind;
    this.asking = this.answering.ask(this.scene, prompts);
    this.picking = this.asking && pickingOf(this.asking);
  }

  /** Lets the next bot move after the person's usual pause, unless something is being read or answered. */
  pace(isHeld: boolean): void {
    clearTimeout(this.#timer);
    if (isHeld || !this.lesson.isFreePlay || this.asking || this.report) return;
    this.#timer = setTimeout(() => this.#ask({ type: 'letBotMove' }), SPEEDS[storedPreferences().speed]);
  }

  readonly go = async (direction: Direction, by: LessonStride): Promise<boolean> => {
    const outcome = await this.#ask<{ hasStepped: boolean }>({ type: 'step', direction, by });
    return outcome.ok && outcome.hasStepped;
  };

  readonly showMe = (): void => void this.#ask({ type: 'showMe' });

  readonly retry = (): void => {
    this.answering.reset();
    void this.#ask({ type: 'retry' });
  };

  readonly showHint = (): void => {
    this.hintsShown++;
    this.host.requestUpdate();
  };

  readonly closeReport = (): void => {
    this.report = null;
    this.scene = { ...this.scene, moment: undefined };
    this.host.requestUpdate();
  };

  async #ask<More>(request: LessonRequest): Promise<Outcome<More>> {
    const outcome = await this.client.request<More>(request);
    if (!outcome.ok && outcome.notice?.detail) this.fail(outcome.notice.detail);
    return outcome;
  }

  /** Going back brings no news. */
  #newsIn({ log }: View): LogEntry[] {
    const last = this.scene?.view.log.at(-1);
    return last && log.includes(last) ? log.slice(log.indexOf(last) + 1) : [];
  }
}
