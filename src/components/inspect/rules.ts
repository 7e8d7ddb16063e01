import { html, nothing, type TemplateResult } from 'lit';
import type { RuleId } from '../../engine/ids.js';
import { isAdvanced } from '../../engine/state.js';
import { button } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import { RULES } from './rule-book.js';

/** A rule's text, in which the ids of other rules lead to them. A host may replace it as `rule/<id>`. */
export function ruleText({ words, inspect }: Scene, id: RuleId): TemplateResult {
  const text = words.optional(`rule/${id}`) || RULES.get(id) || '';
  const parts = text
    .split('`')
    .map((part) => (RULES.has(part) ? button(part, () => inspect({ rule: part }), 'link') : part));
  return html`<li>${parts} <code>${id}</code></li>`;
}

/** Those of the rules that hold in this game. */
export function ruleList(scene: Scene, ids: RuleId[]): unknown {
  const holding = ids.filter((id) => isAdvanced(scene.view) || !RULES.get(id)?.startsWith('(Advanced)'));
  if (holding.length === 0) return nothing;
  return html`<h3>${scene.words.ui('rules')}</h3>
    <ul class="rules">
      ${holding.map((id) => ruleText(scene, id))}
    </ul>`;
}
