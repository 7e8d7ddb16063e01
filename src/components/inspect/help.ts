import { html, type TemplateResult } from 'lit';
import { PHASES } from '../../engine/ids.js';
import { icon, spiceIcon } from '../art/icons.js';
import type { Words } from '../words/words.js';

const SIGNS = ['stronghold', 'reserves', 'tanks', 'card', 'ally'] as const;

/** The game on one page, for a newcomer. */
export function help(words: Words): TemplateResult {
  const topic = (name: 'goal' | 'battle' | 'table'): TemplateResult =>
    html`<h3>${words.ui(`help.${name}-title`)}</h3>
      <p>${words.ui(`help.${name}`)}</p>`;
  return html`${topic('goal')}
    <h3>${words.ui('phases')}</h3>
    <ol class="stack">
      ${PHASES.map((phase) => html`<li>${icon(phase)} <b>${words.phase(phase)}.</b> ${words.ui(`about.${phase}`)}</li>`)}
    </ol>
    ${topic('battle')}${topic('table')}
    <ul>
      ${SIGNS.map((sign) => html`<li>${icon(sign)} ${words.ui(`help.${sign}`)}</li>`)}
      <li>${spiceIcon()} ${words.ui('help.spice')}</li>
    </ul>
    <p>${words.ui('help.tokens')}</p>`;
}
