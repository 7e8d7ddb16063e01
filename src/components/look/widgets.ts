// Small pieces of interface that every panel uses.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FactionId, RuleId } from '../../engine/ids.js';
import { emblem } from '../art/emblems.js';
import { icon, type IconName, spiceIcon } from '../art/icons.js';
import type { Scene } from '../scene.js';
import type { Words } from '../words/words.js';

/** The buttons that are pressed again and again: see `second-tap.ts`. */
const STEPPING: IconName[] = ['back', 'forward', 'step'];

/** A disabled one stays focusable, so that the keyboard does not lose its place. */
export const iconButton = (name: IconName, label: string, press: () => void, isDisabled = false): TemplateResult =>
  html`<button
    type="button"
    class="square ${STEPPING.includes(name) ? 'repeats' : ''}"
    title=${label}
    aria-label=${label}
    aria-disabled=${isDisabled}
    @click=${() => isDisabled || press()}
  >
    ${icon(name)}
  </button>`;

export const button = (label: unknown, press: () => void, look = ''): TemplateResult =>
  html`<button type="button" class=${look} @click=${press}>${label}</button>`;

export const factionName = (faction: FactionId, words: Words): TemplateResult =>
  html`${emblem(faction)} <span>${words.faction(faction)}</span>`;

export const spiceAmount = (amount: number, words: Words): TemplateResult =>
  html`<span role="img" aria-label=${words.ui('spice', { amount })}>${spiceIcon()}&nbsp;<b>${amount}</b></span>`;

export const ruleLink = ({ words, inspect }: Scene, rule: RuleId, said?: string): TemplateResult =>
  button(words.ui('rule.open'), () => inspect({ rule, said }), 'link small');

export interface Option<Value> {
  value: Value;
  content: unknown;
  /** A class for its label. */
  look?: string;
  /** A tooltip, which a screen reader also reads. */
  hint?: string;
}

/** One radio group. `name` must be unique in its form. */
export function radios<Value>(
  name: string,
  legend: string,
  options: Option<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const radio = ({ value, content, look, hint }: Option<Value>): TemplateResult =>
    html`<label class="option ${look ?? ''}">
      <input
        type="radio"
        name=${name}
        title=${hint || nothing}
        value=${String(value)}
        .checked=${live(value === chosen)}
        @change=${() => choose(value)}
      />
      ${content}
    </label>`;
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="row">${options.map(radio)}</div>
  </fieldset>`;
}

export const checkbox = (
  content: unknown,
  isOn: boolean,
  turn: (isOn: boolean) => void,
  look = 'tick',
): TemplateResult =>
  html`<label class="option ${look}">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => turn(!isOn)} />${content}
  </label>`;

/** A drop-down list. Its first option may be a prompt to choose, whose value is empty. */
export function dropDown(
  name: string,
  label: string,
  options: [value: string, text: string][],
  chosen: string,
  choose: (value: string) => void,
  look = '',
): TemplateResult {
  return html`<label class="field ${look}">
    <span class="caption">${label}</span>
    <select name=${name} @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}
