// The editor in a table's dialog, with the game's position, that of the page's link, or the tab's own draft.
import { css, html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { NO_MARKS } from '../../engine/notation/marks.js';
import { situationOf } from '../../engine/notation/seen.js';
import type { View } from '../../engine/view.js';
import type { Setup } from '../../local/setup.js';
import { Fragment } from '../fragment.js';
import { pageNameOf } from '../table/attributes.js';
import type { Shell } from '../table/shell.js';
import type { DuneTable } from '../table/table.js';
import { Draft, printedStart } from './draft.js';
import { keptDraft, keptWork } from './kept.js';
import { takeLink } from './link.js';
import { say } from './messages.js';
import '../inspect/whole-dialog.js';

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

  get #table(): DuneTable {
    return (this.getRootNode() as ShadowRoot).host as DuneTable;
  }

  #open(): void {
    const [link, key] = [takeLink(), `dune-table-editor/${pageNameOf(this.#table)}`];
    const view = (this.#source = link ? undefined : this.view);
    if (view && !drafts.has(view)) drafts.set(view, new Draft({ situation: situationOf(view), marks: NO_MARKS }));
    this.#draft = view ? drafts.get(view)! : keptDraft(key, keptWork(key, '') ?? printedStart(), () => '');
    const mistake = link && this.#draft.open(link);
    this.#failure = mistake ? `${say(this.shell.words, 'editor.mistake')} ${mistake.message}` : '';
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#open();
  }

  protected override render(): TemplateResult {
    const { words, server, enter } = this.shell;
    return html`<dune-workbench
      .draft=${this.#draft}
      .words=${words}
      .source=${this.#source}
      .server=${server}
      .theme=${this.closest<HTMLElement>('.table')!.dataset.theme}
      .failure=${this.#failure}
      .play=${(setup: Setup) => this.#table.start(setup)}
      .enter=${enter}
    ></dune-workbench>`;
  }
}
