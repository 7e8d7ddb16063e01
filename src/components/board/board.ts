import { html, nothing, type PropertyValues, svg, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { isLocation, LOCATIONS, TERRITORIES, territoryOf } from '../../engine/board/map.js';
import type { LocationId } from '../../engine/ids.js';
import { awaited } from '../../engine/view.js';
import { icon } from '../art/icons.js';
import { iconButton } from '../look/widgets.js';
import { piecesOf } from '../packs/pieces.js';
import { sharedStyles, TablePart } from '../part.js';
import type { Scene } from '../scene.js';
import { boardStyles } from './board.styles.js';
import { Camera } from './camera.js';
import { flyForces, raiseWorm, sweepStorm } from './effects.js';
import { anchorOf } from './geometry.js';
import { TERRITORY_SHAPES } from './layout.js';
import { lights, type Picking } from './lights.js';
import { outlineOf } from './outlines.js';
import { forces, markers, shieldWall, spice, storm } from './pieces.js';
import { terrain } from './terrain.js';
import { terrainStyles } from './terrain.styles.js';
import { contentsOf, twin } from './twin.js';

const ZOOM_STEP = 1.6;

const placeUnder = (event: Event): LocationId | null =>
  (event.target as Element).closest('[data-place]')?.getAttribute('data-place') ?? null;

/** The map of Arrakis with the storm, spice and forces, and its twin in words. */
export class Board extends TablePart {
  static override styles = [sharedStyles, terrainStyles, boardStyles];

  @property({ attribute: false }) picking: Picking | null = null;
  @state() private pointedAt: LocationId | null = null;
  @state() private isListed = false;
  @query('.effects') private effects?: Element;
  @query('.storm') private storm?: Element;
  readonly #camera = new Camera(this);

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    if (this.for) this.picking = this.following.showing?.picking ?? null;
    const to = this.picking?.to;
    if (changed.has('picking') && to && to !== changed.get('picking')?.to && isLocation(to)) {
      this.#camera.reveal(anchorOf(to));
    }
  }

  protected override updated(changed: PropertyValues<this>): void {
    const [before, now] = [changed.get('scene')?.view, this.scene?.view];
    if (!before || !now || !this.effects || !this.storm) return;
    const isSameGame = String(before.options.factions) === String(now.options.factions);
    if (!isSameGame || before.serial > now.serial || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    sweepStorm(this.storm, before, now);
    for (const faction of now.options.factions) flyForces(this.effects, faction, before, now);
    for (const { code, facts } of this.scene!.news) {
      if (code === 'worm/appeared' && facts.territory) raiseWorm(this.effects, facts.territory);
    }
  }

  #click(event: Event): void {
    const location = placeUnder(event);
    if (!location || this.#camera.hasDragged) return;
    if (this.picking) this.picking.pick(location);
    else this.scene?.inspect({ territory: territoryOf(location) });
  }

  protected draw(scene: Scene): TemplateResult {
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
        ${shieldWall(view)}${storm(view)} ${this.picking ? lights(this.picking) : nothing}
        ${fought ? svg`<path class="battlefield" d=${fought.path} />` : nothing}
        ${guard([], () => LOCATIONS.map((id) => svg`<path class="spot" data-place=${id} d=${outlineOf(id)} />`))}
        ${piecesOf(view).map(({ onBoard }) => onBoard?.(scene, this.picking))}
        ${spice(view)}${forces(view)}${markers(view, awaited(view))}
        <g class="effects"></g>
      </svg>
      ${this.pointedAt ? this.#caption(scene, this.pointedAt) : nothing}
      <div class=${this.isListed ? 'twin stack' : 'unseen'}>
        ${this.isListed ? this.#lookUp(scene) : nothing}${twin(scene, this.isListed)}
      </div>
      <button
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

  #lookUp({ words, inspect }: Scene): TemplateResult {
    const open = (territory: string) => () => inspect({ territory });
    return html`<details>
      <summary>${words.ui('board.territories')}</summary>
      ${TERRITORIES.map((id) => html`<button class="link" @click=${open(id)}>${words.place(id)}</button> `)}
    </details>`;
  }
}
