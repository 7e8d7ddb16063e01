import { css } from 'lit';

/** Three layouts, by the element's own size: upright and sideways with tabs, and wide with everything in view. */
export const tableStyles = css`
  :host {
    height: min(100dvh, 1000px);
    min-height: 320px;
    container: table / size;
  }
  .table {
    all: initial;
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    isolation: isolate;
    background: var(--ground);
    color: var(--ink);
    color-scheme: light dark;
    direction: ltr;
    font: 14px/1.35 var(--body);
    -webkit-text-size-adjust: 100%;
  }
  .table[data-theme='light'] {
    color-scheme: light;
  }
  .table[data-theme='dark'] {
    color-scheme: dark;
  }
  .room {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  .loading {
    place-self: center;
  }
  .box {
    position: relative;
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: var(--shadow);
  }

  .game {
    display: grid;
    grid-template: 'bar' auto 'board' min(100cqw - 8px, 41%) 'strip' auto 'panel' minmax(0, 1fr) 'tabs' auto / minmax(
        0,
        1fr
      );
    gap: 4px;
    padding: 4px;
    background: radial-gradient(closest-side at 46% 52%, light-dark(#fff8e6, #4a2c3e), transparent);
  }
  .game.tall {
    grid-template-rows: auto 20% auto minmax(0, 1fr) auto;
  }
  .bar,
  .pace,
  .saved {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .bar {
    grid-area: bar;
    padding-inline-start: 6px;
  }
  .saved {
    padding-inline: 4px;
  }
  .speed {
    min-width: 6.6em;
  }
  .pace.paused > :first-child {
    border-color: var(--accent);
    color: var(--accent);
  }
  .arena {
    position: relative;
    display: grid;
    grid-area: board;
    min-height: 0;
  }
  .game > .box {
    grid-area: panel;
  }
  .play {
    display: flex;
    flex-direction: column;
  }
  .play.due {
    border-color: var(--accent);
  }
  .play > h2 {
    padding: 0.55em 0.65em 0.2em;
  }
  .play:not(.due) > h2 {
    color: var(--quiet);
  }
  .seat,
  .players {
    padding: 0.5em 0.7em;
    overflow-y: auto;
  }
  .players {
    padding-inline: 0.25em;
  }
  .players > h2 {
    padding: 0 0.7em 0.2em;
  }

  .extras {
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    grid-area: panel;
    align-self: end;
    gap: 4px;
    margin: 8px;
  }
  .extras button {
    min-height: var(--target, 28px);
    padding-block: 0;
    border-radius: 2em;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  .notices {
    position: absolute;
    inset: 4px 4px auto auto;
    z-index: 1;
    display: grid;
    gap: 4px;
    width: min(100% - 8px, 21em);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.3em 0.3em 0.3em 0.7em;
    border-inline-start: 4px solid var(--accent);
    border-radius: 8px;
    background: var(--panel);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  /* Above a dialog too, since the library causes some of them. */
  .troubles {
    z-index: 3;
  }
  .trouble {
    padding: 0.4em 0.8em;
    border-bottom: 2px solid var(--danger);
    background: var(--panel);
    overflow-wrap: anywhere;
  }
  .trouble p {
    flex: 1 1 16em;
  }

  .strip,
  .tabs {
    display: flex;
    grid-area: tabs;
    gap: 4px;
  }
  .strip {
    grid-area: strip;
  }
  .strip button,
  .tabs button {
    flex: 1;
    padding: 0;
  }
  .strip button {
    position: relative;
    flex-direction: column;
    gap: 0;
    padding-block: 2px;
  }
  .strip .keeps {
    font-size: 0.75em;
  }
  .strip .awaited {
    border-color: var(--accent);
    background: var(--chosen);
  }
  .tabs .due {
    color: var(--accent);
    font-weight: 700;
  }

  @media (pointer: coarse) {
    .table {
      --target: 44px;
    }
  }
  @container table (width < 700px) {
    .table {
      --target: 44px;
      font-size: 15px;
    }
    /* Below 16 pixels, a phone zooms in on a field that takes focus. */
    :is(select, input, textarea) {
      font-size: 16px;
    }
    .roomy,
    .pace:not(.paused) > :nth-child(2),
    .notice:not(:last-child) {
      display: none;
    }
    .play > h2 {
      font-size: 1.2em;
    }
    .seat {
      --hand-card: 76px;
    }
  }
  @container table (aspect-ratio > 1.1) {
    .game,
    .game.tall {
      grid-template: 'bar bar' auto 'board panel' minmax(0, 1fr) 'strip tabs' auto / minmax(0, 1fr) min(50%, 27em);
    }
  }
  @container table (width < 1100px) or (height < 600px) or (aspect-ratio <= 1.1) {
    .game:not([data-tab='play']) > .play,
    .game:not([data-tab='seat']) > :is(.seat, .extras),
    .game:not([data-tab='players']) > .players,
    .game:not([data-tab='log']) > .log {
      display: none;
    }
    .seat {
      padding-bottom: 7em;
    }
  }
  @container table (width >= 1100px) and (height >= 600px) and (aspect-ratio > 1.1) {
    .game,
    .game.tall {
      grid-template:
        'bar bar bar' auto 'players board play' auto 'log board play' minmax(0, 1fr)
        'log board seat' auto / 17.5em minmax(0, 1fr) 27.5em;
      gap: 6px;
      padding: 6px 8px 8px;
    }
    .game > .play {
      grid-area: play;
    }
    .game > .seat {
      grid-area: seat;
      max-height: 32cqh;
    }
    .extras {
      flex-direction: column;
      grid-area: board;
      align-items: start;
      place-self: start;
      margin: 0;
    }
    .game > .players {
      grid-area: players;
      max-height: 62cqh;
    }
    .game > .log {
      grid-area: log;
    }
    .strip,
    .tabs {
      display: none;
    }
  }
  @container table (width >= 1600px) and (height >= 880px) {
    .table {
      --hand-card: 72px;
      font-size: 17px;
    }
  }
`;
