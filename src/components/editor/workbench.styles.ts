import { css } from 'lit';

/** Upright, the map stands over the panel. Sideways, beside it. */
export const workbenchStyles = css`
  :host {
    height: 100%;
    min-height: 0;
    container: bench / size;
  }
  .bench {
    display: grid;
    grid-template: 'map' min(100cqw, 44%) 'status' auto 'tabs' auto 'panel' minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
    height: 100%;
    padding: 4px;
  }
  .bench:not([data-tab='board'], [data-tab='marks']) {
    grid-template-rows: 22% auto auto minmax(0, 1fr);
  }
  dune-editor-map {
    grid-area: map;
  }
  .status {
    grid-area: status;
    flex-wrap: nowrap;
  }
  .status p {
    max-height: 4.2em;
    padding-inline: 0.3em;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .legal {
    color: var(--good);
  }
  .tabs {
    grid-area: tabs;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .tabs button {
    flex: auto;
    padding-inline: 0.2em;
  }
  .panel {
    grid-area: panel;
    padding: 0.6em;
    overflow: auto;
  }
  .place .caption {
    position: absolute;
    clip-path: inset(50%);
  }
  .counters,
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(48%, 11em), 1fr));
    gap: 0.4em 0.6em;
    overflow-wrap: anywhere;
  }
  .counter {
    display: grid;
    gap: 2px;
    justify-items: start;
    font-size: 0.92em;
  }
  .moment {
    display: grid;
    grid-template-columns: 1fr 2.2fr 1fr;
    gap: 0.4em;
  }
  .term > .row + .row {
    margin-top: 0.1em;
  }
  .term input[type='number'] {
    width: 4.5em;
  }
  .term select {
    flex-basis: 6em;
  }
  .chip {
    border-radius: 2em;
    background: var(--chosen);
  }
  .ends {
    align-items: end;
  }
  textarea {
    width: 100%;
    resize: vertical;
  }
  :is(select, input, textarea) {
    font-size: max(1em, var(--least-type, 1em));
  }
  @container bench (width < 700px) {
    .bench {
      --target: 44px;
      /* Below 16 pixels, a phone zooms in on a field that takes focus. */
      --least-type: 16px;
    }
  }
  @container bench (aspect-ratio > 1.1) {
    .bench,
    .bench:not([data-tab='board'], [data-tab='marks']) {
      grid-template: 'map tabs' auto 'map panel' minmax(0, 1fr) 'map status' auto / minmax(0, 1fr) min(52%, 30em);
    }
  }
`;
