import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { langOf } from '../words/wording.js';
import { timeLeft } from './durations.js';

/** The time until a moment by this device's clock. Only this element is drawn again as it runs. */
export class Countdown extends LitElement {
  @property({ attribute: false }) until = 0;
  #timer?: ReturnType<typeof setInterval>;

  override connectedCallback(): void {
    super.connectedCallback();
    // A timer is not read out at each change.
    this.role = 'timer';
    this.#timer = setInterval(() => this.requestUpdate(), 500);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected override render(): TemplateResult {
    return html`<span>${timeLeft(this.until - Date.now(), langOf(this) || 'en')}</span>`;
  }
}
