import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { checkbox } from '../look/widgets.js';
import { failureText } from './banners.js';
import { say } from './messages.js';
import { offerAt, startNotices, stopNotices, tagOf } from './notices.js';
import { RoomPart } from './room-part.js';

/** Turns web push on and off, for this seat on this device. */
export class NoticeSwitch extends RoomPart {
  @state() private isOn = false;
  @state() private failure = '';
  #link = '';

  /** A replaced link has no notices. */
  protected override willUpdate(): void {
    const connection = this.shell.visit!.connection!;
    if (this.#link === connection.link || offerAt(connection) !== 'here') return;
    this.#link = connection.link;
    tagOf(connection).then(
      (tag) => (this.isOn = tag !== null && Notification.permission === 'granted'),
      () => {},
    );
  }

  async #turn(isOn: boolean): Promise<void> {
    const { words, visit } = this.shell;
    this.isOn = isOn;
    const reply = await (isOn ? startNotices : stopNotices)(visit!.connection!, words).catch(() => null);
    this.failure = !reply ? say(words, 'notices.refused') : reply.ok ? '' : failureText(words, reply);
    if (this.failure) this.isOn = !isOn;
  }

  protected override render(): unknown {
    const { words, visit } = this.shell;
    const offer = offerAt(visit!.connection!);
    if (offer !== 'here')
      return visit!.room!.game.pace === 'slow'
        ? html`<p class="small quiet">${say(words, `notices.${offer}`)}</p>`
        : nothing;
    const turn = (isOn: boolean): void => void this.once(() => this.#turn(isOn)).then(() => this.requestUpdate());
    return html`<div class="stack">
      ${checkbox(say(words, 'notices.switch'), this.isOn, turn)}
      ${this.failure ? html`<p class="small danger" role="alert">${this.failure}</p>` : nothing}
    </div>`;
  }
}
