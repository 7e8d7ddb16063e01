import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../../machines/outline/progress.js';
import { descriptionOf, nameOf, ruleOf } from '../../machines/outline/state-words.js';
import { icon } from '../art/icons.js';
import { button } from '../look/widgets.js';
import { cameFrom, chartText } from './chart-words.js';
import type { Browsing } from './column.js';

/** The way here and the ways on, in words. It is also the key to the arrows' colours. */
function ways(progress: Progress, { words }: Browsing): TemplateResult {
  const way = (mark: string, label: string, names: string[]): unknown =>
    names.length > 0
      ? html`<div data-mark=${mark}>
          <dt>${label}</dt>
          ${names.map((name) => html`<dd>${name}</dd>`)}
        </div>`
      : nothing;
  const next = progress.possible.map((state) => nameOf(state, words.text));
  return html`<dl class="ways">
    ${way('taken', chartText(words, 'from'), [cameFrom(progress, words)].filter(Boolean))}
    ${way('possible', chartText(words, 'next'), next)}
  </dl>`;
}

/** The active state, or the one that a person has picked, in large type. */
export function caption(progress: Progress, browsing: Browsing): TemplateResult {
  const { words, picked, pick, inspect } = browsing;
  const state = picked ?? progress.active;
  const said = descriptionOf(state, words.text);
  return html`<div class="told ${picked ? 'aside' : ''}">
    <div aria-live="polite" aria-atomic="true">
      <p class="name">${nameOf(state, words.text)}</p>
      <p class="description">${said}</p>
    </div>
    ${button(html`${icon('book')}${words.ui('rule.open')}`, () => inspect({ rule: ruleOf(state), said }), 'link rule')}
    ${picked ? button(chartText(words, 'follow'), () => pick(null), 'follow') : ways(progress, browsing)}
  </div>`;
}
