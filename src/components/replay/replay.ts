import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { flag } from '../table/attributes.js';
import { withReplay } from '../table/parts.js';
import { Outer } from '../outer.js';

/**
 * Shows an exported game or a finished room, with a timeline, comments, marks and a review.
 * @tag dune-replay
 * @fires {CustomEvent<{ code: string, message: string }>} dune-error - An attribute is wrong, or the game cannot be fetched or read.
 */
export class DuneReplay extends Outer {
  /** The address of an exported game, or a link to a room whose game is over. Without it, the replay asks for a file. */
  @property() src?: string;
  /** The moment on show: `5`, `5 battle`, `5 battle 2`, `5 Carthag`, `move 120`, `start` or `end`. */
  @property() at?: string;
  /** Whose eyes to see through: a faction, `spectator`, or `all`, which is the default. */
  @property() eyes?: string;
  /** Goes from comment to comment, for a reader. */
  @property({ converter: flag }) commented = false;

  protected override render(): unknown {
    return withReplay(
      this.words,
      () =>
        html`<dune-replay-room
          .leader=${this}
          .src=${this.src}
          .at=${this.at}
          .eyes=${this.eyes}
          .commented=${this.commented}
          .theme=${this.theme}
          .words=${this.words}
        ></dune-replay-room>`,
    );
  }
}
