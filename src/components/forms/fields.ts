// A control for each type of field, so that a prompt needs no form of its own.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { locationsOn } from '../../engine/board/annexes.js';
import { isWorld, worldsIn } from '../../engine/board/worlds.js';
import type { CardId, FactionId, Place } from '../../engine/ids.js';
import { discOf, isLeader } from '../../engine/leaders/discs.js';
import type { Field } from '../../engine/prompts/fields.js';
import type { Claim } from '../../engine/truthtrance/claims.js';
import { cardFace, emptySlot } from '../art/cards.js';
import { leaderDisc } from '../art/discs.js';
import { cardText } from '../inspect/handles.js';
import { stepper } from '../look/stepper.js';
import { checkbox, dropDown, factionName, type Option, radios } from '../look/widgets.js';
import { onDemand } from '../on-demand.js';
import { piecesOf } from '../pieces/pieces.js';
import { capitalised } from '../../engine/words/message.js';
import type { Asking } from './asking.js';
import { forcesField } from './forces.js';
import { choosePlace } from './picking.js';

type Of<Type> = Extract<Field, { type: Type }>;

const withClaims = onDemand(() => import('./claim-builder.js'));

/** With more options than this, a choice becomes a drop-down list. */
const MOST_BUTTONS = 9;
const MOST_CARDS = 12;

export function nameOf(
  { scene: { words }, label }: Asking,
  { name, among }: Of<'choice'>,
  value: string | null,
): string {
  if (value === null) return label(`${name}.none`) || words.ui('none');
  if (among === 'place') return words.place(value);
  return capitalised(label(`${name}.${value}`) || words.text(`${among}/${value}`));
}

function optionOf(asking: Asking, field: Of<'choice'>, value: string | null): Option<string | null> {
  const { words } = asking.scene;
  const name = nameOf(asking, field, value);
  if (field.among === 'card') {
    return {
      value,
      look: 'pictured',
      content: value ? cardFace(value, words) : emptySlot(name),
      hint: value ? cardText(value, words) : '',
    };
  }
  const [content] = value
    ? piecesOf(asking.scene.view).flatMap(({ option }) => option?.(asking.scene, field, value) ?? [])
    : [];
  if (content) return { value, content };
  if (value && field.among === 'faction') return { value, content: factionName(value as FactionId, words) };
  if (value && field.among === 'leader' && isLeader(value)) {
    return {
      value,
      look: 'leader',
      content: html`${leaderDisc(value, words)}<span>${name}</span>`,
      hint: words.ui('strength', { count: discOf(value).strength }),
    };
  }
  return { value, content: name };
}

function choiceField(asking: Asking, field: Of<'choice'>): TemplateResult {
  const { name, options } = field;
  const chosen = asking.answer[name] as string | null;
  const choose = (value: string | null): void =>
    field.among === 'place' ? choosePlace(asking, name, value) : asking.set({ [name]: value });
  if (options.length <= (field.among === 'card' ? MOST_CARDS : MOST_BUTTONS)) {
    return radios(
      name,
      asking.label(name),
      options.map((value) => optionOf(asking, field, value)),
      chosen,
      choose,
    );
  }
  const listed = options.map((value): [string, string] => [value ?? '', nameOf(asking, field, value)]);
  return dropDown(name, asking.label(name), listed, chosen ?? '', (value) => choose(value || null));
}

/** The unavailable places are listed too, so that the keyboard can ask why, as a tap on the board does. */
function locationField(
  { scene: { view, words }, answer, label, set }: Asking,
  { name, options }: Of<'location'>,
): TemplateResult {
  const option = (place: Place): TemplateResult =>
    html`<option value=${place} .selected=${live(place === answer[name])}>${words.place(place)}</option>`;
  const worlds = options.filter(isWorld);
  const closed = [...worldsIn(view.options).map(({ id }) => id), ...locationsOn(view)].filter(
    (place) => !options.includes(place),
  );
  return html`<label class="field inline">
    <span class="caption">${label(name)}</span>
    <select
      name=${name}
      @change=${(event: Event) => set({ [name]: (event.target as HTMLSelectElement).value || null })}
    >
      <option value="" .selected=${live(!answer[name])}>
        ${words.ui(options.length > 0 ? 'form.pick-place' : 'form.no-place')}
      </option>
      ${worlds.length > 0 ? html`<optgroup label=${words.ui('worlds')}>${worlds.map(option)}</optgroup>` : nothing}
      ${options.filter((place) => !isWorld(place)).map(option)}
      <optgroup label=${words.ui('form.unavailable')} ?hidden=${closed.length === 0}>${closed.map(option)}</optgroup>
    </select>
  </label>`;
}

function cardsField({ scene: { words }, answer, label, set }: Asking, { name, options }: Of<'cards'>): TemplateResult {
  const chosen = answer[name] as CardId[];
  const copies = (cards: CardId[], card: CardId): number => cards.filter((each) => each === card).length;
  const box = (card: CardId, index: number): TemplateResult => {
    // Copies of a card are alike, so the first ones count as the chosen ones.
    const isOn = copies(options.slice(0, index), card) < copies(chosen, card);
    const turn = (): void => set({ [name]: isOn ? chosen.toSpliced(chosen.indexOf(card), 1) : [...chosen, card] });
    return checkbox(cardFace(card, words), isOn, turn, 'pictured');
  };
  return html`<fieldset>
    <legend>${label(name)}</legend>
    <div class="row">${options.map(box)}</div>
  </fieldset>`;
}

/** Its one option is nothing, or is already named in the title. */
const isForegone = ({ options, among }: Of<'choice'>): boolean =>
  options.length === 1 && (options[0] === null || among === 'advantage');

export function control(asking: Asking, field: Field | undefined): unknown {
  if (!field) return nothing;
  const { scene, label } = asking;
  const { name } = field;
  const value = asking.answer[name];
  const set = (changed: unknown): void => asking.set({ [name]: changed });
  switch (field.type) {
    case 'choice':
      return isForegone(field) ? nothing : choiceField(asking, field);
    case 'flag':
      return checkbox(label(name), value as boolean, set);
    case 'number':
      return html`<div class="row">
        <span class="caption grow">${label(name)}</span
        >${stepper({ key: name, label: label(name), range: field, value: value as number, set, ...asking.typing(name) }, scene.words)}
      </div>`;
    case 'forces':
      return forcesField(asking, field);
    case 'location':
      return locationField(asking, field);
    case 'cards':
      return cardsField(asking, field);
    case 'text':
      return html`<label class="field">
        <span class="caption">${label(name)}</span>
        <textarea
          name=${name}
          rows="2"
          maxlength=${field.maxLength}
          .value=${live(value as string)}
          @input=${(event: Event) => set((event.target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>`;
    case 'claim':
      return withClaims(scene.words, ({ claimBuilder }) =>
        claimBuilder(scene, field.conditions, value as Claim | null, set, asking.typing(name)),
      );
    // A deal's form draws them.
    case 'terms':
      return nothing;
  }
}

/** The controls of all fields but those that a form draws in its own way. */
export const controlsBut = (asking: Asking, ...drawn: string[]): unknown =>
  repeat(
    asking.fields.filter(({ name }) => name !== 'reply' && !drawn.includes(name)),
    ({ name }) => name,
    (field) => control(asking, field),
  );
