// The editor in a table's dialog, with the game's position or that of the page's link.
import { css, html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { NO_MARKS } from '../../engine/notation/marks.js';
import { Mistake } from '../../engine/notation/mistake.js';
import { situationOf } from '../../engine/notation/seen.js';
import type { View } from '../../engine/view.js';
import type { Setup } from '../../local/setup.js';
import { Fragment } from '../fragment.js';
import { addStyles } from '../look/later.js';
import type { Shell } from '../table/shell.js';
import type { DuneTable } from '../table/table.js';
import { Draft, printedStart, workFrom } from './draft.js';
import { takeLink } from './link.js';
import { say } from './messages.js';

addStyles(css`
  .veil:has(dune-table-editor) {
    grid-template-columns: minmax(0, 1fr);
    align-items: stretch;
    padding: 4px;
  }
  .dialog > .content:has(dune-table-editor) {
    flex: 1;
    align-content: stretch;
    min-height: 0;
    padding: 0;
  }
`);

/** Closing the dialog loses nothing while the game stands still. A seat's secrets are stored nowhere. */
const drafts = new WeakMap<View, Draft>();

export class TableEditor extends LitElement {
  static override styles = css`
    :host {
      display: block;
      min-height: 0;
    }
  `;

  @property({ attribute: false }) shell!: Shell;
  @property({ attribute: false }) view?: View;
  #draft!: Draft;
  #source?: View;
  #failure = '';

  constructor() {
    super();
    new Fragment(this, 'position', () => this.hasUpdated && this.#open());
  }

  #open(): void {
    const [link, { view }] = [takeLink(), this];
    [this.#source, this.#failure] = [link ? undefined : view, ''];
    try {
      const first = link ? workFrom(link) : view ? { situation: situationOf(view), marks: NO_MARKS } : printedStart();
      this.#draft = (this.#source && drafts.get(this.#source)) || new Draft(first);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.#draft = new Draft(printedStart());
      this.#failure = `${say(this.shell.words, 'editor.mistake')} ${error.message}`;
    }
    if (this.#source) drafts.set(this.#source, this.#draft);
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#open();
  }

  protected override render(): TemplateResult {
    const { words, server, enter } = this.shell;
    const table = (this.getRootNode() as ShadowRoot).host as DuneTable;
    return html`<dune-workbench
      .draft=${this.#draft}
      .words=${words}
      .source=${this.#source}
      .server=${server}
      .failure=${this.#failure}
      .play=${(setup: Setup) => table.start(setup)}
      .enter=${enter}
    ></dune-workbench>`;
  }
}
