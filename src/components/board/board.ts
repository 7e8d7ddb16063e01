import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { MarkTexts } from '../../engine/notation/marks.js';
import type { WrittenPosition } from '../../engine/setup/game-options.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { gameCode } from '../game-code.js';
import { InlineScenario } from '../inline-scenario.js';
import { sharedStyles } from '../look/shared.js';
import { onDemand } from '../on-demand.js';
import { TablePart } from '../part.js';
import type { Scene } from '../scene.js';
import { themeIn, themeMistakes } from '../table/attributes.js';
import { Wording } from '../words/wording.js';
import { boardStyles } from './board.styles.js';
import type { Picking } from './lights.js';
import type { MapView } from './map-view.js';

const withStill = onDemand(() => import('./still.js'));

/**
 * The map of Arrakis with the storm, spice and forces. With `for` it follows a game. Without, it shows a position, or
 * the one with which a scenario starts, as a spectator sees it.
 * @tag dune-board
 * @slot - A `<script type="application/json">` with the scenario, where there is no `src`.
 * @fires {CustomEvent<{ code: string, message: string }>} dune-error - An attribute is wrong, or the scenario cannot be fetched or read.
 */
export class Board extends TablePart {
  static override styles = [sharedStyles, boardStyles];

  /** The address of a scenario file, for a still position. */
  @property() src?: string;
  /** A [position](positions.md) to show, in place of a scenario's. */
  @property() position?: WrittenPosition;
  /** [Arrows](positions.md#marks), such as `Carthag > The Great Flat`. */
  @property() arrows?: string;
  /** The places to highlight. */
  @property() highlight?: string;
  /** Texts on the map, such as `Carthag: too few`. */
  @property() labels?: string;
  /** The places to zoom in on. */
  @property() crop?: string;
  /** `light` or `dark`, for a still position. Without it, the board follows the system. */
  @property() theme?: string;
  /** Texts that replace the English ones of the same key, for a still position. */
  @property({ attribute: false }) texts?: Catalogue;
  /** @internal */
  @property({ attribute: false }) picking: Picking | null = null;
  readonly #inline = new InlineScenario(this);
  readonly #wording = new Wording(this);
  #map?: MapView;

  get #isStill(): boolean {
    return !this.for && !this.scene;
  }

  get #marks(): MarkTexts | undefined {
    const { arrows, highlight, labels, crop } = this;
    return arrows || highlight || labels || crop ? { arrows, highlight, labels, crop } : undefined;
  }

  /** @internal */
  protected override findMistakes(): string[] {
    return this.#isStill ? themeMistakes(this.theme, this.#wording.current()) : super.findMistakes();
  }

  protected override render(): unknown {
    if (!this.#isStill) return super.render();
    if (!this.#inline.isWhole) return nothing;
    const still = (): TemplateResult =>
      html`<dune-still
        .board=${this}
        .src=${this.src}
        .inline=${this.position ? JSON.stringify({ position: this.position }) : this.#inline.text}
        .marks=${this.#marks}
        .theme=${themeIn(this.theme)}
        .words=${this.#wording.current()}
        .mistakes=${this.mistakes.draw()}
      ></dune-still>`;
    return withStill(this.#wording.current(), still);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    if (this.for) this.picking = this.following.showing?.picking ?? null;
    if (this.scene) this.#map ??= new (gameCode().MapView)(this);
  }

  protected draw(scene: Scene): TemplateResult {
    return this.#map!.draw(this.#marks ? { ...scene, marks: this.#marks } : scene);
  }
}
