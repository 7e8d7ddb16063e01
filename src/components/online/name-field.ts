// A person's name, which this browser remembers for the next room.
import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { LONGEST } from '../../online/protocol.js';
import type { Words } from '../words/words.js';
import { failureText } from './banners.js';
import { say } from './messages.js';
import { rememberedName, rememberName } from './remembered.js';

export class NameField {
  #name = rememberedName();
  #isMissing = false;

  constructor(private readonly host: LitElement) {}

  /** Without a name, the field asks for one and takes the focus. */
  take(): string {
    const name = this.#name.trim();
    this.#isMissing = name === '';
    if (name) rememberName(name);
    else this.host.renderRoot.querySelector<HTMLElement>('[name=name]')!.focus();
    this.host.requestUpdate();
    return name;
  }

  draw(words: Words): TemplateResult {
    const onInput = (event: Event): void => {
      [this.#name, this.#isMissing] = [(event.target as HTMLInputElement).value, false];
      this.host.requestUpdate();
    };
    return html`<label class="field">
      <span class="caption">${say(words, 'waiting.name')}</span>
      <input
        name="name"
        autocomplete="nickname"
        maxlength=${LONGEST.name}
        aria-invalid=${this.#isMissing}
        .value=${this.#name}
        @input=${onInput}
      />
      ${this.#isMissing ? html`<span class="small danger" role="alert">${failureText(words, { code: 'name-invalid' })}</span>` : nothing}
    </label>`;
  }
}
