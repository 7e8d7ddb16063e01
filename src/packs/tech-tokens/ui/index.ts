import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../../engine/ids.js';
import { type Token } from '../printed.js';
import { PRINTED, store, tokenOfPhase, tokensHeldBy } from '../rules/tokens.js';
import { icon } from '../../../components/art/icons.js';
import type { Scene, Subject } from '../../../components/scene.js';
import { defineMessages } from '../../../components/words/words.js';
import { holdingsLineStyles } from '../../../components/pieces/holdings-line.styles.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';

const say = defineMessages({
  'token.spice-production': 'Spice Production pays when anyone but the Bene Gesserit takes charity.',
  'token.axlotl-tanks': 'Axlotl Tanks pays when anyone but the Tleilaxu revives free.',
  'token.heighliners': 'Heighliners pays when anyone but the Guild ships from off-planet.',
});

/** A token bears the picture of the phase in which it pays, and the spice that waits on it. */
function chip({ view, words }: Scene, token: Token): TemplateResult {
  const spice = token === tokenOfPhase(view) ? store.table(view).spice : 0;
  return html`<span title=${say(words, `token.${token}`)}>
    ${icon(PRINTED[token].phase)} ${words.text(`token/${token}`)}${spice ? html` <b>+${spice}</b>` : nothing}
  </span>`;
}

function chips(scene: Scene, seat: FactionId): unknown {
  const tokens = tokensHeldBy(scene.view, seat);
  return tokens.length > 0
    ? html`<span class="holdings-line">${tokens.map((token) => chip(scene, token))}</span>`
    : nothing;
}

function closeLook({ view, words }: Scene, subject: Subject): CloseLook | undefined {
  const tokens = 'faction' in subject ? tokensHeldBy(view, subject.faction) : [];
  if (tokens.length === 0) return undefined;
  return {
    content: tokens.map((token) => html`<p>${say(words, `token.${token}`)}</p>`),
    rules: ['tech.income.', 'tech.capture', 'tech.stronghold'],
  };
}

export const ui: Pieces = { styles: [holdingsLineStyles], atPlayer: chips, closeLook };
