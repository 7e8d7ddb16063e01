import { css } from 'lit';

/** By the element's own size: upright or sideways with tabs, or wide with everything in view. */
export const sizeStyles = css`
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
    .pace:not(.paused) > :nth-child(2) {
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
  /* On a low screen a plan takes the board's room too, so that all of it is in view with the button that seals it. */
  @container table (width < 1100px) and (height < 720px) {
    .game[data-tab='play']:has(form[data-kind='battle-plan']) {
      grid-template: 'bar' auto 'panel' minmax(0, 1fr) 'tabs' auto / minmax(0, 1fr);
    }
    .game[data-tab='play']:has(form[data-kind='battle-plan']) > :is(.arena, .strip) {
      display: none;
    }
  }
  @container table (width < 360px) {
    .tabs .icon {
      display: none;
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
    /* A plan's form shows the cards and leaders again, and needs the room. */
    .game:has(form[data-kind='battle-plan']) > .seat {
      max-height: 22cqh;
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
      max-height: calc(100cqh - 9em);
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
