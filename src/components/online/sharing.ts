// A link to hand on: as text to copy, and as a code to scan.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import { copyField } from '../look/copying.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

function qrCode(link: string, words: Words): TemplateResult {
  const { size, data } = encode(link, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${say(words, 'link.code')}>
    ${svg`<path d=${squares.join('')} />`}
  </svg>`;
}

const isLocal = (link: string): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

export const sharedLink = (link: string, label: string, words: Words): TemplateResult =>
  html`${guard([link, words], () => qrCode(link, words))}${copyField(link, label, words)}
  ${isLocal(link) ? html`<p class="callout small">${say(words, 'link.local')}</p>` : nothing}`;
