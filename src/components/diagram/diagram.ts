import { css, type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Mistake } from '../../engine/notation/mistake.js';
import { FACTIONS } from '../../engine/packs/box.js';
import type { WrittenPosition } from '../../engine/setup/game-options.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { SAVE_PATH } from '../art/paths.js';
import { BOARD_COLOURS, inksOn } from '../look/inks.js';
import { Mistakes } from '../mistakes.js';
import { Wording } from '../words/wording.js';
import { describe } from './description.js';
import { diagramStyles } from './diagram.styles.js';
import { type Diagram, readDiagram } from './drawing.js';
import { svgFileOf } from './file.js';
import { say } from './messages.js';
import { pictureOf, viewBoxOf } from './picture.js';
import { savingButtons } from './saving.js';

/**
 * A still picture of a position, with marks. It has a script of its own, `dist/dune-diagram.js`, with no rules, storage or bots.
 * @tag dune-diagram
 * @fires {CustomEvent<{ code: string, message: string }>} dune-error - An attribute is wrong.
 */
export class DuneDiagram extends LitElement {
  /** @internal */
  static override get styles(): CSSResultGroup {
    return [
      diagramStyles,
      css`
        :host {
          ${inksOn(['panel', ...BOARD_COLOURS, ...FACTIONS])}
        }
      `,
    ];
  }

  /** A [position](positions.md). It need not be legal. */
  @property() position?: WrittenPosition;
  /** [Arrows](positions.md#marks), such as `Carthag > The Great Flat`. */
  @property() arrows?: string;
  /** The places to highlight. */
  @property() highlight?: string;
  /** Texts on the map, such as `Carthag: too few`. */
  @property() labels?: string;
  /** The places to show. Without it, the whole map. */
  @property() crop?: string;
  /** `light` or `dark`. Without it, the diagram lies on the page's own background. */
  @property() theme?: string;
  /** Texts that replace the English ones of the same key. */
  @property({ attribute: false }) texts?: Catalogue;

  @state() private failure = '';
  readonly #mistakes = new Mistakes(() => this);
  readonly #wording = new Wording(this);
  #diagram?: Diagram;

  protected override willUpdate(): void {
    try {
      this.#diagram = readDiagram(this.position, this);
      this.#mistakes.note([]);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.#diagram = undefined;
      this.#mistakes.note([`${say(this.#wording.current(), 'diagram.mistake')} ${error.message}`]);
    }
  }

  protected override render(): TemplateResult {
    if (!this.#diagram) return html`<div class="frame">${this.#mistakes.draw()}</div>`;
    const [{ situation, marks, theme }, words] = [this.#diagram, this.#wording.current()];
    const { frame, drawing } = pictureOf(situation, marks, words);
    const saving = savingButtons(
      (shown) => svgFileOf(situation, marks, words, shown),
      words,
      (message) => (this.failure = message),
    );
    return html`<div class="frame" lang=${words.locale} data-theme=${theme ?? nothing} tabindex="-1">
      <svg class="picture" role="img" aria-label=${say(words, 'diagram')} viewBox=${viewBoxOf(frame)}>${drawing}</svg>
      <ul class="unseen">
        ${describe(situation, marks, words).map((line) => html`<li>${line}</li>`)}
      </ul>
      <details @toggle=${() => (this.failure = '')}>
        <summary title=${say(words, 'diagram.save')} aria-label=${say(words, 'diagram.save')}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${SAVE_PATH} /></svg>
        </summary>
        ${saving}${this.failure ? html`<p class="trouble" role="alert">${this.failure}</p>` : nothing}
      </details>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'dune-diagram': DuneDiagram;
  }
}
