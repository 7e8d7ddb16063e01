// The Hidden Mobile Stronghold has a berth beside the planet, where it covers nothing, and a pointer on the map.
import { css, nothing, svg } from 'lit';
import { HMS, pointerOf } from '../rules/stronghold.js';
import { emblemAt } from '../../../components/art/emblems.js';
import { anchorOf } from '../../../components/board/geometry.js';
import type { Berth } from '../../../components/board/layout.js';
import { outlineOf } from '../../../components/board/outlines.js';
import { label } from '../../../components/board/terrain.js';
import type { Scene } from '../../../components/scene.js';

export const HMS_BERTH: Berth = {
  anchor: [-945, 925],
  label: [-925, 850, 0, 24, 14],
  path: 'M-1090 915l75-140 170 0 75 140-75 170-170 0z',
};

export const strongholdStyles = css`
  .berth {
    fill: #1f4f52;
    stroke: #a9d6d2;
    stroke-width: 8;
  }
  .tether {
    fill: none;
    stroke: #0d5c60;
    stroke-width: 7;
    stroke-dasharray: 4 18;
  }
  .pointer > :first-child {
    fill: #1f4f52;
    stroke: #d8f5f2;
    stroke-width: 6;
  }
  .pointer .sign {
    fill: #d8f5f2;
  }
  /* The board's own button gives way to the berth. */
  .map:has(.berth) ~ .list {
    inset: auto calc(var(--target, 32px) + 10px) 4px auto;
  }
  /* So small a map has no zoom buttons, and no room but their corner. */
  @container (width < 180px) {
    .map:has(.berth) ~ .list {
      inset: auto 0 0 auto;
    }
  }
`;

/** Its tip is at the origin, and it leans away from the forces that stand there. */
const POINTER = 'M-22-14-62-34l-44 6-28-36 16-44 46-6 28 36z';

export const berth = ({ words }: Scene): unknown =>
  svg`<path class="berth" data-place=${HMS} d=${outlineOf(HMS)} />${label(HMS, words)}`;

export function pointer({ view }: Scene): unknown {
  const at = pointerOf(view);
  if (!at) return nothing;
  return svg`<path class="tether" d="M${anchorOf(HMS)[0] + 120} ${anchorOf(HMS)[1] - 90}L${anchorOf(at)}" />
    <g class="pointer" data-place=${HMS} transform="translate(${anchorOf(at)})">
      <path d=${POINTER} />${emblemAt('ixians', -89, -71, 52)}
    </g>`;
}
