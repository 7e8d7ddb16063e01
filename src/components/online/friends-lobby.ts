import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { codeIn, linkTo, linkToClass, serverAt } from '../../online/links.js';
import { requestRoom } from '../../online/requests.js';
import { submitOnClick } from '../forms/submitting.js';
import { button } from '../look/widgets.js';
import { GameForm } from './game-form.js';
import { say } from './messages.js';
import { withClass } from './parts.js';
import { type Timing, timingForm } from './timing-form.js';

/** The form for a game with friends, and the ways from there to a class. */
export class FriendsLobby extends GameForm {
  @state() private timing: Timing = { pace: 'live' };
  @state() private shown: 'friends' | 'join' | 'teach' = 'friends';

  #create(event: Event): Promise<void> {
    const options = { ...this.game, ...this.timing, people: this.people, hints: this.hints };
    return this.send(event, async (server) => linkTo(server, (await requestRoom(server, options)).owner));
  }

  #join(event: Event): void {
    event.preventDefault();
    const field = this.renderRoot.querySelector<HTMLInputElement>('.code')!;
    const key = codeIn(field.value);
    if (key) this.shell.enter(linkToClass({ server: serverAt(this.shell.server!), kind: 'class', key }));
    else field.focus();
  }

  #codeForm(goBack: () => void): TemplateResult {
    const { words } = this.shell;
    return html`<form class="stack" @click=${submitOnClick} @submit=${this.#join}>
      <div class="row">
        <h2 class="grow">${say(words, 'friends.join-class')}</h2>
        ${button(say(words, 'online.back'), goBack)}
      </div>
      <label class="field">
        <span class="caption">${say(words, 'friends.code')}</span>
        <input class="code" autocomplete="off" autocapitalize="characters" spellcheck="false" maxlength="20" />
      </label>
      <div><button type="submit" class="primary">${say(words, 'friends.go-on')}</button></div>
    </form>`;
  }

  protected override render(): unknown {
    const { shell, shown } = this;
    const { words } = shell;
    const goBack = (): void => void (this.shown = 'friends');
    if (shown === 'join') return this.#codeForm(goBack);
    if (shown === 'teach')
      return withClass(
        words,
        () => html`<dune-class-form .shell=${shell} .wishes=${this.wishes} .goBack=${goBack}></dune-class-form>`,
      );
    return html`<form class="stack" novalidate @click=${submitOnClick} @submit=${this.#create}>
      <div class="row">
        <h2 class="grow">${words.ui('lobby.friends')}</h2>
        ${button(say(words, 'online.back'), this.goBack)}
      </div>
      <div class="row small">
        ${button(say(words, 'friends.join-class'), () => (this.shown = 'join'))}
        ${button(say(words, 'friends.class'), () => (this.shown = 'teach'))}
      </div>
      <p class="quiet">${say(words, 'friends.help')}</p>
      <div class="options row">${this.peopleField(say(words, 'friends.people'), 2)}</div>
      ${timingForm(this.timing, (timing) => (this.timing = timing), words)} ${this.factionsField()}
      ${this.options(say(words, 'friends.create'))}
      <p class="small danger" role="status">${this.problem ?? this.failure}</p>
    </form>`;
  }
}
