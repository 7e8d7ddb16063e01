import { html, type TemplateResult } from 'lit';
import { PHASES } from '../../engine/ids.js';
import type { HouseTerms } from '../../engine/packs/house-rules.js';
import { icon, spiceIcon } from '../art/icons.js';
import { agreedFold } from '../house-rules/fold.js';
import type { Words } from '../words/words.js';
import { say } from './help-messages.js';
import '../words/phase-messages.js';

const SIGNS = ['stronghold', 'reserves', 'tanks', 'card', 'ally'] as const;

/** The game on one page, for a newcomer. */
export function help(words: Words, terms: HouseTerms = {}): TemplateResult {
  const topic = (name: 'battle' | 'table'): TemplateResult =>
    html`<h3>${say(words, `help.${name}-title`)}</h3>
      <p>${say(words, `help.${name}`)}</p>`;
  return html`<h3>${words.ui('help.goal-title')}</h3>
    <p>${words.ui('help.goal')}</p>
    ${agreedFold(terms, words)}
    <h3>${words.ui('phases')}</h3>
    <ol class="stack">
      ${PHASES.map((phase) => html`<li>${icon(phase)} <b>${words.phase(phase)}.</b> ${words.text(`ui/about.${phase}`)}</li>`)}
    </ol>
    ${topic('battle')}${topic('table')}
    <ul>
      ${SIGNS.map((sign) => html`<li>${icon(sign)} ${say(words, `help.${sign}`)}</li>`)}
      <li>${spiceIcon()} ${say(words, 'help.spice')}</li>
    </ul>
    <p>${say(words, 'help.tokens')}</p>`;
}
