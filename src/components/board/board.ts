import { html, nothing, type PropertyValues, svg, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { locationsOn } from '../../engine/board/annexes.js';
import { isLocation, LOCATIONS, territoryOf } from '../../engine/board/map.js';
import type { LocationId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import { awaited } from '../../engine/view.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { icon } from '../art/icons.js';
import { InlineScenario } from '../inline-scenario.js';
import { sharedStyles } from '../look/shared.js';
import { iconButton } from '../look/widgets.js';
import { onDemand } from '../on-demand.js';
import { piecesOf } from '../pieces/pieces.js';
import { TablePart } from '../part.js';
import { Resizing } from '../resizing.js';
import type { Scene } from '../scene.js';
import { themeIn, themeMistakes } from '../table/attributes.js';
import { Words } from '../words/words.js';
import { arena } from './arena.js';
import { boardStyles } from './board.styles.js';
import { Camera } from './camera.js';
import { anchorOf } from './geometry.js';
import { TERRITORY_SHAPES } from './layout.js';
import { lights, type Picking } from './lights.js';
import { moveNamesAside } from './names.js';
import { outlineOf } from './outlines.js';
import { forces, markers, piecesKey, shieldWall, spice, storm } from './pieces.js';
import { Reach } from './reach.js';
import { terrain } from './terrain.js';
import { terrainStyles } from './terrain.styles.js';
import { contentsOf, twin } from './twin.js';

const ZOOM_STEP = 1.6;

const placeUnder = (event: Event): LocationId | null =>
  (event.target as Element).closest('[data-place]')?.getAttribute('data-place') ?? null;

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
  @state() private pointedAt: LocationId | null = null;
  @state() private isListed = false;
  @query('.effects') private effects?: Element;
  @query('.storm') private storm?: Element;
  readonly #camera = new Camera(this);
  /** The side of the square that the map fills, in pixels. */
  @state() private side = 0;
  readonly #reach = new Reach(this.#camera, () => this.side);
  /** What the names were last placed for. */
  #named: unknown[] = [];
  readonly #inline = new InlineScenario(this);
  #words = new Words();

  constructor() {
    super();
    new Resizing(this, () => (this.side = Math.min(this.clientWidth, this.clientHeight)));
  }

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
    else this.#reach.follow(this.picking);
    const to = this.picking?.to;
    if (changed.has('picking') && to && to !== changed.get('picking')?.to && isLocation(to)) {
      this.#camera.reveal(anchorOf(to));
    }
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.#placeNames();
    const [before, now] = [changed.get('scene')?.view, this.scene?.view];
    if (!before || !now || !this.effects || !this.storm) return;
    const isSameGame = String(before.options.factions) === String(now.options.factions);
    if (!isSameGame || before.serial > now.serial || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    for (const { animate } of piecesOf(now))
      animate?.({ storm: this.storm, effects: this.effects }, before, this.scene!);
  }

  #placeNames(): void {
    const [printed, map] = this.renderRoot.querySelectorAll<SVGSVGElement>('.printed, .map');
    if (!printed || !map) return;
    const { view, words } = this.scene!;
    const markers = Array.from(map.querySelectorAll('.map-marker, .pointer'), (marker) =>
      marker.getAttribute('transform'),
    );
    const key = [printed, words, this.side, this.#camera.zoom > 1, String(markers), ...piecesKey(view)];
    if (key.some((part, at) => part !== this.#named[at])) moveNamesAside(printed, map);
    this.#named = key;
  }

  #click(event: Event): void {
    const location = placeUnder(event);
    if (!location || this.#camera.hasDragged) return;
    const { picking, scene } = this;
    if (!picking) return scene!.inspect({ territory: territoryOf(location) });
    this.#reach.nearTo(location, picking);
    picking.pick(location, scene!.inspect);
  }

  protected draw(scene: Scene): TemplateResult {
    if (this.for) return arena(scene, this.picking);
    const { view, words } = scene;
    const camera = this.#camera;
    const fought = view.battle && TERRITORY_SHAPES[view.battle.territory];
    return html`
      <svg class="printed" aria-hidden="true" viewBox=${camera.viewBox}>${guard([words], () => terrain(words))}</svg>
      <svg
        class="map ${camera.zoom > 1 ? 'zoomed' : ''}"
        role="img"
        aria-label=${words.ui('board.name')}
        viewBox=${camera.viewBox}
        @click=${this.#click}
        @pointerdown=${camera.press}
        @pointermove=${camera.drag}
        @pointerup=${camera.release}
        @pointercancel=${camera.release}
        @pointerover=${(event: PointerEvent) => (this.pointedAt = placeUnder(event))}
        @pointerleave=${() => (this.pointedAt = null)}
        @wheel=${camera.wheel}
      >
        ${shieldWall(view)}${storm(view)}${piecesOf(view).map(({ ground }) => ground?.(scene))}
        ${this.picking ? lights(this.picking) : nothing}
        ${fought ? svg`<path class="battlefield" d=${fought.path} />` : nothing}
        ${guard([], () => LOCATIONS.map((id) => svg`<path class="spot" data-place=${id} d=${outlineOf(id)} />`))}
        ${this.picking ? this.#reach.rings(this.picking) : nothing}
        ${piecesOf(view).map(({ onBoard }) => onBoard?.(scene, this.picking))}
        ${guard(piecesKey(view), () => [spice(view), forces(view)])}${markers(view, awaited(view))}
        <g class="effects"></g>
      </svg>
      ${this.pointedAt ? this.#caption(scene, this.pointedAt) : nothing}
      <div class=${this.isListed ? 'twin stack' : 'unseen'}>
        ${this.isListed ? this.#lookUp(scene) : nothing}${twin(scene, this.isListed)}
      </div>
      <button
        type="button"
        class="square list"
        title=${words.ui('board.list')}
        aria-label=${words.ui('board.list')}
        aria-pressed=${this.isListed}
        @click=${() => (this.isListed = !this.isListed)}
      >
        ${icon('list')}
      </button>
      <div class="zoom" ?hidden=${this.isListed}>
        ${camera.zoom > 1 ? iconButton('fit', words.ui('board.fit'), () => camera.zoomBy(0)) : nothing}
        ${iconButton('plus', words.ui('board.zoom-in'), () => camera.zoomBy(ZOOM_STEP))}
        ${iconButton('minus', words.ui('board.zoom-out'), () => camera.zoomBy(1 / ZOOM_STEP))}
      </div>
    `;
  }

  #caption(scene: Scene, location: LocationId): TemplateResult {
    return html`<p class="pointed" aria-hidden="true">
      <b>${scene.words.place(location)}</b>${contentsOf(scene, location).map((line) => html`<br />${line}`)}
    </p>`;
  }

  #lookUp({ view, words, inspect }: Scene): TemplateResult {
    const open = (territory: string) => () => inspect({ territory });
    return html`<details>
      <summary>${words.ui('board.territories')}</summary>
      ${distinct(locationsOn(view).map(territoryOf)).map((id) => html`<button type="button" class="link" @click=${open(id)}>${words.place(id)}</button> `)}
    </details>`;
  }
}
