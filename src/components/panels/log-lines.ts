import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { LogEntry } from '../../engine/words/facts.js';
import { emblem } from '../art/emblems.js';
import { moveFocus } from '../look/arrows.js';
import { button } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import { lineOf, worthTelling } from './news.js';

/** The element's properties. A line is drawn once, and reads the scene anew when it is pressed. */
interface Shown {
  scene?: Scene;
  entries?: LogEntry[];
  readEarlier?: () => void;
}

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

function lineButton(log: Shown, entry: LogEntry, isLast: boolean, scene: Scene): TemplateResult {
  const { words } = scene;
  const { seat, report } = entry.facts;
  const said = report ? words.ui('log.report', entry.facts) : lineOf(scene, entry);
  const open = (): void => log.scene?.inspect(report ? { report } : { rule: entry.rule, said });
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

export function logLines(log: Shown, scene: Scene): TemplateResult {
  const { words } = scene;
  const entries = worthTelling(log.entries ?? scene.view.log);
  const line = (entry: LogEntry): unknown => {
    const isLast = entry === entries.at(-1);
    return guard([isLast, words, scene.view.seat], () => lineButton(log, entry, isLast, scene));
  };
  const chapter = (run: LogEntry[]): TemplateResult =>
    html`<h3>${chapterTitle(run, words)}</h3>
      <ol>
        ${repeat(run, (entry) => entry, line)}
      </ol>`;
  return html`<div class="scroller" @keydown=${moveFocus}>
    <div>
      ${log.readEarlier ? button(words.ui('log.earlier'), log.readEarlier, 'link small') : nothing}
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
