import { css } from 'lit';

export const onlineStyles = css`
  input {
    font-size: max(1em, 16px);
  }
  bdi {
    overflow-wrap: anywhere;
  }
  .people li {
    --emblem: 2.2em;
    min-height: 3.3em;
    padding: 0.35em 0;
    border-top: 1px solid var(--line);
  }
  .people .grow {
    flex-basis: 9em;
  }
  .code {
    justify-self: center;
    width: min(100%, 13em);
    border-radius: 8px;
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
  }
  details .stack {
    padding-block: 0.4em;
  }
  summary {
    color: inherit;
    font-weight: 700;
  }
`;

/** For a screen that fills the table. */
export const pageStyles = css`
  :host {
    overflow-y: auto;
  }
  .page {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21em), 1fr));
    align-items: start;
    gap: 1em;
    max-width: 62em;
    margin: 0 auto;
    padding: 1em;
  }
  .page > header {
    grid-column: 1 / -1;
  }
  header .grow {
    flex-basis: 8em;
  }
  .people li {
    flex-wrap: nowrap;
  }
  .people button {
    flex: none;
  }
  .box {
    padding: 0.9em;
  }
`;
