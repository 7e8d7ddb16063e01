import type { ReactiveControllerHost } from 'lit';
import type { BattleReport } from '../../engine/battle/battle.js';
import type { Action } from '../../engine/game.js';
import type { View } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Lesson, LessonStride } from '../../lessons/lesson.js';
import type { Direction } from '../../machines/stepping/points.js';
import type { Played } from '../../machines/table.js';
import type { Picking } from '../board/lights.js';
import { Answering } from '../forms/answering.js';
import type { Asking } from '../forms/asking.js';
import { pickingOf } from '../forms/picking.js';
import type { Scene } from '../scene.js';
import { SPEEDS, storedPreferences } from '../table/preferences.js';
import type { Words } from '../words/words.js';

/** One lesson as the room shows it: the scene, the learner's form, and the bots' pace in free play. */
export class Sitting {
  readonly answering: Answering;
  scene!: Scene;
  asking: Asking | null = null;
  picking: Picking | null = null;
  /** The battle that has just ended. In free play, the bots wait until it has been looked at. */
  report: BattleReport | null = null;
  #moment?: object;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly lesson: Lesson,
    private readonly inspect: Scene['inspect'],
    /** After free play, a scenario can still turn out to be unplayable. */
    private readonly fail: (error: unknown) => void,
  ) {
    this.answering = new Answering(host, async (action) => this.#answer(action));
  }

  get isFreePlay(): boolean {
    return this.lesson.isOpen && !this.lesson.step.ask;
  }

  /** Brings everything up to date with the lesson, before each drawing. */
  follow(words: Words): void {
    const { lesson, inspect } = this;
    if (this.#moment !== lesson.moment || this.scene.words !== words) {
      const view = lesson.view();
      const news = this.#newsIn(view);
      const moment = news.findLast(({ facts }) => facts.report);
      this.report = moment?.facts.report ?? null;
      this.scene = { view, words, news, moment, inspect, flow: () => lesson.flow() };
      this.#moment = lesson.moment;
    }
    const prompts = this.isFreePlay && this.report ? [] : lesson.prompts();
    // A lesson may ask for a move that the game would not wait for.
    if (lesson.step.ask && prompts[0]) this.answering.opened = prompts[0].kind;
    this.asking = this.answering.ask(this.scene, prompts);
    this.picking = this.asking && pickingOf(this.asking);
  }

  /** Lets the next bot move after the person's usual pause, unless something is being read or answered. */
  pace(isHeld: boolean): void {
    clearTimeout(this.#timer);
    if (isHeld || !this.isFreePlay || this.asking || this.report) return;
    this.#timer = setTimeout(() => this.#change(() => this.lesson.letBotMove()), SPEEDS[storedPreferences().speed]);
  }

  go = (direction: Direction, by: LessonStride): boolean => this.#change(() => this.lesson.go(direction, by)) ?? false;

  showMe = (): void => this.#change(() => this.lesson.showMe());

  closeReport = (): void =>
    this.#change(() => {
      this.report = null;
      this.scene = { ...this.scene, moment: undefined };
    });

  #answer(action: Action): Played {
    const refusal = this.#change(() => this.lesson.answer(action));
    return refusal ? { ok: false, refusal } : { ok: true };
  }

  #change<Value>(change: () => Value): Value | undefined {
    this.host.requestUpdate();
    try {
      return change();
    } catch (error) {
      return void this.fail(error);
    }
  }

  /** Going back brings no news. */
  #newsIn({ log }: View): LogEntry[] {
    const last = this.#moment && this.scene.view.log.at(-1);
    return last && log.includes(last) ? log.slice(log.indexOf(last) + 1) : [];
  }
}
