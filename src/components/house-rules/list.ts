import { html, nothing, type TemplateResult } from 'lit';
import { type HouseRule, houseRulesOf, type HouseTerms } from '../../engine/packs/house-rules.js';
import { ruleLink } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import type { Words } from '../words/words.js';

/** A house rule's sentences end with its name in brackets, which this list has just given. */
const OWN_NAME = / \([^(]*\)$/;

/** The house rules that a table has agreed. With a game on show, each leads to its text. */
export function agreedList(terms: HouseTerms, words: Words, scene?: Scene): TemplateResult {
  const item = ({ id, option, details }: HouseRule): TemplateResult =>
    html`<li>
      <b>${words.text(`house/${id}/name`)}.</b> ${option ? nothing : words.text(`house/${id}/blurb`)}
      ${details?.(terms, scene?.view).map((sentence) => html`${words.sentence(sentence).replace(OWN_NAME, '')} `)}
      ${scene ? ruleLink(scene, `house.${id}`) : nothing}
    </li>`;
  return html`<ul class="stack">
    ${houseRulesOf(terms).map(item)}
  </ul>`;
}
