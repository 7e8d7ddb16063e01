import { html, svg, type SVGTemplateResult, type TemplateResult, unsafeCSS } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { FACTIONS, fromBox, packWith } from '../../engine/packs/box.js';
import type { FactionPack } from '../../engine/packs/manifest.js';
import { addStyles } from '../look/later.js';

const packOf = (faction: FactionId): FactionPack => packWith(faction) as FactionPack;

/** Gives each faction's colours to whatever has its `data-faction`. */
export const addTints = fromBox(() => {
  for (const faction of FACTIONS) {
    const [tint, onTint = '#fff'] = packOf(faction).colours;
    addStyles(unsafeCSS(`[data-faction='${faction}']{--tint:${tint};--on-tint:${onTint}}`));
  }
});

/** The emblem alone, centred on a point of a larger drawing. */
export const emblemAt = (faction: FactionId, x: number, y: number, size: number): SVGTemplateResult =>
  svg`<path class="sign" d=${packOf(faction).emblem}
    transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})" />`;

/** The emblem on a disc of the faction's colour. It is decoration: put the faction's name beside it. */
export const emblem = (faction: FactionId): TemplateResult =>
  html`<svg class="emblem" data-faction=${faction} viewBox="-16 -16 32 32" aria-hidden="true">
    <circle r="15.3" />
    ${emblemAt(faction, 0, 0, 21)}
  </svg>`;
