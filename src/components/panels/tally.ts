import { html, nothing, type TemplateResult } from 'lit';
import { sizeOf } from '../../engine/board/groups.js';
import { reservesOf, tanksOf } from '../../engine/board/presence.js';
import type { FactionId } from '../../engine/ids.js';
import type { Scene } from '../scene.js';
import { icon } from '../art/icons.js';

/** A picture and a number, which a tooltip and a screen reader put into words. */
export const figure = (picture: unknown, value: unknown, label: string): TemplateResult =>
  html`<span class="figure" role="img" title=${label} aria-label=${label}>${picture}&nbsp;${value}</span>`;

export function tally({ view, words }: Scene, seat: FactionId, place: 'reserves' | 'tanks'): TemplateResult {
  const group = (place === 'reserves' ? reservesOf : tanksOf)(view, seat);
  const count = html`${sizeOf(group)}${group.elite ? html`<small>&thinsp;★${group.elite}</small>` : nothing}`;
  return figure(icon(place), count, words.ui(`players.${place}`, { seat, forces: group }));
}
