import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { LogEntry } from '../../engine/words/facts.js';
import { emblem } from '../art/emblems.js';
import { sharedStyles } from '../look/shared.js';
import { button } from '../look/widgets.js';
import { TablePart } from '../part.js';
import type { Scene } from '../scene.js';
import { lineOf, worthTelling } from './news.js';

const styles = css`
  :host {
    display: grid;
    min-height: 0;
  }
  :host([for]) {
    height: 320px;
  }
  /* Reversed, so that it rests at its latest line without any script. */
  .scroller {
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
    padding: 0.3em;
  }
  .scroller > div {
    flex: 1 0 auto;
  }
  h3 {
    padding: 0.7em 0.3em 0.15em;
    color: var(--accent);
    font-size: 0.74em;
  }
  /* Most chapters are scrolled out of view, and need not be laid out and painted after every move. */
  ol {
    content-visibility: auto;
    contain-intrinsic-height: auto 6em;
  }
  li button.bare {
    --emblem: 1.25em;
    display: flex;
    justify-content: start;
    align-items: center;
    width: 100%;
    padding: 0.12em 0.3em;
    font-size: 0.9em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  li button.bare:not(:has(.emblem)) {
    padding-inline-start: 1.95em;
  }
  .secret {
    font-style: italic;
  }
  .goal {
    padding: 0 0.25em;
  }
  .report span {
    color: var(--accent);
    text-decoration: underline;
  }
`;

/** Runs of entries from one phase of one turn. */
export function chapters(entries: LogEntry[]): LogEntry[][] {
  const runs: LogEntry[][] = [];
  for (const entry of entries) {
    const first = runs.at(-1)?.[0];
    if (first?.turn === entry.turn && first.phase === entry.phase) runs.at(-1)!.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

export function chapterTitle([first]: LogEntry[], words: Scene['words']): string {
  const { turn, phase } = first!;
  return phase === 'setup' || phase === 'end' ? words.phase(phase) : words.ui('log.chapter', { turn, phase });
}

/**
 * What has happened, by turn and phase. A line opens its rule; the arrow keys go from line to line.
 * @tag dune-log
 */
export class Log extends TablePart {
  static override styles = [sharedStyles, styles];

  /** @internal The entries to show, where they go further back than the view's. */
  @property({ attribute: false }) entries?: LogEntry[];
  /** @internal Fetches earlier entries, while there are any. */
  @property({ attribute: false }) readEarlier?: () => void;

  #arrow(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const lines = [...this.renderRoot.querySelectorAll('button')];
    lines[lines.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  }

  #line(entry: LogEntry, isLast: boolean, scene: Scene): TemplateResult {
    const { words } = scene;
    const { seat, report } = entry.facts;
    const said = report ? words.ui('log.report', entry.facts) : lineOf(scene, entry);
    const open = (): void => this.scene?.inspect(report ? { report } : { rule: entry.rule, said });
    return html`<li>
      <button
        type="button"
        class="bare ${entry.audience ? 'secret' : ''} ${report ? 'report' : ''}"
        tabindex=${isLast ? 0 : -1}
        title=${entry.audience ? words.ui('log.secret') : nothing}
        @click=${open}
      >
        ${seat ? emblem(seat) : nothing}<span>${said}</span>
      </button>
    </li>`;
  }

  protected draw(scene: Scene): TemplateResult {
    const { words } = scene;
    const entries = worthTelling(this.entries ?? scene.view.log);
    const line = (entry: LogEntry): unknown => {
      const isLast = entry === entries.at(-1);
      return guard([isLast, words, scene.view.seat], () => this.#line(entry, isLast, scene));
    };
    const chapter = (run: LogEntry[]): TemplateResult =>
      html`<h3>${chapterTitle(run, words)}</h3>
        <ol>
          ${repeat(run, (entry) => entry, line)}
        </ol>`;
    return html`<div class="scroller" @keydown=${this.#arrow}>
      <div>
        ${this.readEarlier ? button(words.ui('log.earlier'), this.readEarlier, 'link small') : nothing}
        ${
          entries.length === 0
            ? html`<h3>${words.ui('help.goal-title')}</h3>
                <p class="goal quiet">${words.ui('help.goal')}</p>`
            : nothing
        }
        ${repeat(chapters(entries), (run) => `${run[0]!.turn} ${run[0]!.phase}`, chapter)}
      </div>
    </div>`;
  }
}
