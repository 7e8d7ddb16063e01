import { css, html, LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { WrittenPosition } from '../../engine/setup/game-options.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { withEditor } from '../table/parts.js';
import { Words } from '../words/words.js';

/**
 * Sets up a position by pointer, touch or keyboard, to play on from, to share or to print. It opens a
 * [link](positions.md#links) in the page's address, and keeps its work over a reload.
 * @tag dune-editor
 * @fires {CustomEvent<{ code: string, message: string }>} dune-error - An attribute or a link is wrong.
 */
export class DuneEditor extends LitElement {
  static override styles = css`
    :host {
      display: block;
      height: min(100dvh, 1000px);
      min-height: 320px;
    }
    :host([hidden]) {
      display: none;
    }
  `;

  /** The [position](positions.md) to begin with. Without it, the classic six as printed. */
  @property() position?: WrittenPosition;
  /** The address of a `dune-table-server`. The editor then also offers a game with friends. */
  @property() server?: string;
  /** `light` or `dark`. Without it, the editor follows the system. */
  @property() theme?: string;
  /** Texts that replace the English ones of the same key. */
  @property({ attribute: false }) texts?: Catalogue;

  #words = new Words();

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('texts')) this.#words = new Words(this.texts);
  }

  protected override render(): unknown {
    return withEditor(
      this.#words,
      () =>
        html`<dune-editor-room
          .leader=${this}
          .position=${this.position}
          .server=${this.server}
          .theme=${this.theme}
          .words=${this.#words}
        ></dune-editor-room>`,
    );
  }
}
