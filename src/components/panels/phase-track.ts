import { css, html, nothing, type TemplateResult } from 'lit';
import { type Phase, PHASES } from '../../engine/ids.js';
import { icon } from '../art/icons.js';
import { sharedStyles } from '../look/shared.js';
import { TablePart } from '../part.js';
import { Resizing } from '../resizing.js';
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
  ol,
  li,
  button.bare {
    flex: none;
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
    background: var(--main);
    color: var(--on-main);
    font-weight: 700;
  }
  .icons li:not([aria-current]) span,
  .current li:not([aria-current]),
  .current li + li::before,
  .wordless span {
    display: none;
  }
  .current .turn {
    margin-inline-end: 0.2em;
    font-size: 0.95em;
  }
  .current [aria-current] button.bare {
    padding: 0 0.3em;
    background: none;
    color: var(--accent);
  }
`;

/** Every phase by name, the others by their icons, the current one alone, or only its icon. */
const FORMS = ['names', 'icons', 'current', 'current wordless'];

/**
 * The turn, and its nine phases with the current one marked.
 * @tag dune-phase-track
 */
export class PhaseTrack extends TablePart {
  static override styles = [sharedStyles, styles];

  #fitted: unknown[] = [];

  constructor() {
    super();
    new Resizing(this, () => this.#fit());
  }

  protected override updated(): void {
    const { view, words, moment = view } = this.scene ?? {};
    const shown = [words, moment?.turn, moment?.phase];
    if (shown.some((part, at) => part !== this.#fitted[at])) requestAnimationFrame(() => this.#fit());
    this.#fitted = shown;
  }

  /** The names' widths depend on the font and the language, so each form of the track is tried. */
  #fit(): void {
    const track = this.renderRoot.querySelector('.track');
    for (const form of track ? FORMS : []) {
      track!.className = `track ${form}`;
      if (track!.scrollWidth <= track!.clientWidth) return;
    }
  }

  protected draw({ view, words, inspect, moment = view }: Scene): TemplateResult {
    const step = (phase: Phase): TemplateResult =>
      html`<li aria-current=${phase === moment.phase ? 'step' : nothing}>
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
    const isInTurn = moment.phase !== 'setup' && moment.phase !== 'end';
    return html`<div class="track">
      <p class="turn">
        ${isInTurn ? words.ui('turn-of', { turn: moment.turn, limit: view.options.lastTurn }) : words.phase(moment.phase)}
      </p>
      <ol aria-label=${words.ui('phases')}>
        ${PHASES.map(step)}
      </ol>
    </div>`;
  }
}
