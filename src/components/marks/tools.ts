// What lies on a game's board besides the game: marks, the pen, and saving a picture. It is fetched when first needed.
import { html, LitElement, nothing, type PropertyValues, svg, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { locationsOn } from '../../engine/board/annexes.js';
import { type Marks, NO_MARKS, readMarks, writeMarks } from '../../engine/notation/marks.js';
import { Mistake } from '../../engine/notation/mistake.js';
import { situationOf } from '../../engine/notation/seen.js';
import { publicly } from '../../engine/state.js';
import { loadPictures } from '../../loading/positions.js';
import type { Camera } from '../board/camera.js';
import { outlineOf } from '../board/outlines.js';
import { define } from '../define.js';
import { describeMarks } from '../diagram/description.js';
import { svgFileOf, type Theme } from '../diagram/file.js';
import { savingButtons } from '../diagram/saving.js';
import { sharedStyles } from '../look/shared.js';
import { button, iconButton } from '../look/widgets.js';
import { Mistakes } from '../mistakes.js';
import type { Scene } from '../scene.js';
import { drawLabel, labelsOn, underPieces } from './drawing.js';
import { say } from './messages.js';
import { Pen } from './pen.js';
import { cropAround } from './spots.js';
import { toolStyles } from './tools.styles.js';

/** It stands between the printed map and the pieces, inside a `<dune-board>`. */
class BoardTools extends LitElement {
  static override styles = [sharedStyles, toolStyles];

  @property({ attribute: false }) scene!: Scene;
  @property({ attribute: false }) camera!: Camera;
  @property({ attribute: false }) viewBox!: string;
  /** It is there while the tools are open. */
  @property({ attribute: false }) close?: () => void;

  @state() private isDrawing = false;
  @state() private failure = '';
  readonly #mistakes = new Mistakes(() => this);
  readonly #pen = new Pen(this, () => ({
    map: this.scene.view,
    marks: this.#marks,
    set: (marks) => this.scene.mark!(writeMarks(marks)),
  }));
  #marks: Marks = NO_MARKS;
  #read = '';

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#marks.crop.length > 0) this.camera.zoomBy(0);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('close') && !this.close) [this.isDrawing, this.failure, this.#pen.from] = [false, '', null];
    const { marks: texts = {}, words } = this.scene;
    if (JSON.stringify(texts) === this.#read) return;
    const before = this.#marks;
    this.#read = JSON.stringify(texts);
    try {
      this.#marks = readMarks(texts);
      this.#mistakes.note([]);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.#marks = NO_MARKS;
      this.#mistakes.note([`${say(words, 'marks.mistake')} ${error.message}`]);
    }
    const { crop } = this.#marks;
    if (String(crop) !== String(before.crop)) this.camera.frame(cropAround(crop), Infinity);
  }

  protected override updated(changed: PropertyValues): void {
    const isNew = (changed.has('close') && !changed.get('close')) || changed.has('isDrawing');
    if (isNew)
      this.renderRoot.querySelector<HTMLElement>('.tools :is(input:checked, button)')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { scene, viewBox, isDrawing } = this;
    const { view, words } = scene;
    const marks = this.#pen.shown;
    const spots = isDrawing
      ? locationsOn(view).map((id) => svg`<path data-place=${id} d=${outlineOf(id)} fill="transparent" />`)
      : [];
    const described = describeMarks(view, this.#marks, words).map((line) => html`<li>${line}</li>`);
    return html`<svg class="layer" aria-hidden="true" viewBox=${viewBox}>${underPieces(view, marks, 1)}</svg>
      <svg
        class="layer over ${isDrawing ? 'drawn-on' : ''}"
        aria-hidden="true"
        viewBox=${viewBox}
        @pointerdown=${this.#pen.press}
        @pointerup=${this.#pen.release}
      >
        ${spots}${labelsOn(view, marks, 1, cropAround(marks.crop)).map(drawLabel)}
      </svg>
      ${
        described.length > 0
          ? html`<ul class="unseen">
              ${described}
            </ul>`
          : nothing
      }
      ${this.close ? this.#tools(this.close) : this.#mistakes.draw()}`;
  }

  #tools(close: () => void): TemplateResult {
    const { words, view, mark, edit } = this.scene;
    const fileIn = (theme: Theme): string => svgFileOf(situationOf(publicly(view)), this.#marks, words, theme);
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') close();
    };
    const first = this.isDrawing
      ? this.#pen.tools(['arrow', 'highlight', 'label'], words)
      : html`${mark ? button(say(words, 'pen'), () => (this.isDrawing = true)) : nothing}
        ${savingButtons(fileIn, words, (message) => (this.failure = message))}
        ${edit ? button(words.ui('editor.open'), () => (close(), edit())) : nothing}`;
    return html`<div
      class="tools box stack"
      role="group"
      aria-label=${words.ui('board.tools')}
      @keydown=${closeOnEscape}
    >
      <div class="row">${first}${iconButton('close', words.ui('close'), close)}</div>
      ${
        this.isDrawing
          ? html`<details ?open=${this.#pen.tool === 'label'}>
              <summary class="small">${say(words, 'pen.more')}</summary>
              <div class="stack">${this.#pen.settings(words)}</div>
            </details>`
          : nothing
      }
      ${this.failure ? html`<p class="danger" role="alert">${this.failure}</p>` : nothing}
    </div>`;
  }
}

define('dune-board-tools', BoardTools);

/** Marks and pictures can name any pack's places. */
export const ready = loadPictures;
