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
