// All of `<dune-replay>` that is fetched on demand.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { digestOf } from '../../engine/digest.js';
import type { FactionId } from '../../engine/ids.js';
import type { MarkTexts } from '../../engine/notation/marks.js';
import { Mistake } from '../../engine/notation/mistake.js';
import type { Viewer } from '../../engine/view.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import type { Panel } from '../../lessons/format.js';
import { Replay, REPLAY_STRIDES, type ReplayStride } from '../../lessons/replay.js';
import type { Decision } from '../../lessons/review.js';
import type { Start } from '../../lessons/writing.js';
import { complain } from '../events.js';
import { show, withdraw } from '../following.js';
import { Fragment } from '../fragment.js';
import { closeLook } from '../inspect/dialog.js';
import { roomStyles } from '../lesson/room.styles.js';
import { Mistakes } from '../mistakes.js';
import { recall, remember } from '../remembered.js';
import type { Scene, Subject } from '../scene.js';
import { SecondTap } from '../second-tap.js';
import { pageNameOf, themeIn, themeMistakes } from '../table/attributes.js';
import { FocusKeeper } from '../table/focus.js';
import { frame } from '../table/frame.js';
import { frameStyles } from '../table/frame.styles.js';
import { playedStyles, PlayedTable } from '../table/played.js';
import type { DuneTable } from '../table/table.js';
import { Stepper } from '../teaching/stepper.js';
import { inEnglish } from '../words/in-english.js';
import type { Words } from '../words/words.js';
import { writer } from '../writer/index.js';
import { type Mode, replayLayout } from './layout.js';
import { linkFor, linkTo, viewerIn } from './links.js';
import { say } from './messages.js';
import { replayStyles } from './replay.styles.js';
import { gameFileAt } from './source.js';

/** Autoplay leaves time to read a comment. */
const PAUSE = { step: 900, perLetter: 60 };

/** What a tab keeps of a replay over a reload. */
interface Bookmark {
  at: string;
  eyes: Viewer;
  isWriting: boolean;
}

export class ReplayRoom extends LitElement {
  static override styles = [frameStyles, roomStyles, playedStyles, replayStyles];

  /** The `<dune-replay>`, which parts in the page follow. */
  @property({ attribute: false }) leader!: HTMLElement & { texts?: Catalogue };
  /** In a table's dialog, the game is that table's. */
  @property({ attribute: false }) table?: DuneTable;
  /** In a room, the seat of whoever is reading. */
  @property({ attribute: false }) reader?: FactionId | null;
  @property({ attribute: false }) src?: string;
  @property({ attribute: false }) at?: string;
  @property({ attribute: false }) eyes?: string;
  @property({ attribute: false }) commented = false;
  @property({ attribute: false }) theme?: string;
  @property({ attribute: false }) words!: Words;

  @state() private replay: Replay | null = null;
  @state() private failure = '';
  @state() private isLoading = false;
  @state() private mode: Mode = 'watch';
  @state() private isCommented = false;
  @state() private tab: Panel = 'board';
  @state() private subject: Subject | null = null;
  @state() private written: Start | null = null;
  #scene: Scene | null = null;
  /** The review's own, in place of the note's, until the next step. */
  #marks?: MarkTexts;
  #loading?: Promise<Replay>;
  /** What is wrong in `at` and in `eyes`. */
  #wrong: Record<string, string> = {};
  #notesKey = '';
  #bookmarkKey = '';
  readonly #mistakes = new Mistakes(() => this.leader);
  readonly #played = new PlayedTable(this, () => `dune-table-replay/${pageNameOf(this.leader)}`);
  readonly #stepper: Stepper<ReplayStride> = new Stepper<ReplayStride>(
    this,
    {
      strides: REPLAY_STRIDES,
      isOn: () => this.replay !== null && !this.#played.isShown && !this.written,
      step: (direction, by) => {
        this.#change(() => this.replay!.go(direction, by));
        return this.replay!.canGo(direction, by);
      },
      pause: () => PAUSE.step + PAUSE.perLetter * (this.replay?.note?.text?.length ?? 0),
    },
    'move',
  );

  constructor() {
    super();
    new FocusKeeper(
      this,
      () => ({ question: null, dialog: this.subject }),
      () => this.leader,
    );
    new SecondTap(this, () => [this.subject, this.#played.isShown, this.written]);
    new Fragment(this, 'at', () => this.replay && this.#change(() => this.#followLink()));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.leader.addEventListener('keydown', this.#stepper.onKey);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.leader.removeEventListener('keydown', this.#stepper.onKey);
    withdraw();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { src, table, words } = this;
    if (!this.hasUpdated || changed.has('src')) {
      this.replay = null;
      if (table || src?.trim()) void this.#open(table ? table.exportGame() : gameFileAt(src!.trim(), words));
    } else if (this.replay) this.#obey(changed);
    this.#mistakes.note([...Object.values(this.#wrong).filter(Boolean), ...themeMistakes(this.theme, words)]);
    if (changed.has('words') || !this.replay) this.#scene = null;
    if (this.replay) this.#scene ??= this.#sceneOf(this.replay);
  }

  protected override updated(): void {
    const { replay, words, theme, written } = this;
    if (replay)
      remember(this.#bookmarkKey, { at: replay.at, eyes: replay.eyes, isWriting: !!written } satisfies Bookmark);
    show(this.leader, { scene: this.#scene, picking: null, words, theme: themeIn(theme), onKey: this.#stepper.onKey });
  }

  async #open(file: Promise<Uint8Array | ArrayBuffer | string>): Promise<void> {
    const loading = (this.#loading = file.then(Replay.open));
    [this.failure, this.isLoading, this.#wrong] = ['', true, {}];
    try {
      const replay = await loading;
      if (loading === this.#loading) this.#begin(replay);
    } catch (error) {
      if (loading !== this.#loading) return;
      this.failure = (error as Error).message;
      void complain(this.leader, { code: 'replay', message: this.failure });
    }
    this.isLoading = this.#loading !== loading;
  }

  #begin(replay: Replay): void {
    const { position, history } = replay.game;
    // Notes that have not been saved are found again by the file that they were added to.
    this.#notesKey = `dune-table-notes/${digestOf(JSON.stringify([position, history.move.number, replay.notes]))}`;
    recall(this.#notesKey, (notes) => replay.takeNotes(notes));
    [this.replay, this.#scene, this.mode] = [replay, null, this.table ? 'review' : 'watch'];
    if (this.table) replay.goAt('end');
    this.#obey(new Map(['commented', 'eyes', 'at'].map((name) => [name, undefined])));
    // With other attributes, the page means to show another moment.
    this.#bookmarkKey = [this.#notesKey, pageNameOf(this.leader), this.at, this.eyes].join('/');
    recall(this.#bookmarkKey, ({ at, eyes, isWriting }: Bookmark) => {
      replay.seeAs(eyes);
      replay.goAt(at);
      if (isWriting) this.written = { game: replay.playable };
      if (!replay.note) this.#setCommented(false);
    });
    this.#followLink();
  }

  /** Takes in the attributes that have changed. */
  #obey(changed: PropertyValues): void {
    const replay = this.replay!;
    if (changed.has('commented')) this.#setCommented(this.commented);
    if (changed.has('eyes')) this.#attempt('eyes', () => replay.seeAs(viewerIn(this.eyes, replay.factions)));
    if (changed.has('at')) this.#attempt('at', () => this.at?.trim() && replay.goAt(this.at));
  }

  #attempt(name: string, work: () => unknown): void {
    [this.#wrong[name], this.#scene] = ['', null];
    try {
      work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.#wrong[name] = error.message;
    }
  }

  #followLink(): void {
    const [link, replay] = [linkFor(this.leader), this.replay!];
    if (!link) return;
    this.#attempt('at', () => {
      if (link.eyes !== null) replay.seeAs(viewerIn(link.eyes, replay.factions));
      replay.goAt(link.at);
    });
    if (!replay.note) this.#setCommented(false);
    this.leader.scrollIntoView({ block: 'nearest' });
  }

  readonly #setCommented = (isOn: boolean): void => {
    const replay = this.replay!;
    this.isCommented = isOn && replay.notes.length > 0;
    this.#stepper.stepBy(this.isCommented ? 'narration' : 'move');
    if (this.isCommented && !replay.note) this.#change(() => replay.go(1, 'narration') || replay.go(-1, 'narration'));
  };

  readonly #change = (work: () => unknown): void => {
    const { notes } = this.replay!;
    [this.#scene, this.#marks] = [null, undefined];
    work();
    if (this.replay!.notes !== notes) remember(this.#notesKey, this.replay!.notes);
    this.requestUpdate();
  };

  #sceneOf(replay: Replay): Scene {
    const [news, { arrows, highlight, labels, crop } = {} as MarkTexts] = [replay.news(), replay.note];
    const none = { arrows: '', highlight: '', labels: '' };
    return {
      ...{ view: replay.view(), words: this.words, news, flow: () => replay.flow() },
      moment: news.findLast(({ facts }) => facts.report),
      inspect: (subject) => (this.subject = subject),
      marks: this.#marks ?? (arrows || highlight || labels || crop ? { arrows, highlight, labels, crop } : undefined),
      mark: (marks) => this.#change(() => replay.annotate({ ...none, ...marks })),
    };
  }

  readonly #showMove = (move: number, eyes?: FactionId, marks?: MarkTexts): void =>
    this.#change(() => {
      if (eyes) this.replay!.seeAs(eyes);
      this.replay!.goToMove(move);
      [this.#marks, this.tab] = [marks, 'board'];
    });

  readonly #tryFrom = async ({ move, turn }: Decision, seat: FactionId): Promise<void> => {
    const file = this.replay!.fileFrom(move, seat, say(this.words, 'review.tried', { turn, seat }));
    try {
      await (this.table?.importGame(file) ?? this.#played.show((table) => table.importGame(file)));
    } catch (error) {
      this.failure = (error as Error).message;
    }
  };

  protected override render(): unknown {
    const { replay, subject, words, written, failure } = this;
    const [scene, theme, played] = [this.#scene, themeIn(this.theme), this.#played];
    if (written) return writer(written, words, theme, () => (this.written = null));
    return frame(
      { words, theme, onKey: this.#stepper.onKey },
      html`${this.#mistakes.draw()}
        ${failure ? html`<p class="trouble" role="alert"><b>${say(words, 'replay.mistake')}</b> ${inEnglish(failure, words)}</p>` : nothing}
        <div class="room" ?hidden=${played.isShown} ?inert=${subject !== null}>
          ${replay ? this.#layout(replay, scene!) : this.#empty()}
        </div>
        ${scene && subject ? closeLook(scene, subject, () => (this.subject = null)) : nothing}
        ${played.draw(say(words, 'replay.back'), { theme: this.theme, texts: this.leader.texts })}`,
    );
  }

  #empty(): unknown {
    const { words } = this;
    if (this.isLoading) return html`<p class="loading quiet">${words.ui('loading')}</p>`;
    if (this.table || this.src?.trim()) return nothing;
    const picked = ({ target }: Event): unknown => {
      const [file] = (target as HTMLInputElement).files!;
      return file && this.#open(file.arrayBuffer());
    };
    return html`<label class="field picker box">
      <span>${say(words, 'replay.choose')}</span>
      <input type="file" accept=".json,application/json" aria-label=${say(words, 'replay.file')} @change=${picked} />
    </label>`;
  }

  #layout(replay: Replay, scene: Scene): TemplateResult {
    const { mode, tab, isCommented } = this;
    return replayLayout({
      ...{ replay, scene, mode, tab, isCommented, stepper: this.#stepper, reader: this.reader },
      change: this.#change,
      setCommented: this.#setCommented,
      choose: (choice) => Object.assign(this, choice),
      showMove: this.#showMove,
      tryFrom: this.#tryFrom,
      write: () => (this.written = { game: replay.playable }),
      link: this.src ? linkTo(replay, this.leader) : null,
      hasReviewMarks: Boolean(this.#marks),
    });
  }
}
