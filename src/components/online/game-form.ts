import { css, html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { type FactionId, MOST_SEATS } from '../../engine/ids.js';
import { FACTIONS } from '../../engine/packs/box.js';
import type { RoomError } from '../../online/failures.js';
import { serverAt } from '../../online/links.js';
import type { RoomOptions } from '../../online/protocol.js';
import { emblem } from '../art/emblems.js';
import { SetupForm } from '../lobby/setup-form.js';
import { checkbox, radios } from '../look/widgets.js';
import { failureText } from './banners.js';
import { say } from './messages.js';

const styles = css`
  form {
    padding-top: 1em;
  }
  .chosen-factions {
    --emblem: 1.8em;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(48%, 10.5em), 1fr));
    gap: 0.4em;
  }
  .code {
    width: 9em;
    font-size: max(1em, 16px);
    text-transform: uppercase;
  }
`;

/** The lobby's form for a game on a server. Who plays which faction is left until the people have come. */
export abstract class GameForm extends SetupForm {
  static override styles = [...SetupForm.styles, styles];

  @property({ attribute: false }) goBack!: () => void;
  @state() protected people = 2;
  @state() protected hints = false;
  @state() protected failure = '';
  #isSending = false;

  protected override get problem(): string | null {
    const isCrowded = this.people > this.seated('person', 'bot').length;
    return super.problem ?? (isCrowded ? say(this.shell.words, 'friends.too-many') : null);
  }

  protected get game(): RoomOptions {
    const { rules, modules, lastTurn, bots, seed } = { ...this.wishes, ...this.chosen };
    return { factions: this.seated('person', 'bot'), rules, modules, lastTurn, bots, seed, ...this.houseTerms };
  }

  /** `create` asks the server, and gives the link to go on to. */
  protected async send(event: Event, create: (server: string) => Promise<string>): Promise<void> {
    event.preventDefault();
    if (this.problem || this.#isSending) return;
    const { shell } = this;
    this.#isSending = true;
    try {
      shell.enter(await create(serverAt(shell.server!)));
    } catch (error) {
      this.failure = failureText(shell.words, error as RoomError);
    }
    this.#isSending = false;
  }

  protected peopleField(label: string, least: number): TemplateResult {
    const counts = Array.from({ length: MOST_SEATS - least + 1 }, (_, at) => ({
      value: at + least,
      content: at + least,
    }));
    return html`${radios('people', label, counts, this.people, (count) => (this.people = count))}
    ${checkbox(say(this.shell.words, 'friends.hints'), this.hints, (isOn) => (this.hints = isOn))}`;
  }

  protected factionsField(): TemplateResult {
    const [{ words }, seated] = [this.shell, this.seated('person', 'bot')];
    const faction = (id: FactionId): TemplateResult =>
      checkbox(html`${emblem(id)}${words.faction(id)}`, seated.includes(id), (isIn) => {
        this.roles = { ...this.roles, [id]: isIn ? 'bot' : 'out' };
      });
    return html`<fieldset>
      <legend>${say(words, 'friends.factions')}</legend>
      <div class="chosen-factions">${FACTIONS.map(faction)}</div>
    </fieldset>`;
  }
}
