import { nothing, svg, type SVGTemplateResult } from 'lit';
import { isAnnex, isLocation } from '../../engine/board/map.js';
import type { LocationId, Place } from '../../engine/ids.js';
import type { Scene } from '../scene.js';
import { anchorOf, PLANET } from './geometry.js';
import { outlineOf } from './outlines.js';

/** What a form invites a person to pick on the board. */
export interface Picking {
  /** The places that can be picked now. They are lit, and the rest is dimmed. */
  lit: Place[];
  from: Place[];
  to: Place | null;
  way?: LocationId[];
  /** Called for any location or world, lit or not, so that the form can say why it is not. `inspect` is the caller's own. */
  pick(place: Place, inspect: Scene['inspect']): void;
}

/** Outlines around more lit places than this would hide the borders. */
export const FEW = 20;
const WHOLE_PLANET = `M${PLANET} 0A1 1 0 0 0 ${-PLANET} 0A1 1 0 0 0 ${PLANET} 0z`;

function destination(lit: LocationId[], ways: LocationId[][], to: LocationId): SVGTemplateResult {
  if (!lit.includes(to)) return svg`<path class="closed" d=${outlineOf(to)} />`;
  return svg`<path class="to" d=${outlineOf(to)} />
    ${ways.map((way) => svg`<path class="route" d="M${way.map(anchorOf).join('L')}" />`)}
    <circle class="pin" r="20" transform="translate(${anchorOf(to)})" />`;
}

/** A shade over the planet, with a hole for each place that can be picked. */
export function lights(picking: Picking): SVGTemplateResult {
  const [lit, from, to] = [picking.lit.filter(isLocation), picking.from.filter(isLocation), picking.to];
  return svg`<path class="shade" d=${
    WHOLE_PLANET +
    [...new Set([...lit, ...from])]
      .filter((id) => !isAnnex(id))
      .map(outlineOf)
      .join('')
  } />
    ${lit.map((id) => svg`<path class="lit ${lit.length <= FEW ? 'few' : ''}" data-lit=${id} d=${outlineOf(id)} />`)}
    ${from.map((id) => svg`<path class="from" d=${outlineOf(id)} />`)}
    ${to && isLocation(to) ? destination(lit, picking.way ? [picking.way] : from.map((id) => [id, to]), to) : nothing}`;
}
