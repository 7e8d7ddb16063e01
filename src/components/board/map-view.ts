import { html, type LitElement, nothing, type ReactiveController, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { locationsOn } from '../../engine/board/annexes.js';
import { isLocation, LOCATIONS, territoryOf } from '../../engine/board/map.js';
import type { LocationId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import { awaited, type View } from '../../engine/view.js';
import { icon } from '../art/icons.js';
import { iconButton } from '../look/widgets.js';
import { onDemand } from '../on-demand.js';
import { piecesOf } from '../pieces/pieces.js';
import { Resizing } from '../resizing.js';
import type { Scene } from '../scene.js';
import { arena } from './arena.js';
import { Camera } from './camera.js';
import { anchorOf, shapeOf } from './geometry.js';
import { forces, piecesKey, spice } from './held.js';
import { lights, type Picking } from './lights.js';
import { mapFacesOf, markersOn } from './map-face.js';
import { moveNamesAside } from './names.js';
import { outlineOf } from './outlines.js';
import { marker, seats, shieldWall, storm } from './pieces.js';
import { Reach } from './reach.js';
import { terrain } from './terrain.js';
import { contentsOf, twin } from './twin.js';
import { zoomButtons } from './zoom.js';

const withTools = onDemand(async () => (await import('../marks/tools.js')).ready());

const placeUnder = (event: Event): LocationId | null =>
  (event.target as Element).closest('[data-place]')?.getAttribute('data-place') ?? null;

/** The map inside a `<dune-board>` that has a scene: its drawing, its camera, and what is pressed on it. */
export class MapView implements ReactiveController {
  pointedAt: LocationId | null = null;
  isListed = false;
  hasTools = false;
  readonly #camera: Camera;
  readonly #reach: Reach;
  /** The side of the square that the map fills, in pixels. */
  #side = 0;
  /** What the names were last placed for. */
  #named: unknown[] = [];
  #drawn: { view?: View; to?: Picking['to'] } = {};

  constructor(private readonly board: LitElement & { for?: string; scene?: Scene; picking: Picking | null }) {
    this.#camera = new Camera(board);
    this.#reach = new Reach(this.#camera, () => this.#side);
    new Resizing(board, () => {
      const side = Math.min(board.clientWidth, board.clientHeight);
      if (side !== this.#side) board.requestUpdate();
      this.#side = side;
    });
    board.addController(this);
  }

  hostUpdate(): void {
    const { picking } = this.board;
    if (!this.board.for) this.#reach.follow(picking);
    const to = picking?.to;
    if (to && to !== this.#drawn.to && isLocation(to)) this.#camera.reveal(anchorOf(to));
  }

  hostUpdated(): void {
    const { scene, picking, renderRoot } = this.board;
    const [before, now] = [this.#drawn.view, scene?.view];
    this.#drawn = { view: now, to: picking?.to };
    this.#placeNames();
    const [storm, effects] = [renderRoot.querySelector('.storm'), renderRoot.querySelector('.effects')];
    if (!before || !now || before === now || !effects || !storm) return;
    const isSameGame = String(before.options.factions) === String(now.options.factions);
    if (!isSameGame || before.serial > now.serial || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    for (const { animate } of piecesOf(now)) animate?.({ storm, effects }, before, scene!);
  }

  #change(changes: Partial<Pick<MapView, 'pointedAt' | 'isListed' | 'hasTools'>>): void {
    Object.assign(this, changes);
    this.board.requestUpdate();
  }

  #placeNames(): void {
    const [printed, map] = this.board.renderRoot.querySelectorAll<SVGSVGElement>('.printed, .map');
    if (!printed || !map) return;
    const { view, words } = this.board.scene!;
    const markers = markersOn(view).map(({ at }) => at);
    const key = [printed, words, this.#side, this.#camera.zoom > 1, String(markers), ...piecesKey(view)];
    // Measured once every element has been updated, the page is laid out only once.
    if (key.some((part, at) => part !== this.#named[at])) requestAnimationFrame(() => moveNamesAside(printed, map));
    this.#named = key;
  }

  #click(event: Event): void {
    const location = placeUnder(event);
    if (!location || this.#camera.hasDragged) return;
    const { picking, scene } = this.board;
    if (!picking) return scene!.inspect({ territory: territoryOf(location) });
    this.#reach.nearTo(location, picking);
    picking.pick(location, scene!.inspect);
  }

  draw(scene: Scene): TemplateResult {
    const { picking } = this.board;
    if (this.board.for) return arena(scene, picking);
    const { view, words } = scene;
    const camera = this.#camera;
    const fought = view.battle && shapeOf(view.battle.territory);
    return html`
      <svg class="printed" aria-hidden="true" viewBox=${camera.viewBox}>${guard([words], () => terrain(words))}</svg>
      ${scene.marks || this.hasTools ? withTools(words, () => this.#tools(scene)) : nothing}
      <svg
        class="map ${camera.zoom > 1 ? 'zoomed' : ''}"
        role="img"
        aria-label=${words.ui('board.name')}
        viewBox=${camera.viewBox}
        @click=${(event: Event) => this.#click(event)}
        @pointerdown=${camera.press}
        @pointermove=${camera.drag}
        @pointerup=${camera.release}
        @pointercancel=${camera.release}
        @pointerover=${(event: PointerEvent) => this.#change({ pointedAt: placeUnder(event) })}
        @pointerleave=${() => this.#change({ pointedAt: null })}
        @wheel=${camera.wheel}
      >
        ${shieldWall(view)}${storm(view.storm, view.stormDistance)}${mapFacesOf(view).map(({ ground }) => ground?.(view, words))}
        ${picking ? lights(picking) : nothing} ${fought ? svg`<path class="battlefield" d=${fought.path} />` : nothing}
        ${guard([], () => LOCATIONS.map((id) => svg`<path class="spot" data-place=${id} d=${outlineOf(id)} />`))}
        ${picking ? this.#reach.rings(picking) : nothing}
        ${piecesOf(view).map(({ onBoard }) => onBoard?.(scene, picking))}${markersOn(view).map(marker)}
        ${guard(piecesKey(view), () => [spice(view), forces(view)])}${seats(view, awaited(view))}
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
        @click=${() => this.#change({ isListed: !this.isListed })}
      >
        ${icon('list')}
      </button>
      <div class="zoom" ?hidden=${this.isListed}>
        ${iconButton('save', words.ui('board.tools'), () => this.#change({ hasTools: true }))}
        ${zoomButtons(camera, words)}
      </div>
    `;
  }

  readonly #closeTools = (): void => {
    this.board.renderRoot.querySelector<HTMLElement>('.zoom button')!.focus({ preventScroll: true });
    this.#change({ hasTools: false });
  };

  #tools(scene: Scene): TemplateResult {
    return html`<dune-board-tools
      .scene=${scene}
      .camera=${this.#camera}
      .viewBox=${this.#camera.viewBox}
      .close=${this.hasTools && this.#closeTools}
    ></dune-board-tools>`;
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
