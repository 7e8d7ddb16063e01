import { html, nothing, type TemplateResult } from 'lit';
import type { RuleId } from '../../engine/ids.js';
import { isAdvanced } from '../../engine/state.js';
import { isAdvancedOnly, RULES, type Spot } from '../guide/book.js';
import { inline } from '../guide/prose.js';
import type { Rule } from '../guide/shapes.js';
import { button } from '../look/widgets.js';
import type { Scene } from '../scene.js';

/** Those of the rules that hold in this game. Each id opens the guide at its rule. */
export function ruleList({ view, words, inspect }: Scene, ids: RuleId[]): unknown {
  const holding = ids.map((id) => RULES.get(id)!).filter((rule) => isAdvanced(view) || !isAdvancedOnly(rule));
  if (holding.length === 0) return nothing;
  const follow = ({ block, part }: Spot): void => inspect({ rule: block?.kind === 'rule' ? block.id : part.file });
  const item = (rule: Rule): TemplateResult =>
    html`<li>
      ${inline(rule.spans, { words, houseRules: [], follow }, rule.id)}
      ${button(rule.id, () => inspect({ rule: rule.id }), 'link small')}
    </li>`;
  return html`<h3>${words.ui('rules')}</h3>
    <ul class="rules">
      ${holding.map(({ block }) => item(block))}
    </ul>`;
}
