import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { InlineScenario } from '../inline-scenario.js';
import { onDemand } from '../on-demand.js';
import { Outer } from '../outer.js';

const withRoom = onDemand(() => import('./room.js'));

/**
 * Plays a scenario on the real engine: a position, then steps with narration and moves. It stores no game, and keeps its place over a reload.
 * @tag dune-lesson
 * @slot - A `<script type="application/json">` with the scenario, where there is no `src`.
 * @fires {CustomEvent<{ code: string, message: string }>} dune-error - An attribute is wrong, or the scenario cannot be fetched, read or played.
 * @fires {CustomEvent<{ title: string }>} dune-solved - The learner has reached a puzzle's goal, and has not been shown the solution for it.
 * @fires {CustomEvent<{ title: string }>} dune-finished - A lesson that is no puzzle has come to its end.
 * @csspart board - The map.
 * @csspart chart - The phase chart.
 * @csspart question - The narration and the learner's question.
 * @csspart seat - The learner's own cards, leaders and spice.
 * @csspart players - Everyone, in storm order.
 * @csspart deals - The offers and the deals in force.
 * @csspart log - What has happened.
 */
export class DuneLesson extends Outer {
  /** The address of a scenario file, or a [link](positions.md#links). With no scenario at all, it plays the one in the page's own link. */
  @property() src?: string;

  readonly #inline = new InlineScenario(this);

  protected override render(): unknown {
    if (!this.#inline.isWhole) return nothing;
    return withRoom(
      this.words,
      () =>
        html`<dune-lesson-room
          exportparts="board, chart, question, seat, players, log"
          .leader=${this}
          .src=${this.src}
          .inline=${this.#inline.text}
          .theme=${this.theme}
          .words=${this.words}
        ></dune-lesson-room>`,
    );
  }
}
