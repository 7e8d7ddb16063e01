import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { FactionId } from '../../engine/ids.js';
import { type Line, LONGEST } from '../../online/protocol.js';
import { emblem } from '../art/emblems.js';
import { submitOnClick } from '../forms/submitting.js';
import { button, dropDown } from '../look/widgets.js';
import { eventText } from './banners.js';
import { say } from './messages.js';
import { RoomPart } from './room-part.js';
import type { Visit } from './visit.js';

const styles = css`
  /* Reversed, so that it rests at its latest line without any script. */
  .lines {
    display: flex;
    flex-direction: column-reverse;
    height: min(45cqh, 24em);
    overflow-y: auto;
  }
  li {
    --emblem: 1.3em;
    padding: 0.25em 0.4em;
  }
  li .emblem {
    vertical-align: middle;
  }
  .private {
    border-radius: 6px;
    background: var(--chosen);
  }
  form.row {
    align-items: end;
  }
  form .grow {
    flex-basis: 11em;
  }
`;

/** What has been typed and to whom, which outlasts closing the dialog to answer a question. */
const drafts = new WeakMap<Visit, { text: string; to: FactionId | null }>();

/** The room's talk and its record, and a field to write to the table or to one player. */
export class Chat extends RoomPart {
  static override styles = [RoomPart.styles, styles];

  @state() private text = '';
  @state() private to: FactionId | null = null;
  #visit!: Visit;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#visit = this.shell.visit!;
    Object.assign(this, drafts.get(this.#visit));
    // The table is still drawing.
    queueMicrotask(() => this.#visit.setChatOpen(this.isConnected));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    drafts.set(this.#visit, { text: this.text, to: this.to });
    this.#visit.setChatOpen(false);
  }

  protected override firstUpdated(): void {
    // On a touch screen, the keyboard would cover the lines that the person came to read.
    if (!matchMedia('(pointer: coarse)').matches)
      this.renderRoot.querySelector('input')!.focus({ preventScroll: true });
  }

  #send(event: Event): void {
    event.preventDefault();
    const { text, to } = this;
    if (text.trim() === '') return;
    void this.once(async () => {
      const { ok } = await this.#visit.ask({ type: 'say', text, to });
      if (ok && this.text === text) this.text = '';
    });
  }

  #line(line: Line): TemplateResult {
    const { words } = this.shell;
    if ('event' in line) return html`<li class="small quiet">${eventText(words, line)}</li>`;
    const whisper =
      line.to && say(words, line.to === this.#visit.room!.seat ? 'chat.private' : 'chat.private-to', { seat: line.to });
    return html`<li class=${whisper ? 'private' : ''}>
      ${emblem(line.seat)} <b><bdi>${line.name}</bdi></b
      >${whisper ? html` <i class="small">${whisper}</i>` : nothing}:
      <bdi>${line.text}</bdi>
    </li>`;
  }

  protected override render(): TemplateResult {
    const { words } = this.shell;
    const { room, lines } = this.#visit.connection!;
    const others = room!.members.filter(({ seat }) => seat !== room!.seat);
    const readers: [string, string][] = others.map(({ seat, name }) => [
      seat,
      say(words, 'online.person', { seat, text: name }),
    ]);
    const choose = (seat: string): void => void (this.to = (seat as FactionId) || null);
    const turn = html`<p class="callout row" role="status">
      <b class="grow">${say(words, 'chat.your-turn')}</b
      >${button(say(words, 'chat.answer'), () => this.shell.open(null), 'small')}
    </p>`;
    return html`<div class="stack">
      ${this.#visit.isAsked ? turn : nothing}
      <div class="lines" role="log" tabindex="0" aria-label=${say(words, 'chat')}>
        <ol>
          ${lines.length > 0 ? lines.map((line) => this.#line(line)) : html`<li class="quiet">${say(words, 'chat.empty')}</li>`}
        </ol>
      </div>
      ${dropDown('to', say(words, 'chat.to'), [['', say(words, 'chat.everyone')], ...readers], this.to ?? '', choose)}
      <form class="row" @click=${submitOnClick} @submit=${this.#send}>
        <input
          class="grow"
          name="text"
          autocomplete="off"
          maxlength=${LONGEST.chat}
          aria-label=${say(words, 'chat.text')}
          placeholder=${say(words, 'chat.text')}
          .value=${this.text}
          @input=${(event: Event) => (this.text = (event.target as HTMLInputElement).value)}
        />
        <button type="submit" class="primary">${say(words, 'chat.send')}</button>
      </form>
    </div>`;
  }
}
