import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { WrittenPosition } from '../../engine/setup/game-options.js';
import { withEditor } from '../table/parts.js';
import { Outer } from '../outer.js';

/**
 * Sets up a position by pointer, touch or keyboard, to play on from, to share or to print. It opens a
 * [link](positions.md#links) in the page's address, and keeps its work over a reload.
 * @tag dune-editor
 * @fires {CustomEvent<{ code: string, message: string }>} dune-error - An attribute or a link is wrong.
 */
export class DuneEditor extends Outer {
  /** The [position](positions.md) to begin with. Without it, the classic six as printed. */
  @property() position?: WrittenPosition;
  /** The address of a `dune-table-server`. The editor then also offers a game with friends. */
  @property() server?: string;

  protected override render(): unknown {
    return withEditor(
      this.words,
      () =>
        html`<dune-editor-room
          .leader=${this}
          .position=${this.position}
          .server=${this.server}
          .theme=${this.theme}
          .words=${this.words}
        ></dune-editor-room>`,
    );
  }
}
