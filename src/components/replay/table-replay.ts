// The finished game of a table, as a replay in its dialog.
import { css, html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import '../inspect/whole-dialog.js';
import type { Shell } from '../table/shell.js';
import type { DuneTable } from '../table/table.js';

export class TableReplay extends LitElement {
  static override styles = css`
    :host {
      display: block;
      min-height: 0;
    }
  `;

  @property({ attribute: false }) shell!: Shell;

  protected override render(): TemplateResult {
    return html`<dune-replay-room
      .leader=${this}
      .table=${(this.getRootNode() as ShadowRoot).host as DuneTable}
      .theme=${this.closest<HTMLElement>('.table')!.dataset.theme}
      .reader=${this.shell.visit?.room?.seat}
      .words=${this.shell.words}
    ></dune-replay-room>`;
  }
}
