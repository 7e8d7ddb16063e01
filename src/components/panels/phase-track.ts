import { css, html, nothing, type TemplateResult } from 'lit';
import { type Phase, PHASES } from '../../engine/ids.js';
import { icon } from '../art/icons.js';
import { sharedStyles, TablePart } from '../part.js';
import type { Scene } from '../scene.js';

const styles = css`
  :host {
    container-type: inline-size;
    contain-intrinsic-width: 400px;
  }
  .track,
  ol,
  li {
    display: flex;
    align-items: center;
  }
  .turn {
    flex: none;
    margin-inline-end: 0.8em;
    font: 700 1.1em var(--display);
  }
  li + li::before {
    content: '';
    width: 0.7em;
    border-top: 1px solid var(--line);
  }
  button.bare {
    min-height: var(--target, 30px);
    padding: 0 0.45em;
    border-radius: 2em;
    color: var(--quiet);
    font-size: 0.92em;
    white-space: nowrap;
  }
  [aria-current] button.bare {
    padding: 0 0.8em;
    background: var(--accent);
    color: var(--panel);
    font-weight: 700;
  }
  @container (width < 62em) {
    li:not([aria-current]) span {
      display: none;
    }
  }
  @container (width < 34em) {
    li:not([aria-current]),
    li + li::before {
      display: none;
    }
    .turn {
      margin-inline-end: 0.2em;
      font-size: 0.95em;
    }
    [aria-current] button.bare {
      padding: 0 0.3em;
      background: none;
      color: var(--accent);
    }
  }
`;

/**
 * The turn, and its nine phases with the current one marked.
 * @tag dune-phase-track
 */
export class PhaseTrack extends TablePart {
  static override styles = [sharedStyles, styles];

  protected draw({ view, words, inspect }: Scene): TemplateResult {
    const step = (phase: Phase): TemplateResult =>
      html`<li aria-current=${phase === view.phase ? 'step' : nothing}>
        <button
          type="button"
          class="bare"
          title=${words.phase(phase)}
          aria-label=${words.ui(`phase.${phase}`)}
          @click=${() => inspect({ phase })}
        >
          ${icon(phase)}<span>${words.ui(`phase.${phase}`)}</span>
        </button>
      </li>`;
    const isInTurn = view.phase !== 'setup' && view.phase !== 'end';
    return html`<div class="track">
      <p class="turn">
        ${isInTurn ? words.ui('turn-of', { turn: view.turn, limit: view.options.lastTurn }) : words.phase(view.phase)}
      </p>
      <ol aria-label=${words.ui('phases')}>
        ${PHASES.map(step)}
      </ol>
    </div>`;
  }
}
