// A link to hand on: as text to copy, and as a code to scan.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

function qrCode(link: string, words: Words): TemplateResult {
  const { size, data } = encode(link, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${say(words, 'link.code')}>
    ${svg`<path d=${squares.join('')} />`}
  </svg>`;
}

/** Plain http has no clipboard, so there the link is only selected, for the person to copy. */
async function copy(button: HTMLElement, link: string, words: Words): Promise<void> {
  const field = button.previousElementSibling as HTMLInputElement;
  field.focus();
  field.select();
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  button.textContent = say(words, isCopied || document.execCommand('copy') ? 'link.copied' : 'link.selected');
  setTimeout(() => (button.textContent = say(words, 'link.copy')), 2500);
}

const isLocal = (link: string): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

export const sharedLink = (link: string, label: string, words: Words): TemplateResult =>
  html`${guard([link, words], () => qrCode(link, words))}
    <div class="row">
      <input
        class="grow"
        readonly
        aria-label=${label}
        .value=${link}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />
      <button
        type="button"
        .textContent=${say(words, 'link.copy')}
        @click=${(event: Event) => copy(event.currentTarget as HTMLElement, link, words)}
      ></button>
    </div>
    ${isLocal(link) ? html`<p class="callout small">${say(words, 'link.local')}</p>` : nothing}`;
