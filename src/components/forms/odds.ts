// What the plan's fold shows. It is fetched when that is first opened.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { type Odds, oddsOn } from '../../client/odds.js';
import { faceOf } from '../../engine/cards/faces.js';
import { define } from '../define.js';
import { sharedStyles } from '../look/shared.js';
import { percent } from '../words/percent.js';
import { defineMessages } from '../words/words.js';
import type { Asking } from './asking.js';

const say = defineMessages({
  'odds.win': 'Chance to win: {text}',
  'odds.losses': 'On average you lose {amount} forces, and your leader {text} of the time.',
  'odds.forces': 'On average you lose {amount} forces.',
  'odds.card': 'If they play {term}',
  'odds.no-weapon': 'If they play no weapon',
  'odds.no-defense': 'If they play no defense',
  'odds.betrayed': 'If {leader} is their traitor',
  'odds.called': 'If they send {leader}, your traitor',
  'odds.what': 'What would turn it',
  'odds.likely': 'How likely',
  'odds.then': 'You then win',
  'odds.assumes': 'What this assumes',
  'odds.unfinished': 'Make a legal plan to see its odds.',
});

class PlanOdds extends LitElement {
  static override styles = sharedStyles;

  @property({ attribute: false }) asking!: Asking;
  @state() private odds?: Odds;
  #asked?: Asking;

  protected override willUpdate(): void {
    const { asking } = this;
    if (asking === this.#asked || !asking.quote.ok) return;
    const { prompt, answer, scene } = (this.#asked = asking);
    void oddsOn(scene.view, { seat: prompt.seat, prompt: prompt.id, answer }).then((odds) => {
      if (asking !== this.#asked) return;
      if (!this.odds)
        void this.updateComplete.then(() => requestAnimationFrame(() => this.scrollIntoView({ block: 'nearest' })));
      this.odds = odds;
    });
  }

  #turn({ by, card, leader, chance, win }: Odds['turns'][number]): TemplateResult {
    const { words } = this.asking.scene;
    const term = card && (faceOf(card).isNamed ? `card/${card}` : `card-kind/${faceOf(card).kind}`);
    const key = by === 'traitor' ? (win === 0 ? 'betrayed' : 'called') : card ? 'card' : (`no-${by}` as const);
    const what = say(words, `odds.${key}`, { term, leader });
    return html`<tr>
      <th scope="row">${what}</th>
      <td>${percent(chance, words)}</td>
      <td>${percent(win, words)}</td>
    </tr>`;
  }

  protected override render(): TemplateResult {
    const { odds, asking } = this;
    const { words } = asking.scene;
    if (!asking.quote.ok || !odds)
      return html`<p class="quiet">${asking.quote.ok ? words.ui('loading') : say(words, 'odds.unfinished')}</p>`;
    const { win, forcesLost, leaderLost, turns, assumes } = odds;
    const heads = (['odds.what', 'odds.likely', 'odds.then'] as const).map(
      (key) => html`<th scope="col">${say(words, key)}</th>`,
    );
    const losses = { amount: Math.round(forcesLost * 10) / 10, text: percent(leaderLost, words) };
    return html`<div class="stack small">
      <p role="status">
        <b>${say(words, 'odds.win', { text: percent(win, words) })}.</b>
        ${say(words, asking.answer.leader ? 'odds.losses' : 'odds.forces', losses)}
      </p>
      ${
        turns.length > 0
          ? html`<table>
              <tr class="quiet">
                ${heads}
              </tr>
              ${turns.map((turn) => this.#turn(turn))}
            </table>`
          : nothing
      }
      <details>
        <summary>${say(words, 'odds.assumes')}</summary>
        <p>${assumes.map(words.sentence).join(' ')}</p>
      </details>
    </div>`;
  }
}

define('dune-odds', PlanOdds);
