// On a small map, brings the places that a form has lit up to a finger's size.
import { svg, type SVGTemplateResult } from 'lit';
import { isLocation } from '../../engine/board/map.js';
import type { LocationId } from '../../engine/ids.js';
import { type Box, boxAround } from './boxes.js';
import type { Camera } from './camera.js';
import { anchorOf } from './geometry.js';
import type { Point } from './layout.js';
import { FEW, type Picking } from './lights.js';
import { boxOf } from './outlines.js';

/** In pixels. */
const FINGER = 44;
const SMALL_MAP = 520;
/** A place this much under a finger's size is hit by luck. */
const SLIVER = 0.5;

const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  [x, y],
  [x + width, y + height],
];

const breadthOf = (location: LocationId): number => Math.min(boxOf(location).width, boxOf(location).height);

export class Reach {
  /** The lit places that the camera was last set for. */
  #framed = '';
  /** Whether the zoom is ours, and so ours to undo. */
  #hasZoomed = false;

  constructor(
    private readonly camera: Camera,
    private readonly side: () => number,
  ) {}

  get #isSmall(): boolean {
    return this.side() > 0 && this.side() < SMALL_MAP;
  }

  /** The zoom at which a place is a finger broad. */
  #zoomFor(location: LocationId): number {
    return (FINGER * this.camera.unitsPerPixel * this.camera.zoom) / breadthOf(location);
  }

  /** Frames the lit places whenever they change, and shows the whole board again afterwards. */
  follow(picking: Picking | null): void {
    const lit = this.#isSmall ? (picking?.lit ?? []).filter(isLocation) : [];
    const key = lit.length > 0 ? `${lit} ${this.side()}` : '';
    if (key === this.#framed) return;
    this.#framed = key;
    if (this.#hasZoomed) this.camera.zoomBy(0);
    // A person's own zoom stands.
    if (lit.length === 0 || this.camera.zoom > 1) return void (this.#hasZoomed = false);
    const all = [...lit, ...picking!.from.filter(isLocation)].flatMap((location) => cornersOf(boxOf(location)));
    this.camera.frame(boxAround(all), Math.max(...lit.map((location) => this.#zoomFor(location))));
    this.#hasZoomed = this.camera.zoom > 1;
  }

  /** Where the whole planet is lit, a tap on a sliver picks it and comes nearer, so that a miss can be mended. */
  nearTo(location: LocationId, { lit }: Picking): void {
    const zoom = this.#zoomFor(location);
    if (!this.#isSmall || lit.length <= FEW || !lit.includes(location) || zoom * SLIVER < this.camera.zoom) return;
    this.camera.frame(boxOf(location), zoom);
    this.#hasZoomed = true;
  }

  /** A ring to press around each of a few lit places that are still too small, such as a seat's scattered forces. */
  rings({ lit }: Picking): SVGTemplateResult[] {
    const small = this.#isSmall && lit.length <= FEW ? lit.filter(isLocation) : [];
    const radius = (FINGER / 2) * this.camera.unitsPerPixel;
    const isAlone = (location: LocationId): boolean => {
      const [x, y] = anchorOf(location);
      return (
        small.map(anchorOf).filter(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y) < 1.5 * radius).length === 1
      );
    };
    return small
      .filter((location) => breadthOf(location) < 2 * radius && isAlone(location))
      .map(
        (id) =>
          svg`<circle class="ring" data-place=${id} data-lit=${id} r=${radius} transform="translate(${anchorOf(id)})" />`,
      );
  }
}
