import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ClassAbout } from '../../online/class-protocol.js';
import type { RoomError } from '../../online/failures.js';
import { type ClassLink, linkTo, linkToClass, newToken } from '../../online/links.js';
import { requestOfClass } from '../../online/requests.js';
import { submitOnClick } from '../forms/submitting.js';
import { agreedFold } from '../house-rules/fold.js';
import { button } from '../look/widgets.js';
import { failureText } from '../online/banners.js';
import { say as sayOnline } from '../online/messages.js';
import { NameField } from '../online/name-field.js';
import { rememberRoom } from '../online/remembered.js';
import { RoomPart } from '../online/room-part.js';
import { pageStyles } from '../online/styles.js';
import { secrecyText, termsText } from '../online/terms.js';
import { say } from './messages.js';

/** Where a pupil learns what the teacher can see, and gives a name. */
export class PupilPage extends RoomPart {
  static override styles = [RoomPart.styles, pageStyles];

  @property({ attribute: false }) link!: ClassLink;
  @state() private about: ClassAbout | null = null;
  @state() private failure: RoomError | null = null;
  readonly #name = new NameField(this);
  /** The same at each try, so that a lost reply takes no second seat. */
  readonly #token = newToken();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#fetch();
  }

  #attempt(work: () => Promise<unknown>): void {
    void this.once(() =>
      work().then(
        () => (this.failure = null),
        (error: RoomError) => (this.failure = error),
      ),
    );
  }

  readonly #fetch = (): void =>
    this.#attempt(
      async () =>
        (this.about = await requestOfClass<ClassAbout>(this.link.server, { type: 'about', code: this.link.key })),
    );

  #join(event: Event): void {
    event.preventDefault();
    const [{ server, key: code }, name, token] = [this.link, this.#name.take(), this.#token];
    if (!name) return;
    this.#attempt(async () => {
      await requestOfClass(server, { type: 'join', code, name, token });
      const link = linkTo(server, token);
      rememberRoom({ link, from: linkToClass(this.link), seat: null, factions: this.about!.game.factions }, '');
      this.shell.enter(link);
    });
  }

  protected override render(): TemplateResult {
    const [{ words, enter }, { about, failure }] = [this.shell, this];
    const form = (known: ClassAbout): TemplateResult =>
      html`<p class="quiet">${termsText(known.game, words)}</p>
        ${agreedFold(known.game, words)}
        <p class="callout">
          ${secrecyText({ game: known.game, class: known }, words) || sayOnline(words, 'pupil.closed-hands')}
        </p>
        ${this.#name.draw(words)}`;
    return html`<div class="page">
      <form class="box stack" @click=${submitOnClick} @submit=${this.#join}>
        <h2>${say(words, 'class.join-title')}</h2>
        ${about ? form(about) : failure ? nothing : html`<p class="quiet">${words.ui('loading')}</p>`}
        ${failure ? html`<p class="danger" role="alert">${failureText(words, failure)}</p>` : nothing}
        <div class="row">
          ${about ? html`<button type="submit" class="primary">${say(words, 'class.join')}</button>` : nothing}
          ${!about && failure && failure.code !== 'class-unknown' ? button(words.ui('try-again'), this.#fetch, 'primary') : nothing}
          ${button(sayOnline(words, 'online.leave'), () => enter(null))}
        </div>
      </form>
    </div>`;
  }
}
