// The editor's map: the picture of the position, with a camera, and places that can be pressed or walked to.
import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { isLocation, LOCATIONS, POLAR_SINK } from '../../engine/board/map.js';
import type { LocationId, Place } from '../../engine/ids.js';
import type { Marks } from '../../engine/notation/marks.js';
import type { Situation } from '../../engine/notation/situation.js';
import { boardStyles } from '../board/board.styles.js';
import { Camera } from '../board/camera.js';
import { anchorOf } from '../board/geometry.js';
import type { Point } from '../board/layout.js';
import { outlineOf } from '../board/outlines.js';
import { zoomButtons } from '../board/zoom.js';
import { pictureOf } from '../diagram/picture.js';
import { sharedStyles } from '../look/shared.js';
import { Pen } from '../marks/pen.js';
import { cropAround } from '../marks/spots.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const styles = css`
  .map:not(:focus-visible) {
    outline: none;
  }
  .map:focus-visible {
    outline-offset: -2px;
  }
  .map.drawn-on {
    touch-action: none;
  }
  .map :is(.token, .spice, .map-marker) {
    scale: none !important;
    animation: none;
  }
  .map [data-place] {
    pointer-events: visibleFill;
  }
  .map .mark-label {
    pointer-events: none;
  }
  .chosen {
    fill: #5cc8ff50;
    stroke: #0b4fa8;
    stroke-width: 11;
  }
  .cropped {
    fill: none;
    stroke: var(--focus);
    stroke-width: 10;
    stroke-dasharray: 30 24;
  }
`;

/** The nearest location in a direction. One that lies off to the side counts as farther. */
function nextTo(from: LocationId, [right, down]: Point): LocationId {
  const [x, y] = anchorOf(from);
  const costOf = (location: LocationId): number => {
    const [u, v] = anchorOf(location);
    const [ahead, aside] = [(u - x) * right + (v - y) * down, Math.abs((u - x) * down + (v - y) * right)];
    return ahead > 0 ? ahead + 2 * aside : location === from ? Number.MAX_VALUE : Infinity;
  };
  return LOCATIONS.reduce((best, each) => (costOf(each) < costOf(best) ? each : best), from);
}

export class EditorMap extends LitElement {
  static override styles = [sharedStyles, boardStyles, styles];

  @property({ attribute: false }) situation!: Situation;
  @property({ attribute: false }) marks!: Marks;
  @property({ attribute: false }) words!: Words;
  @property({ attribute: false }) place: Place | null = null;
  /** With `isEntered`, the keyboard goes on to what is there. */
  @property({ attribute: false }) choose!: (place: Place, isEntered: boolean) => void;
  /** While marks are being drawn, it takes the presses. */
  @property({ attribute: false }) pen: Pen | null = null;

  readonly #camera = new Camera(this);

  #onKey(event: KeyboardEvent): void {
    const [direction, from] = [DIRECTIONS[event.key], this.place && isLocation(this.place) ? this.place : null];
    if (!direction && event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    const place = !from ? POLAR_SINK : direction ? nextTo(from, direction) : from;
    this.#camera.reveal(anchorOf(place));
    this.choose(place, !direction);
  }

  #press(event: PointerEvent): void {
    this.#camera.press(event);
    this.pen?.press(event);
  }

  #release(event: PointerEvent): void {
    this.#camera.release(event);
    // Once the map is zoomed, a drag moves it.
    if (this.#camera.zoom === 1 || !this.#camera.hasDragged) this.pen?.release(event);
  }

  #click(event: MouseEvent): void {
    const place = (event.target as Element).closest('[data-place]')?.getAttribute('data-place');
    if (place && !this.pen && !this.#camera.hasDragged) this.choose(place, false);
  }

  protected override render(): TemplateResult {
    const { situation, marks, words, place } = this;
    const camera = this.#camera;
    const crop = marks.crop.length > 0 && cropAround(marks.crop);
    const spots = guard([], () =>
      LOCATIONS.map((id) => svg`<path class="spot" data-place=${id} d=${outlineOf(id)} />`),
    );
    const chosen = place && isLocation(place) ? svg`<path class="chosen" d=${outlineOf(place)} />` : nothing;
    const draw = (): unknown =>
      pictureOf(situation, { ...marks, crop: [] }, words, { isBare: true, under: [spots, chosen] }).drawing;
    return html`<svg
        class="map ${camera.zoom > 1 ? 'zoomed' : ''} ${this.pen ? 'drawn-on' : ''}"
        role="application"
        tabindex="0"
        aria-label=${say(words, 'editor.map')}
        viewBox=${camera.viewBox}
        @keydown=${this.#onKey}
        @click=${this.#click}
        @pointerdown=${this.#press}
        @pointermove=${camera.drag}
        @pointerup=${this.#release}
        @pointercancel=${camera.release}
        @wheel=${camera.wheel}
      >
        <g aria-hidden="true">${guard([situation, marks, words, place], draw)}</g>
        ${crop ? svg`<rect class="cropped" x=${crop.x} y=${crop.y} width=${crop.width} height=${crop.height} />` : nothing}
      </svg>
      <p class="unseen" aria-live="polite">${place ? words.place(place) : nothing}</p>
      <div class="zoom">${zoomButtons(camera, words)}</div>`;
  }
}
