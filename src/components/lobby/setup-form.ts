import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { CLASSIC_FACTIONS, type FactionId, type ModuleId, MOST_SEATS } from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import { FACTIONS, MODULES } from '../../engine/packs/box.js';
import { needsAdvanced, withDecks } from '../../engine/packs/choosing.js';
import {
  allHouseRules,
  clashIn,
  countHouseRules,
  type HouseTerms,
  houseTermsOf,
} from '../../engine/packs/house-rules.js';
import { type BotLevel, LADDER, type Setup } from '../../local/setup.js';
import { withHouseRules } from '../house-rules/fetching.js';
import { rememberedTerms, rememberTerms } from '../house-rules/remembered.js';
import { sharedStyles } from '../look/shared.js';
import { type Mistyped, stepper } from '../look/stepper.js';
import { checkbox, dropDown, radios } from '../look/widgets.js';
import type { Shell } from '../table/shell.js';
import { defineMessages } from '../words/words.js';
import { lobbyStyles } from './lobby.styles.js';

export const ROLES = ['person', 'bot', 'out'] as const;
type Role = (typeof ROLES)[number];

const LONGEST_GAME = 10;
/** Every whole number of so many digits is a safe integer. */
const SEED_DIGITS = 15;

const say = defineMessages({
  'lobby.bad-seed': 'A seed is a whole number of at most {limit} digits, or is left empty.',
});

/** What every form that starts a game has: the factions, the rules, the modules and the rest. */
export abstract class SetupForm extends LitElement {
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
  @state() private ticked?: HouseTerms;
  @state() private isFoldOpen = false;

  /** What has been ticked here, or else what the host asks for, or else this browser's last choice. */
  get #wantedTerms(): HouseTerms {
    const wished = houseTermsOf(this.wishes);
    return this.ticked ?? (countHouseRules(wished) > 0 ? wished : rememberedTerms());
  }

  /** What concerns a faction that is out stays ticked for another day, and is no part of this game. */
  protected get houseTerms(): HouseTerms {
    const [{ houseRules, handicaps = {}, strongholdsToWin }, seated] = [
      this.#wantedTerms,
      this.seated('person', 'bot'),
    ];
    const idle = allHouseRules().flatMap(({ id, faction }) => (faction && !seated.includes(faction) ? id : []));
    const terms = houseTermsOf({
      houseRules: without(houseRules ?? [], idle),
      handicaps: Object.fromEntries(seated.map((seat) => [seat, handicaps[seat] ?? {}])),
      strongholdsToWin,
    });
    // Each is named, so that none of the host's shows through.
    return { houseRules: undefined, handicaps: undefined, strongholdsToWin: undefined, ...terms };
  }

  /** What keeps the game from being started. */
  protected get problem(): string | null {
    const { words } = this.shell;
    const { length } = this.seated('person', 'bot');
    if (length < 2 || length > MOST_SEATS) return words.ui(length < 2 ? 'lobby.too-few' : 'lobby.too-many');
    if (!Number.isSafeInteger(this.chosen.seed ?? 0)) return say(words, 'lobby.bad-seed', { limit: SEED_DIGITS });
    const clash = clashIn({ ...this.houseTerms, factions: this.seated('person', 'bot') });
    return this.mistyped?.advice ?? (clash ? `${clash[1]}.` : null);
  }

  protected seated(...roles: Role[]): FactionId[] {
    return FACTIONS.filter((faction) => roles.includes(this.roles[faction] ?? 'out'));
  }

  #houseRules(): TemplateResult {
    const [{ words }, terms, count] = [this.shell, this.#wantedTerms, countHouseRules(this.houseTerms)];
    const choose = (ticked: HouseTerms): void => rememberTerms((this.ticked = ticked));
    const form = (): TemplateResult =>
      html`<dune-house-rules-form
        .words=${words}
        .factions=${this.seated('person', 'bot')}
        .terms=${terms}
        .choose=${choose}
        @loaded=${() => this.requestUpdate()}
      ></dune-house-rules-form>`;
    return html`<details class="house-rules" @toggle=${() => (this.isFoldOpen = true)}>
      <summary>
        ${count > 0 ? html`<b>${words.ui('house-rules.count', { count })}</b>` : words.ui('house-rules')}
      </summary>
      ${this.isFoldOpen || countHouseRules(terms) > 0 ? withHouseRules(words, form) : nothing}
    </details>`;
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
        const needed = isOn && needsAdvanced(id) && { rules: 'advanced' as const };
        choose({ modules: [...others, ...(isOn ? [id] : declined)], ...needed });
      });
    const pickRules = (picked: typeof rules): void =>
      choose({ rules: picked, ...(picked === 'basic' && { modules: asked.filter((id) => !needsAdvanced(id)) }) });
    const about = (id: ModuleId): TemplateResult =>
      html`<p><b>${words.text(`ui/module.${id}`)}:</b> ${words.optional(`ui/about.${id}`)}</p>`;
    const sow = ({ target }: Event): void => {
      const { value, valueAsNumber, validity } = target as HTMLInputElement;
      choose({ seed: value || validity.badInput ? valueAsNumber : undefined });
    };
    const turns = {
      key: 'turns',
      label: words.ui('lobby.turns'),
      range: { min: 1, max: Math.max(LONGEST_GAME, this.wishes.lastTurn ?? 0) },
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
      ${this.#houseRules()}
      <div class="grow small quiet">${words.ui(`about.${rules}`)}${modules.map(about)}</div>
      <button type="submit" class="primary start" aria-disabled=${this.problem !== null}>${start}</button>
    </div>`;
  }
}
