// Small tokens that packs lay on the map, clear of the forces.
import { css, svg, type SVGTemplateResult } from 'lit';
import type { FactionId, LocationId } from '../../engine/ids.js';
import { anchorOf } from '../board/geometry.js';
import type { Point } from '../board/layout.js';

export const markerStyles = css`
  .map-marker > :first-child {
    fill: var(--tint);
    stroke: #fff8e6;
    stroke-width: 5;
  }
  @container (width < 500px) {
    .map:not(.zoomed) .map-marker > * {
      scale: 1.3;
    }
  }
  .map-marker text {
    fill: var(--on-tint);
    font-size: 44px;
  }
`;

export const DIAMOND = svg`<path d="M0-44 44 0 0 44-44 0z" />`;

/** The first thing in `drawing` is its outline, and takes the tint. */
export function markerBeside(
  location: LocationId,
  [right, down]: Point,
  drawing: unknown,
  tint?: FactionId,
): SVGTemplateResult {
  const [x, y] = anchorOf(location);
  return svg`<g class="map-marker" data-place=${location} data-faction=${tint ?? ''} transform="translate(${x + right} ${y + down})">${drawing}</g>`;
}
