import { css, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { LogEntry } from '../../engine/words/facts.js';
import { gameCode } from '../game-code.js';
import { sharedStyles } from '../look/shared.js';
import { TablePart } from '../part.js';
import type { Scene } from '../scene.js';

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

  protected draw(scene: Scene): TemplateResult {
    return gameCode().logLines(this, scene);
  }
}
