import { type CSSResultGroup, html, LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { sharedStyles } from '../look/shared.js';
import { button } from '../look/widgets.js';
import type { Shell } from '../table/shell.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';
import { onlineStyles } from './styles.js';

type RowAction = `waiting.${'take' | 'claim' | 'remove'}` | `people.${'mute' | 'unmute' | 'to-bot'}`;

/** A button in a person's or a faction's row. The row says whose it is, so only a screen reader is told that again. */
export const rowButton = (
  words: Words,
  key: RowAction,
  facts: Parameters<typeof say>[2],
  press: () => unknown,
  look = '',
): TemplateResult =>
  html`<button type="button" class=${look} aria-label=${say(words, `${key}-whole`, facts)} @click=${press}>
    ${say(words, key)}
  </button>`;

/** An element of the online screens. It is drawn again with each drawing of its table. */
export abstract class RoomPart extends LitElement {
  static override styles: CSSResultGroup = [sharedStyles, onlineStyles];

  @property({ attribute: false }) shell!: Shell;
  /** What has been pressed once, and waits to be confirmed. */
  @state() private doubted: string | null = null;
  #isWorking = false;

  /** A second press while the first is on its way does nothing. */
  protected async once(work: () => Promise<unknown>): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    await work().finally(() => (this.#isWorking = false));
  }

  /** A button for what cannot be undone. Its confirmation stands elsewhere, where a second tap does not land. */
  protected confirmed(label: string, warning: string, act: () => unknown, key = label): TemplateResult {
    if (this.doubted !== key) return html`<div>${button(label, () => (this.doubted = key))}</div>`;
    const settle = (isSure: boolean) => (): void => {
      this.doubted = null;
      if (isSure) act();
    };
    return html`<div class="stack">
      <p class="danger" role="alert">${warning}</p>
      <div class="row">
        ${button(this.shell.words.ui('cancel'), settle(false))}${button(label, settle(true), 'harmful')}
      </div>
    </div>`;
  }
}
