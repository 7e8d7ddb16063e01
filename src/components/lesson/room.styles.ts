import { css } from 'lit';

/** Over the table's own styles. Small, one of board, chart, players and log shows at a time; wide, all do. */
export const roomStyles = css`
  :host {
    height: 100%;
  }
  .lesson {
    display: grid;
    grid-template: 'bar' auto 'board' min(100cqw - 8px, 42%) 'tabs' auto 'story' minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
    padding: 4px;
    background: radial-gradient(closest-side, var(--tinted, light-dark(#fff8e6, #4a2c3e)), transparent);
  }
  .lesson.tall {
    grid-template-rows: auto 24% auto minmax(0, 1fr);
  }
  .bar h2 {
    overflow-wrap: anywhere;
  }
  .stride {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .lesson[data-tab='none'] {
    grid-template: 'bar' auto 'story' minmax(0, 1fr) / minmax(0, 1fr) !important;
  }
  .columns,
  .column {
    display: contents;
  }
  .column > .box {
    grid-area: board;
    height: auto;
  }
  .column > .play {
    grid-area: story;
  }
  .chart {
    padding: 6px;
  }
  .heading {
    min-height: 2.2em;
    padding: 0.2em 0.85em 0;
  }
  .heading h2 {
    font: 700 0.78em/1.3 var(--body);
  }
  .narration {
    flex: none;
    gap: 0.45em;
    max-height: 62%;
    padding: 0 0.72em 0.5em;
    overflow-y: auto;
    outline-offset: -2px;
    font: 1.18em/1.35 var(--display);
    overflow-wrap: anywhere;
  }
  .narration.brief {
    max-height: 36%;
    font-size: 1.05em;
  }
  .verdict {
    border-color: var(--good);
    font: 0.9em/1.35 var(--body);
  }
  .verdict.wrong {
    border-color: var(--danger);
  }
  .verdict b {
    white-space: nowrap;
  }
  .verdict.shown {
    border-color: var(--accent);
  }
  .goal {
    font: 700 0.9em/1.35 var(--body);
  }
  .puzzle-hint {
    font: 0.85em/1.35 var(--body);
  }
  .modes {
    flex-wrap: nowrap;
    padding: 0.2em 0.85em;
  }
  .modes button {
    flex: auto;
    padding-inline: 0.3em;
  }
  .asked {
    padding: 0.3em 0.85em 0;
    border-top: 1px solid var(--line);
  }
  .asked h3 {
    color: var(--accent);
  }
  .over {
    align-self: center;
  }
  .play > .extras {
    align-self: stretch;
    margin: 0 0.85em;
    flex-direction: row;
  }
  .play > .extras:has(button) {
    margin-bottom: 0.5em;
  }
  .players ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
  }

  @container table (width < 700px) {
    .bar h2 {
      font-size: 1em;
    }
    .bar .stride .caption {
      position: absolute;
      clip-path: inset(50%);
    }
    .bar .stride select {
      max-width: 6.4em;
      padding-inline: 0.2em;
    }
  }
  @container table (aspect-ratio > 1.1) {
    .lesson,
    .lesson.tall {
      grid-template: 'bar bar' auto 'story board' minmax(0, 1fr) 'story tabs' auto / min(50%, 27em) minmax(0, 1fr);
    }
  }
  @container table (width < 1100px) or (height < 480px) or (aspect-ratio <= 1.1) {
    .lesson:not([data-tab='board']) .column > .arena,
    .lesson:not([data-tab='chart']) .column > .chart,
    .lesson:not([data-tab='players']) .column > .players,
    .lesson:not([data-tab='seat']) .column > .seat,
    .lesson:not([data-tab='log']) .column > .log {
      display: none;
    }
  }
  @container table (width >= 1100px) and (height >= 480px) and (aspect-ratio > 1.1) {
    .lesson,
    .lesson.tall {
      grid-template: 'bar' auto 'story' minmax(0, 1fr) / minmax(0, 1fr);
      gap: 6px;
      padding: 6px 8px 8px;
    }
    .columns,
    .column {
      display: flex;
      gap: 6px;
      min-width: 0;
      min-height: 0;
    }
    .column {
      flex: 1;
      flex-direction: column;
    }
    .columns > .tabs {
      display: none;
    }
    .column.first:not(:only-child) {
      flex: 0 0 27.5em;
    }
    .column.middle {
      flex-grow: 1.15;
    }
    .column.last {
      flex: 0 0 20em;
    }
    .column > * {
      flex: 1 1 0;
    }
    .column > * + * {
      flex: 0 0 25%;
    }
    .column.last > * {
      flex: 0 1 auto;
    }
    /* On a low screen, a form needs the log's room. */
    @container table (height < 880px) {
      .lesson.asks .column > .log {
        display: none;
      }
    }
  }
  @container table (width >= 1600px) and (height >= 880px) {
    .narration {
      font-size: 1.6em;
      padding-inline: 0.53em;
    }
    .narration.brief {
      font-size: 1.3em;
    }
  }
`;
