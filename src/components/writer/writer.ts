// Writes a lesson from a position: its moves are played with open hands, and its words are typed beside them.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { digestOf } from '../../engine/digest.js';
import type { FactionId } from '../../engine/ids.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { openView, prompts } from '../../engine/view.js';
import type { Panel } from '../../lessons/format.js';
import { type Start, type Work, Writing } from '../../lessons/writing.js';
import { flowAt } from '../../machines/stepping/automatic.js';
import { icon } from '../art/icons.js';
import { define } from '../define.js';
import { Answering } from '../forms/answering.js';
import type { Asking } from '../forms/asking.js';
import { offers, otherWays } from '../forms/offers.js';
import { pickingOf } from '../forms/picking.js';
import { question } from '../forms/question.js';
import { closeLook } from '../inspect/dialog.js';
import { studyLayout } from '../lesson/layout.js';
import { roomStyles } from '../lesson/room.styles.js';
import { button, dropDown, iconButton } from '../look/widgets.js';
import { stageOf } from '../panels/stage.js';
import { recall, remember } from '../remembered.js';
import type { Scene, Subject } from '../scene.js';
import { SecondTap } from '../second-tap.js';
import { FocusKeeper } from '../table/focus.js';
import { frame } from '../table/frame.js';
import { frameStyles } from '../table/frame.styles.js';
import { sheet } from '../table/panel.js';
import { playedStyles } from '../table/played.js';
import { capitalised } from '../../engine/words/message.js';
import { type Words } from '../words/words.js';
import { writeLabel } from './label.js';
import { say } from './messages.js';
import { finishing, narrating, type Writer } from './panels.js';
import '../lesson/room.js';

const MODES = ['narrate', 'moves', 'finish'] as const;

const styles = css`
  .play > .modes {
    margin-block: 0.6em 0.4em;
  }
  #question {
    margin-right: 0.3em;
  }
  .acting {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0 0.85em;
  }
  dune-lesson-room {
    flex: 1;
    height: auto;
    min-height: 0;
  }
`;

/** The same start finds its work again. A position's fields are sorted, since their order depends on the way that led to it. */
function keyOf({ opening }: Writing): string {
  const fields = Object.values(opening).flatMap((json) => json.split(/[{},]/));
  return `dune-table-writer/${digestOf(fields.sort().join())}`;
}

class LessonWriter extends LitElement {
  static override styles = [frameStyles, roomStyles, playedStyles, styles];

  @property({ attribute: false }) start!: Start;
  @property({ attribute: false }) words!: Words;
  @property({ attribute: false }) theme?: string;
  @property({ attribute: false }) close!: () => void;

  @state() private writing?: Writing | string;
  @state() private mode: (typeof MODES)[number] = 'narrate';
  @state() private tab: Panel = 'board';
  @state() private subject: Subject | null = null;
  /** The seat that the writer has chosen to act for, until the next move. */
  @state() private seat: FactionId | null = null;
  /** The lesson's file, while it is being tried. */
  @state() private tried: string | null = null;
  #asking: Asking | null = null;
  #key = '';

  readonly #answering = new Answering(this, async (action) => {
    const writing = this.writing as Writing;
    // A move after a question belongs to the next step.
    if (writing.step.ask) writing.nextStep();
    const refusal = writing.play(action);
    this.#change(() => (this.seat = null));
    return refusal ? { ok: false, refusal } : { ok: true };
  });

  constructor() {
    super();
    new FocusKeeper(this, () => ({ question: this.#asking?.prompt.id ?? null, dialog: this.subject }));
    new SecondTap(this, () => [this.#asking?.prompt.id, this.mode, this.subject, this.tried]);
  }

  protected override async firstUpdated(): Promise<void> {
    try {
      const writing = await Writing.from(this.start);
      this.#key = keyOf(writing);
      recall(this.#key, (work: Work) => writing.resume(work));
      this.writing = writing;
    } catch (error) {
      this.writing = (error as Error).message;
    }
  }

  readonly #change = (work: () => void): void => {
    const writing = this.writing as Writing;
    work();
    remember(this.#key, writing.work);
    this.requestUpdate();
  };

  protected override render(): TemplateResult {
    const { writing, words, theme, tried } = this;
    this.#asking = null;
    if (typeof writing === 'string')
      return frame(
        { words, theme },
        html`<p class="trouble" role="alert">${writing} ${button(words.ui('close'), this.close)}</p>`,
      );
    if (!writing) return frame({ words, theme }, html`<p class="loading quiet">${words.ui('loading')}</p>`);
    if (tried === null) return frame({ words, theme }, this.#desk(writing));
    return frame(
      { words, theme },
      html`<div class="back">
          ${button(html`${icon('back')}${say(words, 'writer.back')}`, () => (this.tried = null), 'link')}
        </div>
        <dune-lesson-room .leader=${this} .inline=${tried} .theme=${theme} .words=${words}></dune-lesson-room>`,
    );
  }

  #desk(writing: Writing): TemplateResult {
    const { words, mode, subject } = this;
    const game = mode === 'moves' ? writing.game : writing.narrated;
    const { factions } = game.position.state.options;
    const seat = this.seat ?? prompts(game).find(({ required }) => required)?.seat ?? factions[0]!;
    const scene: Scene = {
      ...{ view: openView(game, seat), words, news: [], flow: () => flowAt(game, 'teacher') },
      inspect: (picked) => (this.subject = picked),
      marks: writing.step.marks,
      mark: (marks) => this.#change(() => (writing.step.marks = marks)),
    };
    const open = mode === 'moves' ? prompts(game, seat) : [];
    const asking = (this.#asking = this.#answering.ask(scene, open));
    const picking = asking && pickingOf(asking);
    const writer: Writer = { writing, words, change: this.#change };
    const modeButton = (name: (typeof MODES)[number]): TemplateResult =>
      html`<button type="button" aria-pressed=${mode === name} @click=${() => (this.mode = name)}>
        ${say(words, `writer.${name}`)}
      </button>`;
    const story = html`<div class="row modes small">${MODES.map(modeButton)}</div>
      ${mode === 'narrate' ? narrating(writer) : mode === 'finish' ? finishing(writer, () => (this.tried = writing.file())) : this.#moves(scene, open, asking)}`;
    const layout = studyLayout({
      ...{ scene, picking, tab: this.tab, show: (tab) => (this.tab = tab), story },
      title: writing.work.title || writeLabel(words),
      controls: html`<b id="question" tabindex="-1"
          >${say(words, 'writer.step', { count: writing.work.steps.length })}</b
        >
        <button
          type="button"
          class="repeats"
          aria-disabled=${!writing.canUndo}
          @click=${() => this.#change(() => writing.undo())}
        >
          ${say(words, 'writer.undo')}
        </button>
        ${iconButton('close', say(words, 'writer.close'), this.close)}`,
      asks: true,
      // Marks are drawn on the board beside the narration.
      isTall: mode !== 'narrate' && !picking,
      people: [],
      panels: ['board', 'seat', 'players', 'log'],
    });
    return html`<div class="room" ?inert=${subject !== null}>${layout}</div>
      ${subject ? closeLook(scene, subject, () => (this.subject = null)) : nothing}`;
  }

  #moves(scene: Scene, open: Prompt[], asking: Asking | null): TemplateResult {
    const [{ view, words }, answering] = [scene, this.#answering];
    const seats = view.options.factions.map((seat): [string, string] => [seat, words.faction(seat)]);
    const idle = sheet(html`<p class="quiet">${say(words, 'writer.nothing', { seat: view.seat! })}</p>`);
    return html`${dropDown('acting', say(words, 'writer.acting'), seats, view.seat!, (seat) => (this.seat = seat as FactionId), 'acting')}
    ${asking ? html`<h3 class="asked">${capitalised(asking.label('title'))}</h3>` : nothing}
    ${asking ? question(asking, answering, [otherWays(open, answering, scene, asking.prompt), stageOf(scene, asking.prompt.notes.length > 0)]) : idle}
    ${answering.opened ? nothing : html`<div class="extras small" role="group" aria-label=${words.ui('extras')}>${offers(open, answering, scene)}</div>`}`;
  }
}

define('dune-writer', LessonWriter);
