import { css } from 'lit';

/** The upright layout. `sizeStyles` changes it for other shapes. */
export const tableStyles = css`
  :host {
    height: min(100dvh, 1000px);
    min-height: 320px;
  }
  /* It has a size of its own, for a page whose styles take the element's away. */
  .frame {
    position: relative;
    height: 100%;
    contain: size;
    contain-intrinsic-size: 1100px min(100dvh, 1000px);
  }
  .measure {
    position: absolute;
    inset: 0;
    container: table / size;
  }
  .table {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    isolation: isolate;
    background: var(--ground);
  }
  /* English is not shown for the moment that another language takes to come. */
  .table[aria-busy='true'] > * {
    opacity: 0;
  }
  /* A dialog lies within this, so that no notice above covers its title. */
  .under {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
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
  .bar,
  .loading {
    border-radius: 8px;
    background: var(--backing, none);
  }
  .game {
    display: grid;
    grid-template: 'bar' auto 'board' min(100cqw - 8px, 41%) 'strip' auto 'panel' minmax(0, 1fr) 'tabs' auto / minmax(
        0,
        1fr
      );
    gap: 4px;
    padding: 4px;
    background: radial-gradient(closest-side at 46% 52%, var(--tinted, light-dark(#fff8e6, #4a2c3e)), transparent);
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
    grid-area: board;
  }
  .game > .box {
    grid-area: panel;
  }
  .play {
    overflow: clip;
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
  /* A long deal is cut short here, and stands whole in the log and behind its link. */
  .notice .said {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .notice .more {
    flex: none;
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
    flex: none;
    max-height: 35%;
    overflow-y: auto;
  }

  .trouble p {
    flex: 1 1 16em;
  }
  .trouble:is([data-code='taken-back'], [data-code='consent']) {
    border-color: var(--line);
  }
  .trouble:is([data-code='taken-back'], [data-code='consent']) p {
    flex-basis: 8em;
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
    gap: 0.25em;
    min-width: max-content;
    padding: 0;
    white-space: nowrap;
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
`;
