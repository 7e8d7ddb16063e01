import { css } from 'lit';

export const replayStyles = css`
  .whereabouts {
    display: grid;
    grid-template-columns: 3.8em minmax(0, 1.3fr) minmax(0, 1fr);
    gap: 0.4em;
  }
  .comment {
    font: 1.12em/1.35 var(--display);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .picker {
    place-self: center;
    padding: 1em;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .chances {
    width: 100%;
    fill: var(--quiet);
    font-size: 10px;
    text-anchor: middle;
  }
  .chances .turning circle {
    fill: var(--ink);
  }
  .chances .turning text {
    fill: var(--panel);
    font-weight: 700;
  }
  .chances .now {
    stroke: var(--accent);
    stroke-dasharray: 3 2;
  }
  .points {
    padding-inline-start: 1.4em;
    list-style: decimal;
  }
  .points button.link {
    text-align: start;
  }
  .decision {
    gap: 0.3em;
  }
`;
