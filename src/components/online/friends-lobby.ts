import { css, html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { type FactionId, FACTIONS, MOST_SEATS } from '../../engine/ids.js';
import type { RoomError } from '../../online/failures.js';
import { linkTo, serverAt } from '../../online/links.js';
import { requestRoom } from '../../online/requests.js';
import { emblem } from '../art/emblems.js';
import { submitOnClick } from '../forms/submitting.js';
import { Lobby } from '../lobby/lobby.js';
import { button, checkbox, radios } from '../look/widgets.js';
import { failureText } from './banners.js';
import { say } from './messages.js';

const styles = css`
  form {
    padding-top: 1em;
  }
  .chosen-factions {
    --emblem: 1.8em;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5em, 1fr));
    gap: 0.4em;
  }
`;

/** The lobby's form for a game with friends. Who plays which faction is left to the waiting room. */
export class FriendsLobby extends Lobby {
  static override styles = [...Lobby.styles, styles];

  @property({ attribute: false }) goBack!: () => void;
  @state() private people = 2;
  @state() private hints = false;
  @state() private failure = '';
  #isSending = false;

  protected override get problem(): string | null {
    const isCrowded = this.people > this.seated('person', 'bot').length;
    return super.problem ?? (isCrowded ? say(this.shell.words, 'friends.too-many') : null);
  }

  async #create(event: Event): Promise<void> {
    event.preventDefault();
    if (this.problem || this.#isSending) return;
    const { shell, people, hints } = this;
    const { rules, modules, lastTurn, bots, seed } = { ...this.wishes, ...this.chosen };
    const options = { factions: this.seated('person', 'bot'), rules, modules, lastTurn, bots, seed, people, hints };
    this.#isSending = true;
    try {
      const server = serverAt(shell.server!);
      shell.enter(linkTo(server, (await requestRoom(server, options)).owner));
    } catch (error) {
      this.failure = failureText(shell.words, error as RoomError);
    }
    this.#isSending = false;
  }

  protected override render(): TemplateResult {
    const { words } = this.shell;
    const seated = this.seated('person', 'bot');
    const faction = (id: FactionId): TemplateResult =>
      checkbox(html`${emblem(id)}${words.faction(id)}`, seated.includes(id), (isIn) => {
        this.roles = { ...this.roles, [id]: isIn ? 'bot' : 'out' };
      });
    const counts = Array.from({ length: MOST_SEATS - 1 }, (_, at) => ({ value: at + 2, content: at + 2 }));
    return html`<form class="stack" novalidate @click=${submitOnClick} @submit=${this.#create}>
      <div class="row">
        <h2 class="grow">${words.ui('lobby.friends')}</h2>
        ${button(say(words, 'online.back'), this.goBack)}
      </div>
      <p class="quiet">${say(words, 'friends.help')}</p>
      <div class="options row">
        ${radios('people', say(words, 'friends.people'), counts, this.people, (count) => (this.people = count))}
        ${checkbox(say(words, 'friends.hints'), this.hints, (isOn) => (this.hints = isOn))}
      </div>
      <fieldset>
        <legend>${say(words, 'friends.factions')}</legend>
        <div class="chosen-factions">${FACTIONS.map(faction)}</div>
      </fieldset>
      ${this.options(say(words, 'friends.create'))}
      <p class="small danger" role="status">${this.problem ?? this.failure}</p>
    </form>`;
  }
}
