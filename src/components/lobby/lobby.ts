import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { FactionId } from '../../engine/ids.js';
import { FACTIONS } from '../../engine/packs/box.js';
import type { Setup } from '../../local/setup.js';
import { emblem } from '../art/emblems.js';
import { icon } from '../art/icons.js';
import { landscape } from '../art/landscape.js';
import { submitOnClick } from '../forms/submitting.js';
import { button, radios } from '../look/widgets.js';
import { withOnline } from '../online/on-demand.js';
import { languageChoice } from '../words/language-choice.js';
import type { MessageKey } from '../words/messages.js';
import { ROLES, SetupForm } from './setup-form.js';

/** The rulebook's table of four. The Atreides start in a city and see the cards, so there is the least to guess. */
const FIRST_GAME: Setup = {
  factions: ['atreides', 'emperor', 'fremen', 'harkonnen'],
  people: ['atreides'],
  rules: 'basic',
};

/** Starts a game: a good first one in one click, or any other. */
export class Lobby extends SetupForm {
  @state() private isWithFriends = false;
  @state() private isStarting = false;

  constructor() {
    super();
    // A visitor who only looks fetches no game. One who reaches for the lobby has it by the time they have chosen.
    for (const sign of ['pointerover', 'focusin'])
      this.addEventListener(sign, () => this.shell.games.prepare(), { once: true });
  }

  async #begin(setup: Setup): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    await this.shell.games.start(setup);
    this.isStarting = false;
  }

  #start(event: Event): void {
    event.preventDefault();
    if (this.problem) return;
    void this.#begin({
      ...this.wishes,
      ...this.chosen,
      ...this.houseTerms,
      factions: this.seated('person', 'bot'),
      people: this.seated('person'),
    });
  }

  #faction(faction: FactionId): TemplateResult {
    const { words } = this.shell;
    const role = this.roles[faction] ?? 'out';
    const options = ROLES.map((value) => ({ value, content: words.ui(`lobby.${value}`) }));
    return html`<div class="faction ${role}">
      ${emblem(faction)}
      <div class="grow stack">
        ${radios(faction, words.faction(faction), options, role, (picked) => (this.roles = { ...this.roles, [faction]: picked }))}
        <p class="small quiet">${words.text(`ui/about.${faction}`)}</p>
      </div>
    </div>`;
  }

  protected override render(): unknown {
    const { server, words, open } = this.shell;
    const goBack = (): void => void (this.isWithFriends = false);
    if (this.isWithFriends && server)
      return withOnline(
        words,
        () =>
          html`<dune-friends-lobby .shell=${this.shell} .wishes=${this.wishes} .goBack=${goBack}></dune-friends-lobby>`,
      );
    const label = (key: MessageKey): string => words.ui(this.isStarting ? 'loading' : key);
    const people = this.seated('person').length;
    const advice = this.problem ?? (people === 1 ? nothing : words.ui(people > 1 ? 'lobby.shared' : 'lobby.watch'));
    return html`<div class="hero">
        ${landscape()}
        <h2>${words.ui('lobby.title')}</h2>
        <p>${words.ui('lobby.motto')}</p>
        <div class="row">
          ${button(label('lobby.first-game'), () => this.#begin({ ...FIRST_GAME, ...this.wishes }), 'primary first-game')}
          ${server ? button(words.ui('lobby.friends'), () => (this.isWithFriends = true), 'primary') : nothing}
        </div>
        <div class="row">
          ${button(html`${icon('book')}${words.ui('help')}`, () => open('help'))}
          ${button(html`${icon('list')}${words.ui('guide')}`, () => open('guide'))}
          ${button(html`${icon('history')}${words.ui('library')}`, () => open('library'))}
          ${button(html`${icon('stronghold')}${words.ui('editor')}`, () => open('editor'))}
        </div>
      </div>
      <form class="stack" novalidate @click=${submitOnClick} @submit=${this.#start}>
        <h3>${words.ui('lobby.own-game')}</h3>
        <div class="factions">${FACTIONS.map((faction) => this.#faction(faction))}</div>
        ${this.options(label('lobby.start'))}
        <p class="small ${this.problem ? 'danger' : 'quiet'}" role="status">${advice}</p>
        <div class="row">${languageChoice(words)}</div>
      </form>`;
  }
}
