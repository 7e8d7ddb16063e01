// A text to hand on, with a button that copies it.
import { html, type TemplateResult } from 'lit';
import { defineMessages, type Words } from '../words/words.js';

const say = defineMessages({
  'link.copy': 'Copy',
  'link.copied': 'Copied',
  'link.selected': 'Now copy it',
});

/** Plain http has no clipboard, so there the text is only selected, for the person to copy. */
async function copy(button: HTMLElement, text: string, words: Words): Promise<void> {
  const field = button.previousElementSibling as HTMLInputElement;
  field.focus();
  field.select();
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  button.textContent = say(words, isCopied || document.execCommand('copy') ? 'link.copied' : 'link.selected');
  setTimeout(() => (button.textContent = say(words, 'link.copy')), 2500);
}

export const copyField = (text: string, label: string, words: Words): TemplateResult =>
  html`<div class="row">
    <input
      class="grow"
      readonly
      aria-label=${label}
      .value=${text}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
    />
    <button
      type="button"
      .textContent=${say(words, 'link.copy')}
      @click=${(event: Event) => copy(event.currentTarget as HTMLElement, text, words)}
    ></button>
  </div>`;
