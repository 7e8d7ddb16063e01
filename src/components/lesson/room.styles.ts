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
    background: radial-gradient(closest-side, light-dark(#fff8e6, #4a2c3e), transparent);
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
  .lesson > .box {
    grid-area: board;
    height: auto;
  }
  .lesson > .play {
    grid-area: story;
  }
  .chart {
    padding: 6px;
  }
  .play > h2.caption {
    padding: 0.9em 1.1em 0.3em;
    font-size: 0.78em;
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
    .lesson:not([data-tab='board']) > .arena,
    .lesson:not([data-tab='chart']) > .chart,
    .lesson:not([data-tab='players']) > .players,
    .lesson:not([data-tab='seat']) > .seat,
    .lesson:not([data-tab='log']) > .log {
      display: none;
    }
  }
  @container table (width >= 1100px) and (height >= 480px) and (aspect-ratio > 1.1) {
    .lesson,
    .lesson.tall {
      grid-template:
        'bar bar bar' auto 'story board chart' minmax(0, 1fr)
        'log players chart' 23% / 27.5em minmax(0, 1.15fr) minmax(0, 1fr);
      gap: 6px;
      padding: 6px 8px 8px;
    }
    .lesson > .tabs {
      display: none;
    }
    .lesson > .chart {
      grid-area: chart;
    }
    .lesson:has(> .seat) > .chart {
      grid-row: 2;
    }
    .lesson > .seat {
      grid-area: 3 / 3;
    }
    .lesson > .players {
      grid-area: players;
    }
    .lesson > .log {
      grid-area: log;
    }
    /* On a low screen, a form needs the log's room. */
    @container table (height < 880px) {
      .lesson.asks > .play {
        grid-row-end: log;
      }
      .lesson.asks > .log {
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
