import { html, type TemplateResult } from 'lit';
import { kindOf } from '../../engine/cards/faces.js';
import type { CardId } from '../../engine/ids.js';
import type { Words } from '../words/words.js';

/** Line drawings on a grid of 24, which come with each deck. A card without one shows a plain diamond. */
const PICTURES: Record<CardId, string> = {};
export function addPictures(pictures: Record<CardId, string>): void {
  Object.assign(PICTURES, pictures);
}

const DIAMOND = 'M12 3l7 9-7 9-7-9z';

const drawing = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 60 80" aria-hidden="true">
    <rect class="stock" width="60" height="80" rx="5" />
    <path class="sky" d="M2 6q0-4 4-4h48q4 0 4 4v41H2z" />
    <path class="dunes" d="M2 38q14-9 28-1t28-3v13H2z" />
    <path class="picture" d=${path} transform="translate(13.2 7) scale(1.4)" />
  </svg>`;

const lengthOf = (name: string): string => (/\S{12}/.test(name) ? 'longest' : /\S{9}/.test(name) ? 'long' : '');

/** The name is laid over the drawing as text, so that it wraps in any language. */
export const cardFace = (card: CardId, words: Words): TemplateResult =>
  html`<span class="card" data-kind=${kindOf(card)}>
    ${drawing(PICTURES[card] ?? DIAMOND)}<span class="name ${lengthOf(words.card(card))}">${words.card(card)}</span>
  </span>`;

export const cardBack = (): TemplateResult =>
  html`<span class="card back">
    <svg viewBox="0 0 60 80" aria-hidden="true">
      <rect class="stock" width="60" height="80" rx="5" />
      <path class="picture" d="M6 6h48v68H6zM30 18l15 22-15 22-15-22zM30 31l6 9-6 9-6-9z" />
    </svg>
  </span>`;

/** The place of a card that was not played. */
export const emptySlot = (label: string): TemplateResult => html`<span class="card empty">${label}</span>`;
