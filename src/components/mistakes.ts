import { html, type TemplateResult } from 'lit';
import { complain } from './events.js';

/** What is wrong in an element's attributes. Each mistake is shown for as long as it lasts, and announced once. */
export class Mistakes {
  #messages: string[] = [];

  constructor(private readonly element: () => Element) {}

  note(messages: string[]): void {
    for (const message of messages) {
      if (!this.#messages.includes(message)) void complain(this.element(), { code: 'attribute', message });
    }
    this.#messages = messages;
  }

  draw(): TemplateResult[] {
    return this.#messages.map((message) => html`<p class="trouble" role="alert">${message}</p>`);
  }
}
