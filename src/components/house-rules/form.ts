import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { FactionId } from '../../engine/ids.js';
import { range } from '../../engine/lists.js';
import {
  contradict,
  type HouseRule,
  houseRulesOf,
  type HouseTerms,
  houseTermsOf,
  listedHouseRules,
} from '../../engine/packs/house-rules.js';
import { LIMITS } from '../../engine/setup/options.js';
import type { Handicap } from '../../engine/state.js';
import { sharedStyles } from '../look/shared.js';
import { button, checkbox, dropDown, factionName } from '../look/widgets.js';
import { defineMessages, type Words } from '../words/words.js';

const say = defineMessages({
  'house.help': 'This browser remembers your choice for the next game.',
  'house.needs': 'It needs this faction: {seat}.',
  'house.usual': 'As printed',
  'house.to-win': '{count} alone, {limit} allied',
  'house.spice': 'Spice',
  'house.forces': 'On the board',
  'house.tanks': 'In the Tanks',
  'house.clear': 'Play as printed',
});

const styles = css`
  :host {
    display: grid;
    gap: 0.8em;
    padding-top: 0.4em;
    background: none;
  }
  .rules {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20em), 1fr));
    gap: 0.4em;
  }
  .rules .option span span {
    display: block;
  }
  .lacking {
    opacity: 0.6;
  }
  .row {
    align-items: end;
  }
  table {
    --emblem: 1.6em;
    width: auto;
    justify-self: start;
  }
  th,
  td {
    padding-inline: 0 0.4em;
  }
  select {
    padding-inline: 0.3em;
  }
`;

const PARTS = ['spice', 'forces', 'tanks'] as const;

const numbers = ([least, most]: readonly [number, number]): number[] => range(least, most);

/** The lobby's choice of house rules and handicaps. */
export class HouseRulesForm extends LitElement {
  static override styles = [sharedStyles, styles];

  @property({ attribute: false }) words!: Words;
  @property({ attribute: false }) factions: FactionId[] = [];
  @property({ attribute: false }) terms: HouseTerms = {};
  @property({ attribute: false }) choose!: (terms: HouseTerms) => void;

  /** The lobby can judge the terms only now that the rules have come. */
  protected override firstUpdated(): void {
    this.dispatchEvent(new Event('loaded'));
  }

  #change(changes: HouseTerms): void {
    this.choose(houseTermsOf({ ...this.terms, ...changes }));
  }

  /** Ticking one unticks those that it contradicts. */
  #rule(rule: HouseRule): TemplateResult {
    const { words, terms } = this;
    const lacks = rule.faction && !this.factions.includes(rule.faction);
    const others = houseRulesOf({ houseRules: terms.houseRules }).filter((each) => each !== rule);
    const turn = (isOn: boolean): void => {
      const agreed = isOn ? [...others.filter((each) => !contradict(rule, each)), rule] : others;
      this.#change({ houseRules: agreed.map(({ id }) => id) });
    };
    const content = html`<span>
      <b>${words.text(`house/${rule.id}/name`)}</b>
      <span class="small">
        ${lacks ? say(words, 'house.needs', { seat: rule.faction }) : words.text(`house/${rule.id}/blurb`)}
      </span>
    </span>`;
    return checkbox(content, terms.houseRules?.includes(rule.id) ?? false, turn, lacks ? 'tick lacking' : 'tick');
  }

  #handicap(seat: FactionId, part: keyof Handicap): TemplateResult {
    const { words, terms } = this;
    const given = terms.handicaps?.[seat];
    const set = ({ target }: Event): void => {
      const { value } = target as HTMLSelectElement;
      const handicap = { ...given, [part]: value ? Number(value) : undefined };
      this.#change({ handicaps: { ...terms.handicaps, [seat]: handicap } });
    };
    return html`<td>
      <select aria-label="${words.faction(seat)}: ${say(words, `house.${part}`)}" @change=${set}>
        <option value="" .selected=${live(given?.[part] === undefined)}>–</option>
        ${numbers(LIMITS[part]).map((count) => html`<option .selected=${live(given?.[part] === count)}>${count}</option>`)}
      </select>
    </td>`;
  }

  protected override render(): TemplateResult {
    const { words, terms } = this;
    const most = LIMITS.strongholdsToWin[1];
    const goals = numbers(LIMITS.strongholdsToWin).map((count): [string, string] => [
      String(count),
      say(words, 'house.to-win', { count, limit: Math.min(most, count + 1) }),
    ]);
    const setGoal = (count: string): void => this.#change({ strongholdsToWin: Number(count) || undefined });
    const row = (seat: FactionId): TemplateResult =>
      html`<tr>
        <th scope="row">${factionName(seat, words)}</th>
        ${PARTS.map((part) => this.#handicap(seat, part))}
      </tr>`;
    return html`<div class="rules">${listedHouseRules().map((rule) => this.#rule(rule))}</div>
      <div class="row">
        ${dropDown('strongholds', words.text('house/strongholds-to-win/name'), [['', say(words, 'house.usual')], ...goals], String(terms.strongholdsToWin ?? ''), setGoal)}
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col" class="caption">${words.text('house/handicaps/name')}</th>
            ${PARTS.map((part) => html`<th scope="col" class="small quiet">${say(words, `house.${part}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${this.factions.map(row)}
        </tbody>
      </table>
      <p class="small quiet">
        ${say(words, 'house.help')}
        ${Object.keys(terms).length > 0 ? button(say(words, 'house.clear'), () => this.choose({}), 'link') : nothing}
      </p>`;
  }
}
