import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { button } from '../look/widgets.js';
import { chapters, chapterTitle } from '../panels/log-lines.js';
import { lineOf, worthTelling } from '../panels/news.js';
import type { Scene } from '../scene.js';
import { emblem } from '../art/emblems.js';
import type { LogEntry } from '../../engine/words/facts.js';
import { say } from './messages.js';
import { RoomPart } from './room-part.js';

const styles = css`
  li {
    --emblem: 1.25em;
    padding: 0.12em 0;
  }
  h3 {
    padding-top: 0.6em;
  }
  .secret {
    font-style: italic;
  }
`;

/** Of an auction, only who bought what. */
const BIDDING = ['auction/up', 'bid/made', 'bid/passed'];

export const summaryOf = (entries: LogEntry[]): LogEntry[] =>
  worthTelling(entries).filter(({ code }) => !BIDDING.includes(code));

/** What happened while the person was not looking, from its beginning. */
export class Missed extends RoomPart {
  static override styles = [RoomPart.styles, styles];

  @property({ attribute: false }) scene!: Scene;

  /** To have opened it is to have read it. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const { visit } = this.shell;
    queueMicrotask(() => visit?.change({ missed: [] }));
  }

  protected override render(): TemplateResult {
    const { words, visit, open } = this.shell;
    const line = (entry: LogEntry): TemplateResult => {
      const { seat, report } = entry.facts;
      const said = report ? words.ui('log.report', entry.facts) : lineOf(this.scene, entry);
      return html`<li class=${entry.audience ? 'secret' : ''}>${seat ? emblem(seat) : ''} ${said}</li>`;
    };
    const chapter = (run: LogEntry[]): TemplateResult =>
      html`<h3>${chapterTitle(run, words)}</h3>
        <ol>
          ${run.map(line)}
        </ol>`;
    return html`<div class="stack">
      <div>${chapters(visit!.missed).map(chapter)}</div>
      ${button(say(words, 'chat.answer'), () => open(null), 'primary')}
    </div>`;
  }
}
