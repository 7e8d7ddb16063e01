import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  ADVANCED_MODULES,
  CLASSIC_FACTIONS,
  type FactionId,
  FACTIONS,
  type ModuleId,
  MODULES,
  MOST_SEATS,
} from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import { withDecks } from '../../engine/packs.js';
import { type BotLevel, LADDER, type Setup } from '../../local/setup.js';
import { emblem } from '../art/emblems.js';
import { icon } from '../art/icons.js';
import { landscape } from '../art/landscape.js';
import { submitOnClick } from '../forms/submitting.js';
import { type Mistyped, stepper } from '../look/stepper.js';
import { button, checkbox, dropDown, radios } from '../look/widgets.js';
import { sharedStyles } from '../part.js';
import { withOnline } from '../table/parts.js';
import type { Shell } from '../table/shell.js';
import { defineMessages } from '../words/words.js';
import { lobbyStyles } from './lobby.styles.js';

const ROLES = ['person', 'bot', 'out'] as const;
type Role = (typeof ROLES)[number];

/** The rulebook's table of four. The Atreides start in a city and see the cards, so there is the least to guess. */
const FIRST_GAME: Setup = {
  factions: ['atreides', 'emperor', 'fremen', 'harkonnen'],
  people: ['atreides'],
  rules: 'basic',
};

const LONGEST_GAME = 10;
/** Every whole number of so many digits is a safe integer. */
const SEED_DIGITS = 15;

const say = defineMessages({
  'lobby.bad-seed': 'A seed is a whole number of at most {limit} digits, or is left empty.',
});

/** Starts a game: a good first one in one click, or any other. */
export class Lobby extends LitElement {
  static override styles = [sharedStyles, lobbyStyles];

  @property({ attribute: false }) shell!: Shell;
  /** What the host's attributes ask for. */
  @property({ attribute: false }) wishes: Partial<Setup> = {};
  @state() protected roles: Partial<Record<FactionId, Role>> = {
    ...Object.fromEntries(CLASSIC_FACTIONS.map((faction) => [faction, 'bot'])),
    atreides: 'person',
  };
  @state() protected chosen: Partial<Setup> = {};
  @state() protected mistyped: Mistyped | null = null;
  @state() private isWithFriends = false;

  /** What keeps the game from being started. */
  protected get problem(): string | null {
    const { words } = this.shell;
    const { length } = this.seated('person', 'bot');
    if (length < 2 || length > MOST_SEATS) return words.ui(length < 2 ? 'lobby.too-few' : 'lobby.too-many');
    if (!Number.isSafeInteger(this.chosen.seed ?? 0)) return say(words, 'lobby.bad-seed', { limit: SEED_DIGITS });
    return this.mistyped?.advice ?? null;
  }

  protected seated(...roles: Role[]): FactionId[] {
    return FACTIONS.filter((faction) => roles.includes(this.roles[faction] ?? 'out'));
  }

  #start(event: Event): void {
    event.preventDefault();
    if (this.problem) return;
    void this.shell.games.start({
      ...this.wishes,
      ...this.chosen,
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
        <p class="small quiet">${words.ui(`about.${faction}`)}</p>
      </div>
    </div>`;
  }

  /** `start` is the label of the button that sends the form. */
  protected options(start: string): TemplateResult {
    const { words } = this.shell;
    const { modules: asked = [], rules = 'basic', lastTurn = LONGEST_GAME, bots } = { ...this.wishes, ...this.chosen };
    const factions = this.seated('person', 'bot');
    const modules = withDecks(factions, asked);
    const levels = LADDER.map((level): [string, string] => [level, words.ui(`level.${level}`)]);
    const level = typeof bots === 'string' ? bots : 'medium';
    const choose = (changes: Partial<Setup>): void => void (this.chosen = { ...this.chosen, ...changes });
    const ruleSets = (['basic', 'advanced'] as const).map((value) => ({
      value,
      content: words.ui(`rules.${value}`),
      hint: words.ui(`about.${value}`),
    }));
    const module = (id: ModuleId): TemplateResult =>
      checkbox(words.text(`ui/module.${id}`), modules.includes(id), (isOn) => {
        const others = asked.filter((each) => each !== id && each !== `no-${id}`);
        const declined = withDecks(factions, []).includes(id) ? [`no-${id}`] : [];
        const needed = isOn && ADVANCED_MODULES.includes(id) && { rules: 'advanced' as const };
        choose({ modules: [...others, ...(isOn ? [id] : declined)], ...needed });
      });
    const pickRules = (picked: typeof rules): void =>
      choose({ rules: picked, ...(picked === 'basic' && { modules: without(asked, ADVANCED_MODULES) }) });
    const about = (id: ModuleId): TemplateResult =>
      html`<p><b>${words.text(`ui/module.${id}`)}:</b> ${words.optional(`ui/about.${id}`)}</p>`;
    const sow = ({ target }: Event): void => {
      const { value, valueAsNumber, validity } = target as HTMLInputElement;
      choose({ seed: value || validity.badInput ? valueAsNumber : undefined });
    };
    const turns = {
      key: 'turns',
      label: words.ui('lobby.turns'),
      range: { min: 1, max: LONGEST_GAME },
      value: lastTurn,
      set: (turn: number): void => {
        this.mistyped = null;
        choose({ lastTurn: turn });
      },
      mistyped: this.mistyped,
      mistype: (mistake: Mistyped): void => void (this.mistyped = mistake),
    };
    return html`<div class="options row">
      ${radios('rules', words.ui('lobby.rules'), ruleSets, rules, pickRules)}
      <fieldset>
        <legend>${words.ui('lobby.modules')}</legend>
        <div class="row">${MODULES.map(module)}</div>
      </fieldset>
      ${dropDown('bots', words.ui('lobby.bots'), levels, level, (picked) => choose({ bots: picked as BotLevel }))}
      <div class="field">
        <span class="caption">${words.ui('lobby.turns')}</span>
        ${stepper(turns, words)}
      </div>
      <label class="field">
        <span class="caption">${words.ui('lobby.seed')}</span>
        <input
          class="seed"
          type="number"
          aria-invalid=${!Number.isSafeInteger(this.chosen.seed ?? 0)}
          placeholder=${words.ui('lobby.any-seed')}
          value=${this.wishes.seed ?? nothing}
          @input=${sow}
        />
      </label>
      <div class="grow small quiet">${words.ui(`about.${rules}`)}${modules.map(about)}</div>
      <button type="submit" class="primary start" aria-disabled=${this.problem !== null}>${start}</button>
    </div>`;
  }

  protected override render(): unknown {
    const { games, server, words, open } = this.shell;
    const goBack = (): void => void (this.isWithFriends = false);
    if (this.isWithFriends && server)
      return withOnline(
        words,
        () =>
          html`<dune-friends-lobby .shell=${this.shell} .wishes=${this.wishes} .goBack=${goBack}></dune-friends-lobby>`,
      );
    const people = this.seated('person').length;
    const advice = this.problem ?? (people === 1 ? nothing : words.ui(people > 1 ? 'lobby.shared' : 'lobby.watch'));
    return html`<div class="hero">
        ${landscape()}
        <h2>${words.ui('lobby.title')}</h2>
        <p>${words.ui('lobby.motto')}</p>
        <div class="row">
          ${button(words.ui('lobby.first-game'), () => games.start({ ...FIRST_GAME, ...this.wishes }), 'primary first-game')}
          ${server ? button(words.ui('lobby.friends'), () => (this.isWithFriends = true), 'primary') : nothing}
        </div>
        <div class="row">
          ${button(html`${icon('book')}${words.ui('help')}`, () => open('help'))}
          ${button(html`${icon('list')}${words.ui('guide')}`, () => open('guide'))}
          ${button(html`${icon('history')}${words.ui('library')}`, () => open('library'))}
        </div>
      </div>
      <form class="stack" novalidate @click=${submitOnClick} @submit=${this.#start}>
        <h3>${words.ui('lobby.own-game')}</h3>
        <div class="factions">${FACTIONS.map((faction) => this.#faction(faction))}</div>
        ${this.options(words.ui('lobby.start'))}
        <p class="small ${this.problem ? 'danger' : 'quiet'}" role="status">${advice}</p>
      </form>`;
  }
}
