import { css } from 'lit';

export const toolStyles = css`
  :host {
    display: contents;
  }
  svg.layer {
    position: absolute;
    width: 100%;
    height: 100%;
    font: 700 1em var(--body);
    text-anchor: middle;
    stroke-linejoin: round;
    stroke-linecap: round;
    pointer-events: none;
  }
  .over,
  .tools,
  .trouble {
    z-index: 1;
  }
  svg.drawn-on {
    pointer-events: all;
    touch-action: none;
    cursor: crosshair;
  }
  .mark-label {
    pointer-events: none;
  }
  .tools,
  .trouble {
    position: absolute;
    inset: 4px auto auto 4px;
    max-width: calc(100% - 8px);
    max-height: calc(100% - 8px);
    padding: 0.4em;
    overflow: auto;
  }
  .tools.stack {
    gap: 0.3em;
  }
  .tools legend {
    display: none;
  }
  .ends {
    align-items: end;
  }
`;
