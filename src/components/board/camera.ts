import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Box, middleOf } from './boxes.js';
import { EXTENT } from './geometry.js';
import type { Point } from './layout.js';

const MOST_ZOOM = 5;
/** A press that wanders less than this many pixels is still a tap. */
const TAP_SLOP = 8;

/** A framed box leaves a margin. */
const FRAMED_SHARE = 0.92;
/** A zoom below this is not worth losing sight of the whole board. */
const LEAST_FRAMING = 1.25;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Which part of the board is shown. It follows drags, pinches and the wheel with Ctrl held. */
export class Camera implements ReactiveController {
  zoom = 1;
  /** Whether the latest press was a drag or a pinch, so that its click picks nothing. */
  hasDragged = false;
  #centre: Point = [0, 0];
  #travelled = 0;
  readonly #pointers = new Map<number, Point>();
  readonly #host: ReactiveControllerHost & HTMLElement;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#pointers.clear();
  }

  get viewBox(): string {
    const half = EXTENT / this.zoom;
    return `${this.#centre[0] - half} ${this.#centre[1] - half} ${2 * half} ${2 * half}`;
  }

  /** Keeps the point under `around`, in pixels from the middle of the element, where it is. */
  zoomBy(factor: number, around: Point = [0, 0]): void {
    const before = this.unitsPerPixel;
    this.zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const change = before - this.unitsPerPixel;
    this.#shift(around[0] * change, around[1] * change);
  }

  /** Comes as near as `zoom`, or as near as leaves the whole box in view. */
  frame(box: Box, zoom: number): void {
    const { clientWidth, clientHeight } = this.#host;
    const fitting = Math.min(clientWidth / box.width, clientHeight / box.height) * this.unitsPerPixel * this.zoom;
    const wanted = Math.min(zoom, fitting * FRAMED_SHARE, MOST_ZOOM);
    this.zoom = wanted < LEAST_FRAMING ? 1 : wanted;
    this.#centre = middleOf(box);
    this.#shift(0, 0);
  }

  /** Pans just enough to bring a point of the board well into view. */
  reveal([x, y]: Point): void {
    const reach = (0.75 * EXTENT) / this.zoom;
    const [cx, cy] = this.#centre;
    this.#shift(x - clamp(x, cx - reach, cx + reach), y - clamp(y, cy - reach, cy + reach));
  }

  readonly press = (event: PointerEvent): void => {
    if (event.isPrimary) {
      this.#pointers.clear();
      this.#travelled = 0;
      this.hasDragged = false;
    }
    this.#pointers.set(event.pointerId, this.#fromMiddle(event));
  };

  readonly drag = (event: PointerEvent): void => {
    const before = this.#pointers.get(event.pointerId);
    if (!before || event.buttons === 0) return;
    const now = this.#fromMiddle(event);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, now);
    this.#travelled += distance(before, now);
    if (this.#travelled < TAP_SLOP) return;
    this.hasDragged = true;
    if (other) this.zoomBy(distance(now, other) / (distance(before, other) || 1), other);
    else this.#shift((before[0] - now[0]) * this.unitsPerPixel, (before[1] - now[1]) * this.unitsPerPixel);
  };

  readonly release = (event: PointerEvent): void => {
    this.#pointers.delete(event.pointerId);
  };

  /** A plain wheel is left to scroll the host's page. A trackpad's pinch arrives with Ctrl held. */
  readonly wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-clamp(event.deltaY, -30, 30) / 100), this.#fromMiddle(event));
  };

  get unitsPerPixel(): number {
    return (2 * EXTENT) / this.zoom / (Math.min(this.#host.clientWidth, this.#host.clientHeight) || 1);
  }

  #fromMiddle({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.#host.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2];
  }

  #shift(dx: number, dy: number): void {
    const reach = EXTENT - EXTENT / this.zoom;
    this.#centre = [clamp(this.#centre[0] + dx, -reach, reach), clamp(this.#centre[1] + dy, -reach, reach)];
    this.#host.requestUpdate();
  }
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
