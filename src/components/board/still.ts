// All of a `<dune-board>` that stands alone, fetched only when a page has one.
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { MarkTexts } from '../../engine/notation/marks.js';
import { view } from '../../engine/view.js';
import { Timeline } from '../../machines/stepping/timeline.js';
import { define } from '../define.js';
import { complain } from '../events.js';
import { closeLook } from '../inspect/dialog.js';
import { say } from '../lesson/messages.js';
import { scenarioFrom } from '../lesson/source.js';
import { sharedStyles } from '../look/shared.js';
import { apart } from '../part.js';
import type { Scene, Subject } from '../scene.js';
import { FocusKeeper } from '../table/focus.js';
import type { Words } from '../words/words.js';
import { arena } from './arena.js';

const styles = css`
  :host {
    height: 100%;
  }
`;

/** A scenario's first position as a spectator sees it, before any automatic step has changed it. */
class Still extends LitElement {
  static override styles = [sharedStyles, styles];

  /** The `<dune-board>` in the page. */
  @property({ attribute: false }) board!: HTMLElement;
  @property({ attribute: false }) src?: string;
  @property({ attribute: false }) inline?: string;
  @property({ attribute: false }) marks?: MarkTexts;
  @property({ attribute: false }) theme?: string;
  @property({ attribute: false }) words!: Words;
  /** What is wrong in the board's attributes. */
  @property({ attribute: false }) mistakes?: unknown;

  @state() private shown: Pick<Scene, 'view' | 'flow'> | string | null = null;
  @state() private subject: Subject | null = null;
  #loading?: Promise<unknown>;

  constructor() {
    super();
    new FocusKeeper(this, () => ({ question: null, dialog: this.subject }));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || changed.has('src') || (changed.has('inline') && !this.src)) void this.#load();
  }

  protected override render(): unknown {
    const { shown, subject, words, theme } = this;
    if (!shown) return apart({ theme }, html`<p class="quiet">${words.ui('loading')}</p>`);
    if (typeof shown === 'string') {
      return apart({ theme }, html`<p role="alert"><b>${say(words, 'still.mistake')}</b> ${shown}</p>`);
    }
    const scene: Scene = { ...shown, words, marks: this.marks, news: [], inspect: (picked) => (this.subject = picked) };
    return apart(
      { theme },
      html`<div class="room" ?inert=${subject !== null}>${arena(scene, null)}${this.mistakes}</div>
        ${subject ? closeLook(scene, subject, () => (this.subject = null)) : nothing}`,
    );
  }

  async #load(): Promise<void> {
    const loading = (this.#loading = scenarioFrom({ src: this.src, inline: this.inline ?? '{}' }, this.words));
    this.shown = this.subject = null;
    try {
      const timeline = new Timeline((await loading).game, null);
      if (loading !== this.#loading) return;
      this.shown = { view: view(timeline.gameAt(timeline.start)), flow: () => timeline.flowAt(timeline.start) };
    } catch (error) {
      if (loading !== this.#loading) return;
      this.shown = (error as Error).message;
      void complain(this.board, { code: 'scenario', message: this.shown });
    }
  }
}

define('dune-still', Still);
