import { html, LitElement, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { sharedStyles } from '../look/shared.js';
import { button } from '../look/widgets.js';
import { defineMessages, type Words } from '../words/words.js';

const say = defineMessages({
  'persistence.ask': 'Keep my games on this device',
  'persistence.unasked': 'The browser may clear saved games when it is short of room, unless you ask it to keep them.',
  'persistence.granted': 'The browser will keep your saved games until you clear them.',
  'persistence.refused':
    'The browser said no. It may agree once this page is installed or bookmarked. Export a game to be sure of keeping it.',
  'persistence.unavailable':
    'Here the browser cannot be asked to keep saved games. Export a game to be sure of keeping it.',
});

/** Asks the browser for persistent storage. Firefox puts the question to the person, so it waits for a press. */
export class Persistence extends LitElement {
  static override styles = sharedStyles;

  @property({ attribute: false }) words!: Words;
  @state() private status: 'unasked' | 'granted' | 'refused' | 'unavailable' | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#ask('persisted', 'unasked');
  }

  async #ask(method: 'persisted' | 'persist', otherwise: 'unasked' | 'refused'): Promise<void> {
    try {
      this.status = (await navigator.storage[method]()) ? 'granted' : otherwise;
    } catch {
      // Plain http has no `navigator.storage`, and a sandboxed frame may not use it.
      this.status = 'unavailable';
    }
  }

  protected override render(): unknown {
    const { words, status } = this;
    if (!status) return nothing;
    const canAsk = status === 'unasked' || status === 'refused';
    return html`<div class="stack">
      ${canAsk ? button(say(words, 'persistence.ask'), () => this.#ask('persist', 'refused')) : nothing}
      <p class="small quiet" role="status">${say(words, `persistence.${status}`)}</p>
    </div>`;
  }
}
