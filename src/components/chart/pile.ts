// The interruptions, as a pile of cards on the state that they have suspended.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { interruptionsIn } from '../../machines/outline/outline.js';
import type { Layer, Progress } from '../../machines/outline/progress.js';
import { nameOf } from '../../machines/outline/state-words.js';
import type { StateId } from '../../machines/stepping/flow.js';
import { icon } from '../art/icons.js';
import { button } from '../look/widgets.js';
import type { Words } from '../words/words.js';
import { chartText, subjectOf } from './chart-words.js';
import { type Browsing, column } from './column.js';

const suspended = (state: StateId, words: Words): TemplateResult =>
  html`${icon('pause')}<span class="unseen">${chartText(words, 'suspended')}</span> ${nameOf(state, words.text)}`;

/** A covered card has room only for a line of its steps. */
function stepsInBrief({ outline, at }: Layer, words: Words): TemplateResult {
  if (!at) return html`<p class="brief quiet">${chartText(words, 'queued')}</p>`;
  const step = (state: StateId): TemplateResult =>
    state === at
      ? html`<li aria-current="step">${suspended(state, words)}</li>`
      : html`<li>${nameOf(state, words.text)}</li>`;
  return html`<ol class="brief">
    ${outline.states.map(step)}
  </ol>`;
}

function card(layer: Layer, isOpen: boolean, browsing: Browsing): TemplateResult {
  const { words } = browsing;
  const subject = subjectOf(layer.frame, browsing);
  return html`<li class="frame ${isOpen ? 'open' : ''}" data-frame=${layer.outline.id}>
    <h4>${nameOf(layer.outline.id, words.text)}</h4>
    ${subject ? html`<p class="subject">${subject}</p>` : nothing}
    ${isOpen ? column(layer, browsing) : stepsInBrief(layer, words)}
  </li>`;
}

export function pile({ layers, turn, active }: Progress, browsing: Browsing): TemplateResult {
  const { words, pick } = browsing;
  if (layers.length === 0) {
    const kind = (id: StateId): TemplateResult =>
      html`<li>${button(nameOf(id, words.text), () => pick(id), 'pill')}</li>`;
    return html`<div class="calm">
      <p class="quiet">${chartText(words, 'calm')}</p>
      <ul>
        ${interruptionsIn(browsing.view).map(kind)}
      </ul>
    </div>`;
  }
  const open = layers.find(({ at }) => at === active) ?? layers[0];
  return html`<div class="pile">
    <ol>
      ${repeat(
        layers,
        // By height in the pile, so that only a new card drops in.
        ({ outline }, depth) => `${layers.length - depth} ${outline.id}`,
        (layer) => card(layer, layer === open, browsing),
      )}
    </ol>
    <p class="base">${suspended(turn.at!, words)}</p>
  </div>`;
}
