// All of `<dune-lesson>` that is fetched only when a page has one.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Panel } from '../../lessons/format.js';
import { type LessonData, LessonHost } from '../../lessons/hosting.js';
import { LESSON_STRIDES, type LessonStride } from '../../lessons/lesson.js';
import { define } from '../define.js';
import { complain, fire } from '../events.js';
import { show, withdraw } from '../following.js';
import { Fragment } from '../fragment.js';
import { closeLook } from '../inspect/dialog.js';
import { button } from '../look/widgets.js';
import { Mistakes } from '../mistakes.js';
import type { Subject } from '../scene.js';
import { SecondTap } from '../second-tap.js';
import { themeIn, themeMistakes } from '../table/attributes.js';
import { FocusKeeper } from '../table/focus.js';
import { frame } from '../table/frame.js';
import { frameStyles } from '../table/frame.styles.js';
import { stepButtons, strideChoice } from '../teaching/step-controls.js';
import { Stepper } from '../teaching/stepper.js';
import { inEnglish } from '../words/in-english.js';
import type { Words } from '../words/words.js';
import { keepPlace, lessonFor } from './bookmark.js';
import { studyLayout } from './layout.js';
import { say } from './messages.js';
import { roomStyles } from './room.styles.js';
import { LessonSession } from './session.js';
import { scenarioFrom } from './source.js';
import { story } from './story.js';

/** Autoplay leaves time to read a narration aloud. */
const PAUSE = { step: 1200, perLetter: 60 };

class Room extends LitElement {
  static override styles = [frameStyles, roomStyles];

  /** The `<dune-lesson>`, which parts in the page follow. */
  @property({ attribute: false }) leader!: HTMLElement;
  @property({ attribute: false }) src?: string;
  @property({ attribute: false }) inline?: string;
  @property({ attribute: false }) theme?: string;
  @property({ attribute: false }) words!: Words;

  @state() private session: LessonSession | null = null;
  @state() private mistake: string | null = null;
  @state() private subject: Subject | null = null;
  @state() private tab: Panel = 'board';
  #loading?: Promise<LessonHost>;
  #host: LessonHost | null = null;
  #announced?: Pick<LessonData, 'solvings' | 'isOver'>;
  readonly #mistakes = new Mistakes(() => this.leader);
  readonly #stepper: Stepper<LessonStride> = new Stepper<LessonStride>(
    this,
    {
      strides: LESSON_STRIDES,
      isOn: () => this.session !== null,
      step: (direction, by) => this.session?.go(direction, by) ?? false,
      pause: () =>
        PAUSE.step +
        (this.#stepper.by === 'narration' ? PAUSE.perLetter * (this.session?.lesson.narration.length ?? 0) : 0),
    },
    'narration',
  );

  constructor() {
    super();
    new Fragment(this, 'scenario', () => {
      if (this.hasUpdated && !this.src && this.inline === undefined) void this.#load();
    });
    new FocusKeeper(
      this,
      () => ({ question: this.session?.asking?.prompt.id ?? null, dialog: this.subject }),
      () => this.leader,
    );
    new SecondTap(this, () => [
      this.session?.asking?.prompt.id,
      this.session?.lesson.at,
      this.session?.report,
      this.subject,
    ]);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pagehide', this.#keepPlace);
    this.leader.addEventListener('keydown', this.#stepper.onKey);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pagehide', this.#keepPlace);
    this.leader.removeEventListener('keydown', this.#stepper.onKey);
    withdraw();
    this.session?.pace(true);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || changed.has('src') || (changed.has('inline') && !this.src)) void this.#load();
    this.#mistakes.note(themeMistakes(this.theme, this.words));
    this.session?.follow(this.words);
  }

  protected override updated(): void {
    if (this.session) this.#announce(this.session.lesson);
    this.session?.pace(!this.isConnected || this.subject !== null || this.mistake !== null);
    const { scene = null, picking = null } = this.session ?? {};
    show(this.leader, { scene, picking, words: this.words, theme: themeIn(this.theme), onKey: this.#stepper.onKey });
  }

  protected override render(): TemplateResult {
    const { session, subject, mistake, words } = this;
    const close = (): void => void (this.subject = null);
    return frame(
      { words, theme: themeIn(this.theme), onKey: this.#stepper.onKey },
      html`${this.#mistakes.draw()}
        ${
          mistake
            ? html`<div class="trouble stack" role="alert">
                <p><b>${say(words, 'lesson.mistake')}</b> ${inEnglish(mistake, words)}</p>
                <div>${button(words.ui('try-again'), () => this.#load())}</div>
              </div>`
            : nothing
        }
        <div class="room" ?inert=${subject !== null}>
          ${session ? this.#layout(session) : mistake ? nothing : html`<p class="loading quiet">${words.ui('loading')}</p>`}
        </div>
        ${session && subject ? closeLook(session.scene, subject, close) : nothing}`,
    );
  }

  #layout(session: LessonSession): TemplateResult {
    const { lesson, scene, picking, asking } = session;
    const { words } = scene;
    const { title, learner } = lesson;
    const turning = {
      next: () => {
        this.#stepper.stop();
        void session.go(1, 'narration');
      },
      again: () => this.#begin(new LessonHost(this.#host!.scenario)),
    };
    // Until it is over, such a puzzle has nothing to step through.
    const isOnlyPuzzle = lesson.puzzle && lesson.at === 0 && !lesson.verdict;
    const isLast = lesson.isOver || session.isOpen;
    return studyLayout({
      ...{ scene, picking, tab: this.tab, show: (tab) => (this.tab = tab) },
      title: words.translated('lesson', title) || say(words, lesson.puzzle ? 'puzzle' : 'lesson'),
      controls: isOnlyPuzzle
        ? nothing
        : [strideChoice(this.#stepper, words), stepButtons(this.#stepper, words, { isFirst: lesson.isFirst, isLast })],
      story: story(session, turning),
      asks: asking !== null,
      isTall: asking !== null && !picking,
      people: learner ? [learner] : [],
      panels: lesson.panels.filter((name) => learner || name !== 'seat'),
    });
  }

  /** A reload brings a lesson back to where it stood, and is no news. */
  #announce({ title, solvings, isOver, puzzle }: LessonData): void {
    const before = this.#announced;
    this.#announced = { solvings, isOver: isOver || Boolean(before?.isOver) };
    if (before && solvings > before.solvings) fire(this.leader, 'dune-solved', { title });
    if (before && isOver && !before.isOver && !puzzle) fire(this.leader, 'dune-finished', { title });
  }

  async #load(): Promise<void> {
    const loading = (this.#loading = scenarioFrom(this, this.words).then((scenario) =>
      lessonFor(this.leader, scenario),
    ));
    this.#begin(null);
    try {
      const lesson = await loading;
      if (loading === this.#loading) this.#begin(lesson);
    } catch (error) {
      if (loading === this.#loading) this.#fail(error);
    }
  }

  #begin(host: LessonHost | null): void {
    this.#stepper.stop();
    this.session?.pace(true);
    this.mistake = this.subject = null;
    [this.#host, this.#announced] = [host, undefined];
    this.session = host && new LessonSession(this, host.connect, (subject) => (this.subject = subject), this.#fail);
  }

  readonly #keepPlace = (): void => {
    if (this.#host) keepPlace(this.leader, this.#host);
  };

  readonly #fail = (error: unknown): void => {
    const message = (this.mistake = error instanceof Error ? error.message : String(error));
    void complain(this.leader, { code: 'scenario', message });
  };
}

define('dune-lesson-room', Room);
