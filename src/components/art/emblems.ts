import { html, svg, type SVGTemplateResult, type TemplateResult, unsafeCSS } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { FACTIONS, fromBox, packWith } from '../../engine/packs/box.js';
import type { FactionPack } from '../../engine/packs/manifest.js';
import { inksOn } from '../look/inks.js';
import { addStyles } from '../look/later.js';

const packOf = (faction: FactionId): FactionPack => packWith(faction) as FactionPack;

/** Its colour, and that of what is drawn on it. */
export function coloursOf(faction: FactionId): [tint: string, onTint: string] {
  const [tint, onTint = '#fff'] = packOf(faction).colours;
  return [`var(--dune-${faction},${tint})`, `var(--on-${faction},${onTint})`];
}

/** Gives each faction's colours to whatever has its `data-faction`. */
export const addTints = fromBox(() => {
  addStyles(unsafeCSS(`:host,.own{${inksOn(FACTIONS)}}`));
  for (const faction of FACTIONS) {
    const [tint, onTint] = coloursOf(faction);
    addStyles(unsafeCSS(`[data-faction='${faction}']{--tint:${tint};--on-tint:${onTint}}`));
  }
});

/** The emblem alone, centred on a point of a larger drawing. */
export const emblemAt = (
  faction: FactionId,
  x: number,
  y: number,
  size: number,
  ink = coloursOf(faction)[1],
): SVGTemplateResult =>
  svg`<path d=${packOf(faction).emblem} fill=${ink} fill-rule="evenodd"
    transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})" />`;

/** The emblem on a disc of the faction's colour. It is decoration: put the faction's name beside it. */
export const emblem = (faction: FactionId): TemplateResult =>
  html`<svg class="emblem" data-faction=${faction} viewBox="-16 -16 32 32" aria-hidden="true">
    <circle r="15.3" />
    ${emblemAt(faction, 0, 0, 21)}
  </svg>`;
