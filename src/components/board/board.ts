import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { gameCode } from '../game-code.js';
import { InlineScenario } from '../inline-scenario.js';
import { sharedStyles } from '../look/shared.js';
import { onDemand } from '../on-demand.js';
import { TablePart } from '../part.js';
import type { Scene } from '../scene.js';
import { themeIn, themeMistakes } from '../table/attributes.js';
import { Words } from '../words/words.js';
import { boardStyles } from './board.styles.js';
import type { Picking } from './lights.js';
import type { MapView } from './map-view.js';
import { terrainStyles } from './terrain.styles.js';

const withStill = onDemand(() => import('./still.js'));

/**
 * The map of Arrakis with the storm, spice and forces. With `for` it follows a game. Without, it shows the position
 * with which a scenario starts, as a spectator sees it.
 * @tag dune-board
 * @slot - A `<script type="application/json">` with the scenario, where there is no `src`.
 * @fires {CustomEvent<{ code: string, message: string }>} dune-error - An attribute is wrong, or the scenario cannot be fetched or read.
 */
export class Board extends TablePart {
  static override styles = [sharedStyles, terrainStyles, boardStyles];

  /** The address of a scenario file, for a still position. */
  @property() src?: string;
  /** `light` or `dark`, for a still position. Without it, the board follows the system. */
  @property() theme?: string;
  /** Texts that replace the English ones of the same key, for a still position. */
  @property({ attribute: false }) texts?: Catalogue;
  /** @internal */
  @property({ attribute: false }) picking: Picking | null = null;
  readonly #inline = new InlineScenario(this);
  #words = new Words();
  #map?: MapView;

  get #isStill(): boolean {
    return !this.for && !this.scene;
  }

  /** @internal */
  protected override findMistakes(): string[] {
    return this.#isStill ? themeMistakes(this.theme, this.#words) : super.findMistakes();
  }

  protected override render(): unknown {
    if (!this.#isStill) return super.render();
    if (!this.#inline.isWhole) return nothing;
    const still = (): TemplateResult =>
      html`<dune-still
        .board=${this}
        .src=${this.src}
        .inline=${this.#inline.text}
        .theme=${themeIn(this.theme)}
        .words=${this.#words}
        .mistakes=${this.mistakes.draw()}
      ></dune-still>`;
    return withStill(this.#words, still);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('texts')) this.#words = new Words(this.texts);
    super.willUpdate(changed);
    if (this.for) this.picking = this.following.showing?.picking ?? null;
    if (this.scene) this.#map ??= new (gameCode().MapView)(this);
  }

  protected draw(scene: Scene): TemplateResult {
    return this.#map!.draw(scene);
  }
}
