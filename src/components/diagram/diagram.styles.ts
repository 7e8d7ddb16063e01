import { css } from 'lit';

/** The element's size never depends on what it shows, so a page can keep its room before the script has come. */
export const diagramStyles = css`
  :host {
    display: block;
    position: relative;
    max-width: 480px;
    aspect-ratio: 1;
  }
  :host([hidden]) {
    display: none;
  }
  .frame,
  .picture {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 10px;
  }
  .frame {
    font: 14px/1.35 var(--dune-font, system-ui, sans-serif);
    direction: ltr;
    letter-spacing: normal;
    text-transform: none;
  }
  .picture {
    text-rendering: geometricPrecision;
    -webkit-user-select: none;
    user-select: none;
  }
  .picture text {
    font-family: var(--dune-board-font);
  }
  [data-theme='light'] {
    color-scheme: light;
  }
  [data-theme='dark'] {
    color-scheme: dark;
  }
  [data-theme],
  .trouble,
  summary,
  button {
    background: var(--dune-panel, light-dark(#fbf5e8, #201b2a));
    color: var(--dune-text, var(--on-panel, light-dark(#2c1d10, #f2e8d5)));
  }
  .trouble {
    position: relative;
    box-sizing: border-box;
    max-height: 100%;
    margin: 0;
    padding: 0.6em 0.8em;
    overflow: auto;
    border-bottom: 2px solid var(--dune-warning, light-dark(#a81f1a, #ff9c8f));
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    padding: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }
  details {
    position: absolute;
    inset: 4px 4px auto auto;
    text-align: end;
    opacity: 0;
  }
  .frame:is(:hover, :focus-within) details,
  details[open] {
    opacity: 1;
  }
  summary,
  button {
    display: grid;
    place-content: center;
    box-sizing: border-box;
    min-width: 36px;
    min-height: 36px;
    margin: 0 0 4px auto;
    border: 1px solid #8888;
    border-radius: 7px;
    font: inherit;
    cursor: pointer;
  }
  summary {
    width: 36px;
  }
  .icon {
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  @media print {
    details {
      display: none;
    }
  }
`;
